package score

import (
	"headtable/display/internal/ui"
)

// cardsOverSheet uses a larger panel's room to show, under the cards, the latest
// rows of the sheet or the whole of a card of boxes.
func (s *standings) cardsOverSheet(f *ui.Frame, r ui.Rect) {
	t := s.game.sheet()
	gutter := max(f.Target*0.6, t.label*f.MinCap+f.Gap)
	switch {
	case s.game.hasCard():
		s.cardsOverBoxes(f, r, gutter)
	case len(t.rows) == 0:
		s.cardsAlone(f, r)
	default:
		labels := r.CutLeft(gutter, 0)
		columns := s.cards(f, r.CutTop(r.H*0.55, f.Gap), 1)
		labels.Y = r.Y
		pitch := ui.Height(1, f.Reading) * 1.1
		latest := t.rows[max(0, len(t.rows)-int(r.H/pitch)):]
		drawLedger(f, labels, columns, pitch, latest)
	}
}

func (s *standings) cardsAlone(f *ui.Frame, r ui.Rect) {
	s.cards(f, r.Middle(r.W, min(r.H, f.Panel.H*0.45)), 1)
}

// cardsOverBoxes sets the upper and lower boxes side by side, if they fit.
func (s *standings) cardsOverBoxes(f *ui.Frame, r ui.Rect, gutter ui.MM) {
	t := s.game.sheet()
	halves := s.game.upperAndLower(s.game.boxes())
	players := len(s.game.Match().Sides)
	pitch := ui.Height(1, f.MinCap)
	lines := 1 + max(len(halves[0]), len(halves[1]))
	above := r.H - pitch*ui.MM(lines)
	column := (r.W/2 - f.Margin - gutter) / ui.MM(players)
	narrowest := max(t.number, ui.BoldWidth("Walter", 1)) * f.MinCap
	if above <= 1.8*f.Target || column <= narrowest {
		s.cardsAlone(f, r)
		return
	}

	s.cards(f, r.CutTop(above-f.Gap, f.Gap), 1)
	names, _ := s.game.fitSides(f, column-f.Gap, f.MinCap)
	for i, half := range r.Grid(2, 1, 2*f.Margin) {
		labels := half.CutLeft(gutter, 0)
		rows := append([]row{rowOf("", names)}, halves[i]...)
		drawLedger(f, labels, half.Grid(players, 1, 0), pitch, rows)
	}
}

// rowOf returns a row that no entry is behind.
func rowOf(label string, texts []string) row {
	r := row{label: label}
	for _, text := range texts {
		r.cells = append(r.cells, mark{text, noEntry})
	}
	return r
}

// drawLedger draws rows of the sheet to be read and not tapped, from the top of labels.
func drawLedger(f *ui.Frame, labels ui.Rect, columns []ui.Rect, pitch ui.MM, rows []row) {
	size := pitch / ui.Height(1, 1)
	for _, r := range rows {
		size = min(size, labels.W/max(1, ui.BoldWidth(r.label, 1)))
	}
	for _, r := range rows {
		label := labels.CutTop(pitch, 0)
		f.Rule(ui.Rect{X: label.X, Y: label.Bottom(), W: columns[len(columns)-1].Right() - label.X})
		f.Label(label, ui.Label{Text: r.label, Size: size, OneLine: true})
		for side, column := range columns {
			cell := ui.Rect{X: column.X, Y: label.Y, W: column.W, H: label.H}
			f.Label(cell, ui.Label{Text: r.cells[side].text, Size: pitch, Bold: true, Align: ui.Center, OneLine: true})
		}
	}
}
