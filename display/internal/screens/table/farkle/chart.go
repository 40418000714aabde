package farkle

import (
	"fmt"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/internal/play/farkle"
	"headtable/internal/text/words"
)

// A line of the chart names some dice, and says what they score.
type line struct{ name, figure string }

// chartOf lists the usual scores under the room's rules, from one die up to six.
func chartOf(view farkle.View) []line {
	const faces = 6
	alike := func(count, face int) int { return view.Worth(slices.Repeat([]int{face}, count)) }
	lines := []line{{"Each 1", words.Number(alike(1, 1))}, {"Each 5", words.Number(alike(1, 5))}}
	for face := 1; face <= faces; face++ {
		lines = append(lines, line{fmt.Sprintf("Three %ds", face), words.Number(alike(3, face))})
	}
	four := line{"Four alike", "Double"}
	if alike(4, 2) == alike(4, 3) {
		four.figure = words.Number(alike(4, 2))
	}
	lines = append(lines, four)
	if points := view.Worth([]int{2, 2, 4, 4, 6, 6}); points > 0 {
		lines = append(lines, line{"Three pairs", words.Number(points)})
	}
	if points := view.Worth([]int{1, 2, 3, 4, 5, 6}); points > 0 {
		lines = append(lines, line{"Straight", words.Number(points)})
	}
	return lines
}

// chartHeight returns the least height of the chart, with its heading.
func (l *layout) chartHeight(f *ui.Frame) ui.MM {
	return ui.MM(len(l.chart)+1)*ui.Height(1, f.MinCap) + f.Gap
}

func (l *layout) drawChart(f *ui.Frame, r ui.Rect) {
	const widest = "Four alike Double"
	rows := felt.Panel(f, r).Grid(1, len(l.chart)+1, 0)
	size := max(f.MinCap, min(rows[0].H/ui.Height(1, 1), rows[0].W/ui.BoldWidth(widest, 1)))
	f.Label(rows[0], ui.Label{Text: "What scores", Size: size, Bold: true, Ink: scene.Heading, Align: ui.Center, OneLine: true})
	for i, n := range l.chart {
		row := rows[i+1]
		figure := row.CutRight(ui.BoldWidth(n.figure, size)+f.Stroke, 0)
		f.Label(row, ui.Label{Text: n.name, Size: size, OneLine: true})
		f.Label(figure, ui.Label{Text: n.figure, Size: size, Bold: true, Align: ui.Right, OneLine: true})
	}
}
