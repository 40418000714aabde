package farkle

import (
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/ui"
	"headtable/internal/slice"
	"headtable/internal/text/rich"
	"headtable/scorers"
)

const chartTitle = "What scores"

// A chart has every score under the room's rules.
type chart struct {
	// paired stand two to a row, and long ones have a row each.
	paired, long []line
}

// A shape is how many dice a score takes, how many of them are the first kind, and how many kinds there are.
type shape struct{ dice, first, kinds int }

func shapeOf(faces []int) shape {
	first := slice.Count(faces, func(face int) bool { return face == faces[0] })
	return shape{dice: len(faces), first: first, kinds: len(slices.Compact(slices.Clone(faces)))}
}

// patterns are named briefly, since so many dice would be too small to read.
var patterns = map[shape]string{
	{dice: 5, first: 1, kinds: 5}: "5 in a row",
	{dice: 6, first: 1, kinds: 6}: "Straight",
	{dice: 6, first: 2, kinds: 3}: "3 pairs",
	{dice: 6, first: 3, kinds: 2}: "2 triples",
	{dice: 6, first: 4, kinds: 2}: "4 + a pair",
}

var (
	single    = shape{dice: 1, first: 1, kinds: 1}
	triple    = shape{dice: 3, first: 3, kinds: 1}
	fourAlike = shape{dice: 4, first: 4, kinds: 1}
	fullHouse = shape{dice: 5, first: 3, kinds: 2}
)

func chartOf(score *scorers.Match) (c chart) {
	for _, row := range score.Scorer.Chart(score.Rules).Rows {
		switch s := shapeOf(row.Dice); {
		case s == single || s == triple:
			c.paired = append(c.paired, line{name: row.Name, faces: row.Dice, figure: row.Points})
		case patterns[s] != "":
			c.paired = append(c.paired, line{name: patterns[s], figure: row.Points})
		case s == fullHouse:
			c.long = append(c.long, line{name: row.Name, figure: row.Points})
		}
	}
	// The reminder has one row for four or more alike, where the full chart has three.
	for _, row := range score.Scorer.Reminder(score.Rules) {
		if shapeOf(row.Dice) == fourAlike {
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
	r = r.Inset(0, f.Gap/4)
	heading := r.CutTop(ui.Height(1, f.MinCap*1.15), 0)
	f.Label(heading, ui.Label{Text: chartTitle, Size: f.MinCap * 1.15, Bold: true, Ink: scene.Heading, OneLine: true})
	pairedRows := ui.Groups(len(c.paired), across)
	rows := r.Grid(1, pairedRows+len(c.long), 0)
	for i, n := range c.paired {
		n.draw(f, rows[i/across].Grid(across, 1, 2.5*f.Gap)[i%across], f.MinCap)
	}
	for i, n := range c.long {
		n.draw(f, rows[pairedRows+i], f.MinCap)
	}
}
