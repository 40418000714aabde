package questions

import (
	"fmt"
	"slices"

	"headtable/display/internal/app/scorebook"
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/score/edit"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/slice"
	"headtable/internal/text/words"
	"headtable/scorers"
	"headtable/scorers/cards"
)

// pegging is the cribbage board, with a row of keys for each side.
type pegging struct {
	*Table
	// drawing is the board as of the match that it was drawn for.
	drawing  *picture.Drawing
	drawnFor *scorers.Match
}

func pegBoard(t *Table) Board {
	if len(t.Match().Sides) > picture.MostPegs {
		return nil
	}
	p := &pegging{Table: t}
	return p.draw
}

func (p *pegging) draw(f *ui.Frame, r ui.Rect) {
	for side, row := range p.cutRows(f, &r) {
		p.drawSide(f, row.CutLeft(row.W*0.32-f.Gap, 2*f.Gap), side)
		p.drawKeys(f, row, side)
	}
	if r.H == 0 {
		return
	}
	if m := p.Match(); p.drawnFor != m {
		var before []int
		for side := range m.Totals {
			before = append(before, p.backPeg(side))
		}
		p.drawing = picture.PegBoard(m.Target, m.Totals, before)
		p.drawnFor = m
	}
	f.Figure(r, p.drawing, scene.Body, "The peg board")
}

// cutRows puts the first side above the board, and the rest below it. Three leave the smallest panel no room for a board.
func (p *pegging) cutRows(f *ui.Frame, r *ui.Rect) []ui.Rect {
	rows := make([]ui.Rect, len(p.Match().Sides))
	height := max(f.Target, r.H*0.46/ui.MM(len(rows)))
	if left := r.H - ui.MM(len(rows))*(height+f.Gap/2); left < f.Target/2 {
		rows = r.Grid(1, len(rows), f.Squeeze(r.H, len(rows)))
		r.H = 0
		return rows
	}
	rows[0] = r.CutTop(height, f.Gap/2)
	for side := len(rows) - 1; side > 0; side-- {
		rows[side] = r.CutBottom(height, f.Gap/2)
	}
	return rows
}

func (p *pegging) drawSide(f *ui.Frame, r ui.Rect, side int) {
	f.Figure(r.CutLeft(f.Target*0.55, f.Gap), picture.TablePeg(side), scene.Body, "")

	total := p.Totals()[side]
	size := max(f.MinCap, min(r.H*0.55, r.W*0.45/ui.BoldWidth(total, 1)))
	place := r.CutRight(ui.BoldWidth(total, size)+f.Gap/4, f.Gap/2)
	f.Label(place, ui.Label{Text: total, Size: size, Bold: true, Ink: scene.Heading, Align: ui.Right})

	// Partners' names go one above the other.
	seats := p.Match().SideSeats()[side]
	seats = seats[:min(len(seats), 2)]
	size = min(f.Reading, r.H/ui.Height(len(seats), 1))
	names, size := f.FitNames(p.Log().Players, p.Roster(), scorebook.NameEms, r.W, size)
	lines := slice.Pick(names, seats)
	pitch := min(ui.Height(1, size), r.H/ui.MM(len(lines)))
	r = r.Middle(r.W, pitch*ui.MM(len(lines)))
	for _, line := range lines {
		f.Label(r.CutTop(pitch, 0), ui.Label{Text: line, Size: size, Bold: true, OneLine: true})
	}
}

func (p *pegging) drawKeys(f *ui.Frame, r ui.Rect, side int) {
	name := p.Match().Sides[side]
	count := ui.Button{Label: "Hand", Spoken: name + ": hand", Ink: scene.Primary, Do: func() { askSide(p.Table, side) }}
	f.Button(r.CutRight(r.W*0.22, f.Gap), f.Control*1.1, count)

	keys := min(6+2*int(f.Class), f.Fits(r.W, f.Target*1.15))
	for i, cell := range r.Grid(keys, 1, f.Gap) {
		points := i + 1
		entry := cards.CribbageScore{Player: scorers.Some(p.Match().SeatOf(side)), Points: scorers.Some(points)}
		key := ui.Answer(words.Signed(points), func() { p.Enter(len(p.Entries()), entry, "", edit.Then{}) })
		key.Spoken = fmt.Sprintf("%s: peg %d", name, points)
		f.Button(cell, f.Reading*1.1, key)
	}
}

// backPeg returns a side's total before its last score.
func (p *pegging) backPeg(side int) int {
	for _, line := range slices.Backward(p.Match().Lines) {
		if line.Points != nil && line.Points[side].N != 0 {
			return p.Match().Totals[side] - line.Points[side].N
		}
	}
	return 0
}
