package cribbage

import (
	"slices"

	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/play/cribbage"
	"headtable/internal/text/words"
)

const (
	// upperShare is how much of the height lies over the hand.
	upperShare = 0.45
	// sideShare is how much of the width lies at each side of the cards there, and cornerShare at each side of the hand.
	sideShare   = 0.225
	cornerShare = 0.19
)

// places are where things lie in the play: two rows of cards, with something in each corner.
type places struct {
	seat, middle, count ui.Rect
	crib, hand, starter ui.Rect
}

func placesIn(f *ui.Frame, room ui.Rect) (p places) {
	side := room.W * sideShare
	p.middle = room.CutTop(room.H*upperShare, 2*f.Gap)
	p.seat = p.middle.CutLeft(side, 2*f.Gap)
	p.seat.H = min(p.seat.H, 1.55*f.Bar)
	p.count = p.middle.CutRight(side, 2*f.Gap)
	p.count = p.count.CutRight(room.W*cornerShare, 0)
	p.count.H = p.seat.H
	p.hand = room
	p.crib = p.hand.CutLeft(room.W*cornerShare, f.Gap)
	p.starter = p.hand.CutRight(room.W*cornerShare, f.Gap)
	// The corners reach up beside the played cards, to make room for their captions.
	rise := min(captionHeight(f), room.Y-p.seat.Bottom()-2*f.Gap)
	for _, corner := range []*ui.Rect{&p.crib, &p.starter} {
		corner.Y -= rise
		corner.H += rise
	}
	return p
}

func (l *layout) drawPlay(f *ui.Frame, room ui.Rect) {
	p := placesIn(f, room)
	if f.Class == ui.Small && l.IsMyTurn() && len(l.view.Scored) > 0 {
		l.drawPegged(f, p.seat)
	} else {
		l.drawOpponent(f, p.seat)
	}
	felt.Counter(f, p.count, "Count", words.Number(l.view.Count))
	l.drawCrib(f, p)
	l.drawStarter(f, p.starter)
	l.drawLaid(f, p)
	for i, r := range handPlaces(p.hand, len(l.view.Hand), forOneRing) {
		l.drawHeld(f, l.view.Hand[i], r, p)
	}
}

// hasJustScored is false while a hint shows, so that only one thing is lit.
func (l *layout) hasJustScored(card piece.Card) bool {
	return l.Hint() == "" && holds(l.view.Scored, card)
}

func (l *layout) drawHeld(f *ui.Frame, held piece.Card, r ui.Rect, p places) {
	card := felt.Card(held, r)
	if !l.IsMyTurn() {
		f.Piece(card)
		return
	}
	move := play.NewMove(cribbage.Play, play.Code(held))
	handle := ui.Handle{Do: func() { l.Play(move) }}
	card.IsDim = !slices.Contains(l.view.Legal, move)
	if !card.IsDim {
		handle.Drops = []ui.Drop{{Rect: p.middle, Do: handle.Do}}
	}
	if l.Hint() == move {
		standUp(&card)
		handle.Target.Key = input.KeyEnter
	}
	f.Handle(handle, card)
}

// laidTilts tell the played cards from those in the hand.
var laidTilts = []float64{-3, 3}

func (l *layout) drawLaid(f *ui.Frame, p places) {
	const mostLaid = 8
	laid := l.view.Laid
	row := p.middle.Inset(0, f.Gap/3)
	row.CutBottom(f.Gap, 0) // clear felt tells these from the hand
	width := min(row.H/picture.CardHeight, felt.WidestInFan(row.W, mostLaid))
	if len(laid) == 0 {
		f.EmptyPlace(felt.Fan(row, 1, width)[0], "")
	}
	if count := ui.MM(len(laid)); width*count > row.W {
		// Cards that must overlap hide the large suit, rather than half of it.
		const widestStrip = 0.7
		row = row.Middle(min(row.W, width*(1+widestStrip*(count-1))), row.H)
	}
	for i, r := range felt.Fan(row, len(laid), width) {
		card := felt.Card(laid[i].Card, r)
		card.From = p.seat.Center()
		card.Angle = laidTilts[i%len(laidTilts)]
		card.IsLit = l.hasJustScored(laid[i].Card)
		f.Piece(card)
	}
}
