package farkle

import (
	"slices"
	"strconv"
	"strings"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/play/farkle"
	"headtable/internal/text/words"
)

// A line of the tally has some dice or else some words, and a figure at the right.
type line struct {
	faces        []int
	text, figure string
}

// drawTally shows the turn's points roll by roll. Until there are any, it shows what scores.
func (l *layout) drawTally(f *ui.Frame, r ui.Rect) {
	room := felt.Panel(f, r)
	least := ui.Height(1, f.MinCap*(1+0.25*ui.MM(f.Class)))
	rows := room.Grid(1, int(room.H/least), 0)
	throws := l.view.Run.Throws
	if len(l.picked.Dice) > 0 {
		throws = append(slices.Clip(throws), l.picked.Throw)
	}
	if len(throws) == 0 {
		line{text: "What scores"}.draw(f, rows[0], scene.Heading)
		drawLines(f, rows[1:], l.examples())
		return
	}
	// The lines of a short turn are larger.
	const fewestRows = 4
	rows = room.Grid(1, min(len(rows), max(fewestRows, len(throws)+1)), 0)
	last := len(rows) - 1
	drawLines(f, rows[:last], linesOf(throws, last))
	total := rows[last]
	f.Rule(total)
	l.totalLine(farkle.Run{Throws: throws}.Points()).draw(f, total, scene.Heading)
}

func drawLines(f *ui.Frame, rows []ui.Rect, lines []line) {
	for i := range min(len(rows), len(lines)) {
		lines[i].draw(f, rows[i], scene.Body)
	}
}

// linesOf adds up the earliest throws in one line, if there are more than fit.
func linesOf(throws []farkle.Throw, most int) (lines []line) {
	if len(throws) > most {
		folded := len(throws) - most + 1
		lines = append(lines, line{text: "Earlier rolls", figure: words.Number(farkle.Run{Throws: throws[:folded]}.Points())})
		throws = throws[folded:]
	}
	for _, throw := range throws {
		lines = append(lines, line{faces: throw.Dice.Faces(), figure: words.Number(throw.Points)})
	}
	return lines
}

func (l *layout) totalLine(points int) line {
	total := line{text: "This turn", figure: words.Number(points)}
	switch l.view.Run.Stage {
	case farkle.Banked:
		total.text = "Banked"
	case farkle.Farkled:
		total.text = "Lost"
	case farkle.NotBegun, farkle.Choosing:
	}
	return total
}

// examples are rolls that score under the room's rules, the commonest first.
func (l *layout) examples() (lines []line) {
	for _, faces := range [][]int{{1}, {5}, {2, 2, 2}, {6, 6, 6}, {1, 2, 3, 4, 5, 6}, {2, 2, 4, 4, 6, 6}, {1, 1, 1}, {2, 2, 2, 2}} {
		if points := l.view.Worth(faces); points > 0 {
			lines = append(lines, line{faces: faces, figure: words.Number(points)})
		}
	}
	return lines
}

func (n line) draw(f *ui.Frame, r ui.Rect, ink scene.Ink) {
	const widest = "This turn 10,000"
	size := max(f.MinCap, min(r.H/ui.Height(1, 1)*0.95, r.W/ui.BoldWidth(widest, 1)))
	figure := r.CutRight(ui.BoldWidth(n.figure, size)+f.Stroke, f.Gap/2)
	if n.faces == nil {
		f.Label(r, ui.Label{Text: n.text, Size: size, Bold: true, Ink: ink, OneLine: true})
	}
	side := min(r.H*0.86, r.W/ui.MM(max(1, len(n.faces)))*0.9)
	for i, face := range n.faces {
		said := ""
		if i == 0 {
			said = sayFaces(n.faces)
		}
		f.Figure(r.CutLeft(side, side/10), picture.Die(face), ink, said)
	}
	f.Label(figure, ui.Label{Text: n.figure, Size: size, Bold: true, Ink: ink, Align: ui.Right, OneLine: true})
}

func sayFaces(faces []int) string {
	var numbers []string
	for _, face := range faces {
		numbers = append(numbers, strconv.Itoa(face))
	}
	return strings.Join(numbers, ", ")
}
