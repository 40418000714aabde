package score

import (
	"fmt"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/internal/text/words"
	"headtable/scorers/dice"
)

// A cardLine is a row of a card of boxes, with its place on the card.
type cardLine struct {
	row
	index int
}

// cardHalves returns the upper lines of the card, and the lower. Any adjustments share a line in the upper half, which is the shorter.
func (g *game) cardHalves() (halves [2][]cardLine) {
	card := dice.CardOf(g.Match(), 0)
	for index, r := range cardRows(g.Match()) {
		if card[index].IsUpper {
			halves[0] = append(halves[0], cardLine{r, index})
		} else {
			halves[1] = append(halves[1], cardLine{r, index})
		}
	}
	if extra, isAdjusted := g.adjustments(); isAdjusted {
		halves[0] = append(halves[0], cardLine{extra, len(card)})
	}
	return halves
}

// adjustments returns the part of each total that is in no box.
func (g *game) adjustments() (extra row, isAdjusted bool) {
	extra = row{"Adjustments", make([]mark, len(g.Match().Totals))}
	for side, rest := range g.Match().Totals {
		for _, line := range dice.CardOf(g.Match(), side) {
			rest -= line.Points.N
		}
		if rest != 0 {
			extra.cells[side] = mark{words.Signed(rest), noEntry}
			isAdjusted = true
		}
	}
	return extra, isAdjusted
}

// leastRow is the least height of a box that can be tapped.
func leastRow(f *ui.Frame) ui.MM {
	const allowed = 15
	return min(f.Target, allowed)
}

func (g *game) boxTarget(r ui.Rect, line cardLine, side int) scene.Target {
	return scene.Target{Rect: r, Label: fmt.Sprintf("%s for %s", line.label, g.Match().Sides[side]), Allowance: scene.Row}
}

// ownCardRows is how many rows one side's card has. Each half of it takes two columns.
const ownCardRows = 4

// drawOwnCard draws one side's card. Tap says what a tap on a line does, or returns nil.
func (g *game) drawOwnCard(f *ui.Frame, r ui.Rect, side int, tap func(side, line int) func()) {
	halves := g.cardHalves()
	for i, half := range r.Grid(2, 1, 2*f.Gap) {
		cells := half.Grid(2, ownCardRows, f.Gap/2)
		for n, line := range halves[i] {
			// The lines run down one column and then down the next.
			cell := cells[n%ownCardRows*2+n/ownCardRows]
			do := tap(side, line.index)
			if do == nil {
				f.Rule(ui.Rect{X: cell.X, Y: cell.Bottom(), W: cell.W})
				g.drawBox(f, cell, ui.Label{Text: line.label}, line.cells[side].text)
				continue
			}
			f.Tappable(g.boxTarget(cell, line, side), do, func() {
				f.Card(cell, scene.Tile, false)
				g.drawBox(f, cell, ui.Label{Text: line.label, Bold: true}, "")
			})
		}
	}
}

// boxNameSize returns the size at which the longest name fits beside two digits, on one line or two.
func (g *game) boxNameSize(f *ui.Frame, r ui.Rect) ui.MM {
	const (
		digits = 3
		// longerLine is the share of a name that the longer of its two lines takes.
		longerLine = 0.65
	)
	longest := g.sheet().label
	oneLine := r.W / (longest + digits)
	twoLines := min(r.W/(longest*longerLine+digits), r.H/ui.Height(2, 1))
	return max(f.MinCap, min(f.Reading, max(oneLine, twoLines)))
}

// drawBox writes a box's name, with its points at the right.
func (g *game) drawBox(f *ui.Frame, cell ui.Rect, name ui.Label, points string) {
	r := cell.Inset(f.Gap, f.Stroke)
	name.Size = g.boxNameSize(f, r)
	if points == "" {
		f.Label(r, name)
		return
	}
	size := min(name.Size*1.4, max(f.MinCap, r.W*0.3/ui.BoldWidth(points, 1)))
	place := r.CutRight(ui.BoldWidth(points, size)+f.Stroke, f.Stroke)
	if !f.Holds(name, r.W, r.H) {
		// On the smallest panel, a long name leaves its points only the line below.
		name.Text = fmt.Sprintf("%s %s", name.Text, points)
		f.Label(cell, name)
		return
	}
	f.Label(place, ui.Label{Text: points, Size: size, Bold: true, Ink: scene.Heading, Align: ui.Right, OneLine: true})
	f.Label(r, name)
}
