package dominoes

import (
	"fmt"
	"strings"

	"headtable/display/internal/screens/table"
	"headtable/internal/machine/device"
	"headtable/internal/play"
	"headtable/internal/play/dominoes"
	"headtable/internal/text/words"
)

func (l *layout) Prompt() string {
	line := l.view.Line
	switch {
	case len(line.Tiles) == 0:
		return fmt.Sprintf("Tap the %s to start.", dominoes.TileOf(l.view.Moves()[0]))
	case l.must(dominoes.Pass):
		return "No tile fits. Tap Pass."
	case l.must(dominoes.Draw):
		return "None fits. Tap the spare tiles to draw."
	case l.picked != nil:
		return "Now tap the end to lay it on."
	case line.Open(dominoes.Left) == line.Open(dominoes.Right):
		return table.YourTurn(fmt.Sprintf("Match a %s.", nameOf(line.Open(dominoes.Left))))
	}
	return table.YourTurn(fmt.Sprintf("Match a %s or a %s.", nameOf(line.Open(dominoes.Left)), nameOf(line.Open(dominoes.Right))))
}

func (l *layout) Tell(event play.Event) table.News {
	seat := event.Seat
	switch event.Move.Verb() {
	case dominoes.Deal:
		return table.News{Text: l.Says(l.Turn(), "You have the highest double.", "%s has the highest double."), Sound: device.ShuffleSound}
	case dominoes.Score:
		if l.isBlocked() {
			return table.News{Text: "Nobody can play. " + l.reason(), Sound: device.PegSound}
		}
		return table.News{Text: l.headline() + " " + l.reason(), Sound: device.PegSound}
	case dominoes.Pass:
		return table.News{Text: l.Says(seat, "You pass.", "%s passes.")}
	case dominoes.Draw:
		if l.IsYou(seat) {
			return table.News{}
		}
		return table.News{Text: fmt.Sprintf("%s draws a tile.", l.Name(seat)), Sound: device.PegSound}
	case dominoes.Drew:
		return table.News{Text: fmt.Sprintf("You draw the %s.", dominoes.TileOf(event.Move)), Sound: device.PegSound}
	}
	news := table.News{Text: l.Says(seat, "You lay the %s.", "%s lays the %s.", dominoes.TileOf(event.Move)), Sound: device.PegSound}
	if l.view.Phase == dominoes.PlayedOut && l.isBlocked() {
		news.Text += " Now nobody can play."
	}
	return news
}

func (l *layout) isBlocked() bool { return len(l.view.Hand) > 0 && l.view.Theirs > 0 }

// headline says who won a hand.
func (l *layout) headline() string {
	v := l.view
	mine := dominoes.Dots(v.Hand...)
	theirs := dominoes.Dots(v.Shown...)
	switch {
	case len(v.Hand) == 0 || l.isBlocked() && mine < theirs:
		return "You win the hand!"
	case v.Theirs == 0 || theirs < mine:
		return fmt.Sprintf("%s wins the hand.", l.Name(l.opponent()))
	}
	return "The hand is a tie."
}

// reason says why.
func (l *layout) reason() string {
	v := l.view
	name := l.Name(l.opponent())
	switch {
	case len(v.Hand) == 0:
		return "You laid all your tiles."
	case v.Theirs == 0:
		return fmt.Sprintf("%s has no tiles left.", name)
	}
	return fmt.Sprintf("Fewest dots wins: you\u00a0%d, %s\u00a0%d.", dominoes.Dots(v.Hand...), name, dominoes.Dots(v.Shown...))
}

// nameOf returns what one half of a tile is called.
func nameOf(number int) string {
	if number == 0 {
		return "blank"
	}
	return words.Number(number)
}

func (l *layout) ReadHand() string {
	if len(l.view.Hand) == 0 {
		return "You have no tiles left."
	}
	return fmt.Sprintf("You hold %s.", words.And(l.view.Pieces()))
}

func (l *layout) ReadTable() string {
	v := l.view
	sentences := []string{"No tile has been laid."}
	if len(v.Line.Tiles) > 0 {
		sentences[0] = fmt.Sprintf("The open ends are %d and %d.", v.Line.Open(dominoes.Left), v.Line.Open(dominoes.Right))
	}
	sentences = append(sentences, fmt.Sprintf("%s has %s.", l.Name(l.opponent()), words.Count(v.Theirs, "tile")))
	if v.MayDraw {
		sentences = append(sentences, fmt.Sprintf("The boneyard has %s.", words.Count(v.Spare, "tile")))
	}
	return strings.Join(append(sentences, l.ReadTotals()), " ")
}
