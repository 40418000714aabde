package sudoku

import (
	"fmt"
	"slices"
	"strings"

	"headtable/display/internal/screens/table"
	"headtable/internal/machine/device"
	"headtable/internal/play"
	"headtable/internal/play/puzzle"
	"headtable/internal/play/sudoku"
	"headtable/internal/slice"
	"headtable/internal/text/words"
)

// levelWords are the ways in which a level is spoken of.
type levelWords struct{ name, summary, flawless, feat string }

var wordsOfLevels = map[puzzle.Level]levelWords{
	puzzle.Easy:   {"Easy", "Easy, %s to go", "an easy puzzle with no slips", "an easy puzzle with %s"},
	puzzle.Medium: {"Medium", "Medium, %s to go", "a medium puzzle with no slips", "a medium puzzle with %s"},
	puzzle.Hard:   {"Hard", "Hard, %s to go", "a hard puzzle with no slips", "a hard puzzle with %s"},
}

var clashes = map[sudoku.UnitKind]string{
	sudoku.Box:    "Two %s share a box. Change\u00a0one.",
	sudoku.Row:    "Two %s share a row. Change\u00a0one.",
	sudoku.Column: "Two %s share a column. Change\u00a0one.",
}

func (l *layout) levelName() string { return wordsOfLevels[l.view.Level].name }

func (l *layout) nameOf(square int) string {
	row, column := l.view.Place(square)
	return fmt.Sprintf("Row %d, column %d", row, column)
}

func listed(numbers []int) string { return words.And(slice.Map(numbers, words.Number)) }

// describe says where a square is, and what is in it.
func (l *layout) describe(square int) string {
	v := l.view
	name := l.nameOf(square)
	_, isClash := v.ClashAt(square)
	switch {
	case v.IsGiven(square):
		return fmt.Sprintf("%s: given %d", name, v.Grid[square])
	case isClash:
		return fmt.Sprintf("%s: your %d, which clashes", name, v.Grid[square])
	case v.Grid[square] != 0:
		return fmt.Sprintf("%s: your %d", name, v.Grid[square])
	case v.Notes[square] != 0:
		return fmt.Sprintf("%s: empty, with notes of %s", name, listed(v.Notes[square].List()))
	}
	return fmt.Sprintf("%s: empty", name)
}

// clash tells of one, if there is any.
func (l *layout) clash() string {
	for square := range l.view.Squares() {
		if unit, found := l.view.ClashAt(square); found {
			return fmt.Sprintf(clashes[unit.Kind], words.Faces(l.view.Grid[square]))
		}
	}
	return ""
}

func (l *layout) Prompt() string {
	p := l.pick()
	isOnEmpty := p.square != noSquare && l.view.Grid[p.square] == 0
	switch clash := l.clash(); {
	case p.key == eraser:
		return "Tap the square to erase."
	case p.key != noKey && p.isNoting:
		return fmt.Sprintf("Tap a square to note the\u00a0%d.", p.key)
	case p.key != noKey:
		return fmt.Sprintf("Now tap the square for the\u00a0%d.", p.key)
	case isOnEmpty && p.isNoting:
		return "Tap each number that might fit."
	case isOnEmpty:
		return "Now tap its number."
	case clash != "":
		return clash
	case p.isNoting:
		return "Tap an empty square to make notes."
	}
	return "Tap an empty square."
}

func (l *layout) Tell(event play.Event) table.News {
	if event.Move.Verb() == sudoku.Set {
		return table.News{Text: fmt.Sprintf("Each row, column and box needs 1\u00a0to\u00a0%d.", l.view.Side), Sound: device.ShuffleSound}
	}
	a, _ := l.view.ActionOf(event.Move) // it has been made
	switch {
	case a.Verb == sudoku.Put:
		return l.tellPut(a)
	case a.Verb == sudoku.Erase:
		return table.News{Text: "It is erased.", Sound: device.CardSound, IsEvident: true}
	case l.view.Notes[a.Square].Has(a.Number):
		return table.News{Text: fmt.Sprintf("The %d is noted.", a.Number), Sound: device.CardSound, IsEvident: true}
	}
	return table.News{Text: fmt.Sprintf("The note of %d is gone.", a.Number), Sound: device.CardSound, IsEvident: true}
}

// tellPut never says whether a number is right. Finding that out is the puzzle.
func (l *layout) tellPut(a sudoku.Action) table.News {
	_, isClash := l.view.ClashAt(a.Square)
	switch {
	case l.view.Turn == play.Nobody:
		return table.News{Text: "Every square is right!", Sound: device.PegSound}
	case isClash:
		return table.News{Sound: device.CardSound} // the prompt tells of it
	case l.view.Placed(a.Number) == l.view.Side:
		return table.News{Text: fmt.Sprintf("That is all the %s.", words.Faces(a.Number)), Sound: device.PegSound}
	}
	return table.News{Text: fmt.Sprintf("The %d is in.", a.Number), Sound: device.PegSound, IsEvident: true}
}

var unitContents = map[sudoku.UnitKind]struct{ some, none string }{
	sudoku.Box:    {"Its box has %s.", "Its box is empty."},
	sudoku.Row:    {"Its row has %s.", "Its row is empty."},
	sudoku.Column: {"Its column has %s.", "Its column is empty."},
}

// ReadHand tells of the chosen square all that an eye would take in, or else which numbers are still to be placed.
func (l *layout) ReadHand() string {
	square := l.pick().square
	if square == noSquare {
		return l.readPad()
	}
	sentences := []string{l.describe(square) + "."}
	for _, unit := range l.view.UnitsOf(square) {
		var numbers []int
		for other, number := range l.view.Grid {
			if number != 0 && l.view.IsIn(other, unit) {
				numbers = append(numbers, number)
			}
		}
		sentence := unitContents[unit.Kind].none
		if numbers != nil {
			slices.Sort(numbers)
			sentence = fmt.Sprintf(unitContents[unit.Kind].some, listed(numbers))
		}
		sentences = append(sentences, sentence)
	}
	return strings.Join(sentences, " ")
}

func (l *layout) readPad() string {
	var wanted []int
	for number := 1; number <= l.view.Side; number++ {
		if l.view.Placed(number) < l.view.Side {
			wanted = append(wanted, number)
		}
	}
	if wanted == nil {
		return "Every number is placed."
	}
	return fmt.Sprintf("You still have %s to place.", words.And(slice.Map(wanted, words.Faces)))
}

func (l *layout) ReadTable() string {
	var sentences []string
	if step := l.hint(); step != nil {
		sentences = append(sentences, fmt.Sprintf("%s has the hint.", l.nameOf(step.Square)))
		for _, square := range step.Pattern.Squares {
			sentences = append(sentences, fmt.Sprintf("%s is marked.", l.nameOf(square)))
		}
	}
	for row := range l.view.Side {
		marks := slice.Map(l.view.Grid[row*l.view.Side:][:l.view.Side], func(number int) string {
			if number == 0 {
				return "blank"
			}
			return words.Number(number)
		})
		sentences = append(sentences, fmt.Sprintf("Row %d: %s.", row+1, strings.Join(marks, ", ")))
	}
	return strings.Join(sentences, " ")
}

// Summary implements [table.Summarizer].
func (l *layout) Summary() string {
	return fmt.Sprintf(wordsOfLevels[l.view.Level].summary, words.Count(l.view.Empties(), "square"))
}

// Judge implements [table.Judge]. The feat is the fewest wrong numbers, since no clock should hurry anyone.
func (l *layout) Judge(r *table.Result) {
	v := l.view
	*r = table.Result{IsWin: true, Headline: "You solved it!", Remark: "Every row, column and box is complete."}
	if !l.ShowsScores() {
		return
	}
	level := wordsOfLevels[v.Level]
	r.Feat = table.Feat{Key: fmt.Sprint(v.Level, " ", v.Side), Value: v.Slips, LowIsBetter: true}
	r.Feat.Words = fmt.Sprintf(level.feat, words.Count(v.Slips, "slip"))
	if v.Slips == 0 {
		r.Feat.Words = level.flawless
		r.Remark = "Not one number was out of place."
	}
}
