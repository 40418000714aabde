package table

import (
	"fmt"

	"headtable/display/internal/screens/table/felt"
	"headtable/internal/text/words"
)

// ToGo returns what each seat still needs in a game without teams, or what it has if there is no score to reach.
// Gentle play shows only the person's own.
func (t *Table) ToGo() (entries []felt.Entry) {
	score := t.Score()
	for seat, total := range score.Totals {
		if !t.ShowsScores() && !t.IsYou(seat) {
			continue
		}
		entry := felt.Entry{Text: t.Says(seat, "You have", "%s has"), Figure: words.Number(total)}
		if score.Target > 0 && !score.Finished {
			entry = felt.Entry{Text: t.Says(seat, "You need", "%s needs"), Figure: words.Number(score.Target - total)}
		}
		entry.IsTotal = true
		entries = append(entries, entry)
	}
	return entries
}

// Says fills in whichever of two formats suits a seat. The second takes the seat's name before the other arguments.
func (t *Table) Says(seat int, ofYou, ofAnother string, args ...any) string {
	if t.IsYou(seat) {
		return fmt.Sprintf(ofYou, args...)
	}
	return fmt.Sprintf(ofAnother, append([]any{t.Name(seat)}, args...)...)
}
