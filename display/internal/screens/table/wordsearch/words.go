package wordsearch

import (
	"fmt"
	"strings"

	"headtable/display/internal/screens/table"
	"headtable/internal/machine/device"
	"headtable/internal/play"
	"headtable/internal/play/wordsearch"
	"headtable/internal/text/words"
)

func namesOf(list []wordsearch.Word) (names []string) {
	for _, w := range list {
		names = append(names, w.Name())
	}
	return names
}

func (l *layout) describe(at wordsearch.Square) string {
	return fmt.Sprintf("%c, row %d, column %d", l.letterAt(at), at.Row+1, at.Column+1)
}

func (l *layout) Prompt() string {
	if l.picked != nil {
		return "Now tap its last letter."
	}
	return "Tap a word’s first letter."
}

func (l *layout) Tell(event play.Event) table.News {
	w, isWord := l.view.WordOf(event.Move)
	if !isWord {
		return table.News{}
	}
	return table.News{Text: fmt.Sprintf("You found %s!", w.Name()), Sound: device.PegSound}
}

func (l *layout) ReadHand() string {
	left := namesOf(l.view.Left())
	if left == nil {
		return "There are no words to find."
	}
	return fmt.Sprintf("The theme is %s. Look for %s.", l.view.Theme, words.And(left))
}

func (l *layout) ReadTable() string {
	var sentences []string
	if w, isWord := l.view.WordOf(l.Hint()); isWord {
		sentences = append(sentences, fmt.Sprintf("%s starts at %s, and ends at %s.", w.Name(), l.describe(w.From), l.describe(w.To)))
	}
	for i, row := range l.view.Rows {
		sentences = append(sentences, fmt.Sprintf("Row %d: %s.", i+1, strings.Join(strings.Split(row, ""), ", ")))
	}
	return strings.Join(sentences, " ")
}

// Summary implements [table.Summarizer].
func (l *layout) Summary() string {
	return fmt.Sprintf("%d of %s found", len(l.view.Found), words.Count(len(l.view.Words), "word"))
}

// Judge implements [table.Judge]. There is no clock, so the feat is the largest puzzle.
func (l *layout) Judge(r *table.Result) {
	count := len(l.view.Words)
	*r = table.Result{
		IsWin: true, Headline: "You found every word!",
		Remark: fmt.Sprintf("That was all %s in “%s.”", words.Count(count, "word"), l.view.Theme),
		Feat:   table.Feat{Key: "words", Value: count, Words: fmt.Sprintf("a puzzle of %s", words.Count(count, "word"))},
	}
}
