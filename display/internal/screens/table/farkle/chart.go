package farkle

import (
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/ui"
	"headtable/internal/text/rich"
	"headtable/scorers"
)

const chartTitle = "What scores"

// A chart has every score under the room's rules.
type chart struct {
	// paired stand two to a row, and long ones have a row each.
	paired, long []line
}

func chartOf(score *scorers.Match) (c chart) {
	const (
		set       = 3
		fullHouse = 5
	)
	for _, row := range score.Scorer.Chart(score.Rules).Rows {
		kinds := len(slices.Compact(slices.Clone(row.Dice)))
		switch {
		case kinds == 1 && len(row.Dice) > set:
			// The reminder has one line for all of these.
		case kinds == 2 && len(row.Dice) == fullHouse:
			c.long = append(c.long, line{name: row.Name, figure: row.Points})
		case kinds == 1:
			c.paired = append(c.paired, line{name: row.Name, faces: row.Dice, figure: row.Points})
		default:
			c.paired = append(c.paired, line{name: row.Name, figure: row.Points})
		}
	}
	for _, row := range score.Scorer.Reminder(score.Rules) {
		if len(row.Dice) == set+1 {
			c.long = append(c.long, line{name: "4, 5 or 6 alike", figure: row.Points})
		}
	}
	return c
}

// More implements [table.Menu].
func (l *layout) More() []ui.Button {
	return []ui.Button{{Label: chartTitle, Detail: "The full list", Do: l.showWholeChart}}
}

func (l *layout) showWholeChart() {
	score := l.Score()
	chart := score.Scorer.Chart(score.Rules)
	list := rich.Table{Columns: []string{chart.Heading, "Points"}}
	for _, row := range chart.Rows {
		list.Rows = append(list.Rows, rich.Row(row.Name, row.Points))
	}
	dialog.Show(l.Nav(), chartTitle, []rich.Part{{Blocks: []rich.Block{list}}}, dialog.Answer{Label: "Play on"})
}

func (c chart) draw(f *ui.Frame, r ui.Rect) {
	const across = 2
	heading := r.CutTop(ui.Height(1, f.MinCap*1.15), 0)
	f.Label(heading, ui.Label{Text: chartTitle, Size: f.MinCap * 1.15, Bold: true, Ink: scene.Heading, OneLine: true})
	for _, n := range slices.Backward(c.long) {
		n.draw(f, r.CutBottom(ui.Height(1, f.MinCap), 0))
	}
	rows := r.Grid(1, ui.Groups(len(c.paired), across), 0)
	for i, n := range c.paired {
		n.draw(f, rows[i/across].Grid(across, 1, 2*f.Gap)[i%across])
	}
}
