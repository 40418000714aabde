package farkle

import (
	"fmt"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/internal/play/farkle"
	"headtable/internal/text/rich"
	"headtable/internal/text/words"
)

const chartTitle = "What scores"

// A line of the chart names some dice, and says what they score.
type line struct{ name, figure string }

// chartOf lists a few common scores under the room's rules.
func chartOf(view farkle.View) []line {
	alike := func(count, face int) string { return words.Number(view.Worth(slices.Repeat([]int{face}, count))) }
	lines := []line{{"Each 1", alike(1, 1)}, {"Each 5", alike(1, 5)}}
	for _, face := range []int{1, 2, 6} {
		lines = append(lines, line{fmt.Sprintf("Three %ds", face), alike(3, face)})
	}
	if points := view.Worth([]int{1, 2, 3, 4, 5, 6}); points > 0 {
		lines = append(lines, line{"Straight", words.Number(points)})
	}
	return lines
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

// chartHeight returns the least height of the short chart, with its heading and its footnote.
func (l *layout) chartHeight(f *ui.Frame) ui.MM {
	return ui.MM(len(l.chart)+2)*ui.Height(1, f.MinCap) + 2*f.Gap
}

func (l *layout) drawChart(f *ui.Frame, r ui.Rect) {
	const widest = "Three 1s  1,000"
	room := felt.Panel(f, r)
	footnote := ui.Label{Text: "Full list under More", Size: f.MinCap, Ink: scene.Muted, Align: ui.Center}
	f.Label(room.CutBottom(ui.Height(1, f.MinCap), f.Gap/2), footnote)
	rows := room.Grid(1, len(l.chart)+1, 0)
	size := max(f.MinCap, min(rows[0].H*0.9/ui.Height(1, 1), rows[0].W/ui.BoldWidth(widest, 1)))
	f.Label(rows[0], ui.Label{Text: chartTitle, Size: size, Bold: true, Ink: scene.Heading, Align: ui.Center, OneLine: true})
	for i, n := range l.chart {
		row := rows[i+1]
		figure := row.CutRight(ui.BoldWidth(n.figure, size)+f.Stroke, 0)
		f.Label(row, ui.Label{Text: n.name, Size: size, OneLine: true})
		f.Label(figure, ui.Label{Text: n.figure, Size: size, Bold: true, Align: ui.Right, OneLine: true})
	}
}
