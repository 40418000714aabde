package table

import (
	"fmt"
	"slices"

	"headtable/display/internal/screens/table/felt"
	"headtable/internal/text/words"
)

// LastStandings is [Table.Standings] with what the last hand added. With no score to reach, the highest total stands in.
func (t *Table) LastStandings() []felt.Standing {
	rows := t.Standings()
	score := t.Score()
	gains := score.Lines[len(score.Lines)-1].Points
	for side := range rows {
		if gains != nil {
			rows[side].Gained = gains[side].N
		}
		if score.Target == 0 {
			rows[side].Goal = slices.Max(score.Totals)
		}
	}
	return rows
}

// ReadTotals says every side's total, or nothing in gentle play.
func (t *Table) ReadTotals() string {
	var totals []string
	for _, row := range t.Standings() {
		totals = append(totals, fmt.Sprintf("%s, %s.", row.Name, words.Number(row.Total)))
	}
	if len(totals) == 0 {
		return ""
	}
	return joined("This is the score.", joined(totals...))
}

// Ending says in a few words when the game ends.
func (t *Table) Ending() string {
	score := t.Score()
	if score.Target > 0 {
		return fmt.Sprintf("Game is %s", words.Number(score.Target))
	}
	return fmt.Sprintf("%d of %d played", score.Rounds, score.Length)
}
