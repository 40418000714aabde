package cribbage

import (
	"slices"
	"strings"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/play/cribbage"
	"headtable/scorers/cards"
)

func (l *layout) drawShow(f *ui.Frame, room ui.Rect) {
	side := room.CutRight(room.W*0.3, 2*f.Gap)
	if l.IsMyTurn() {
		keys := room.CutTop(f.Bar, f.Gap/2)
		l.drawShown(f, room)
		l.drawClaim(f, keys, side)
		return
	}
	entries := l.counted()
	remarks := l.earlierCounts()
	above := room.CutTop(max(ui.Height(1, f.MinCap), room.H*0.16), f.Gap/2)
	if l.view.IsHandOver() && !l.view.Score.Finished {
		entries = slices.DeleteFunc(entries, func(entry felt.Entry) bool { return entry == felt.Entry{} })
		remarks = l.toGo()
		var button ui.Rect
		if hasRoomForButton(f, side, len(entries)) {
			button = side.CutBottom(f.Bar, f.Gap)
		} else {
			above = above.Union(room.CutTop(f.Bar-above.H, 0))
			button = above.CutRight(above.W*0.4, f.Gap)
		}
		f.Button(button, f.Control*1.15, l.GoOn("Next hand"))
	}
	l.drawShown(f, room)
	felt.Ledger(f, side.CutBottom(min(side.H, ui.MM(len(entries))*f.Bar), 0), entries)
	f.Label(above, ui.Label{Text: strings.Join(remarks, " "), Size: f.MinCap * 1.15, Ink: scene.OnFelt, Align: ui.Center})
}

// hasRoomForButton reports whether one fits under a tally of so many rows.
func hasRoomForButton(f *ui.Frame, tally ui.Rect, rows int) bool {
	return tally.H-f.Bar-f.Gap >= ui.MM(rows)*ui.Height(1, f.MinCap)+f.Gap
}

// drawShown lays out four cards and the starter. Those that are being counted stand up.
func (l *layout) drawShown(f *ui.Frame, r ui.Rect) {
	const cardsAcross = 5.5
	showing := l.view.Showing()
	foot := captionHeight(f) + f.Gap/2
	width := min(r.W/cardsAcross, (r.H-foot)/(picture.CardHeight+lift))
	r = r.Middle(r.W, width*(picture.CardHeight+lift)+foot)
	captions := r.CutBottom(captionHeight(f), f.Gap/2)
	r.CutTop(width*lift, 0)
	starterPlace := r.CutRight(r.W/cardsAcross, r.W/cardsAcross/5)
	drawCaption(f, captions.CutLeft(r.W, 0), l.nameOf(showing))
	drawCaption(f, captions.CutRight(starterPlace.W, 0), "Starter")

	lit := l.lit()
	draw := func(card ui.Piece, isLit bool) {
		if isLit {
			standUp(&card)
		}
		f.Piece(card)
	}
	for i, place := range felt.Fan(r, len(showing.Cards), width) {
		card := felt.Card(showing.Cards[i], place)
		card.From = scene.Point{X: place.Center().X, Y: f.Panel.H}
		draw(card, holds(lit, showing.Cards[i]))
	}
	draw(l.starter(felt.Fan(starterPlace, 1, width)[0]), holds(lit, l.view.Starter))
}

// lit returns what has just been counted, or afterwards what the person seems to have missed.
func (l *layout) lit() []cards.Combination {
	showing := l.view.Showing()
	switch {
	case l.view.Phase == cribbage.Pegged:
		return missed(showing)
	case showing.Counted == 0:
		return nil
	}
	return showing.Combinations[showing.Counted-1 : showing.Counted]
}

func (l *layout) nameOf(showing cribbage.Showing) string {
	if showing.IsCrib {
		return l.whoseCrib()
	}
	return l.Says(showing.Seat, "Your hand", "%s’s hand")
}
