package cribbage

import (
	"fmt"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/play/cribbage"
	"headtable/internal/text/words"
)

func (l *layout) drawOpponent(f *ui.Frame, r ui.Rect) {
	seat := l.opponent()
	plate := felt.Seat{Face: l.Face(seat), Name: l.Name(seat), Detail: words.Count(l.view.Holding[seat], "card"), HasTurn: l.Turn() == seat}
	if l.view.SaidGo[seat] {
		plate.Detail = "“Go”"
	}
	const widest = 13 // in smallest capitals
	r.W = min(r.W, widest*f.MinCap)
	plate.Draw(f, r.Middle(r.W, felt.SeatHeight(f)+f.Gap/2))
}

// placeOver writes some words at the foot of r, and returns the place of a card over them.
func placeOver(f *ui.Frame, r ui.Rect, label string) ui.Rect {
	drawCaption(f, r.CutBottom(captionHeight(f), f.Gap/2), label)
	return r.Middle(r.H/picture.CardHeight, r.H)
}

func (l *layout) drawStarter(f *ui.Frame, r ui.Rect) {
	place := placeOver(f, r, "Starter")
	if l.view.Phase <= cribbage.Cutting {
		f.Piece(felt.Back(starterID, place))
		return
	}
	starter := l.starter(place)
	starter.IsLit = l.hasJustScored(l.view.Starter)
	f.Piece(starter)
}

func (l *layout) drawCrib(f *ui.Frame, p places) {
	const step = 0.02 // of a card's width
	place := placeOver(f, p.crib, l.whoseCrib())
	for i := range l.view.InCrib {
		r := place
		r.Y -= place.W * step * ui.MM(i)
		back := felt.Back(fmt.Sprint("crib ", i), r)
		back.From = p.middle.Center()
		if i >= cribbage.Given {
			back.From = p.seat.Center()
		}
		f.Piece(back)
	}
}

// drawPegged says what has just scored, where the top bar has room only to say that it is the person's turn.
func (l *layout) drawPegged(f *ui.Frame, r ui.Rect) {
	f.Card(r, scene.Highlight, false)
	r = r.Inset(f.Gap, f.Gap/2)
	label := ui.Label{Text: l.tellPegged(), Size: f.MinCap, Bold: true, Align: ui.Center}
	if !f.Holds(label, r.W, r.H) {
		label.Text = l.tellPoints(l.view.Scorer, cribbage.Points(l.view.Scored))
	}
	f.Label(r, label)
}
