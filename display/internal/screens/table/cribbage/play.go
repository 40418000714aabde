package cribbage

import (
	"fmt"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/play/cribbage"
	"headtable/internal/text/words"
	"headtable/scorers/cards"
)

const starterID = "starter"

// places are where things lie until the show.
type places struct {
	seat, starter, middle, hand, count, crib ui.Rect
}

func placesIn(f *ui.Frame, room ui.Rect) (p places) {
	side := room.W * 0.215
	left := room.CutLeft(side, f.Gap)
	right := room.CutRight(side, f.Gap)
	left.H -= f.Gap
	right.H -= f.Gap
	p.middle = room.CutTop(room.H*0.48, f.Gap)
	p.hand = room
	p.seat = left.CutTop(max(felt.SeatHeight(f), left.H*0.22), f.Gap)
	p.starter = left
	p.count = right.CutTop(p.middle.H, f.Gap)
	p.crib = right
	return p
}

func (l *layout) drawPlay(f *ui.Frame, room ui.Rect) {
	p := placesIn(f, room)
	l.drawOpponent(f, p.seat)
	l.drawStarter(f, p.starter)
	l.drawCrib(f, p)
	if l.view.Phase == cribbage.Giving && l.IsMyTurn() {
		l.drawGiving(f, p)
		return
	}
	felt.Counter(f, p.count, "The count", words.Number(l.view.Count))
	l.drawLaid(f, p)
	l.drawPegged(f, p)
	for i, r := range handPlaces(p.hand, len(l.view.Hand)) {
		l.drawHeld(f, l.view.Hand[i], r, p)
	}
}

func handPlaces(r ui.Rect, count int) []ui.Rect {
	const cardsAcross = 3.8
	return felt.Fan(r, count, r.W/cardsAcross)
}

func (l *layout) drawOpponent(f *ui.Frame, r ui.Rect) {
	seat := l.opponent()
	plate := felt.Seat{Face: l.Face(seat), Name: l.Name(seat), Detail: words.Count(l.view.Holding[seat], "card"), HasTurn: l.Turn() == seat}
	if l.view.SaidGo[seat] {
		plate.Detail = "“Go”"
	}
	plate.Draw(f, r)
}

// captioned writes a caption along the bottom of r, and returns the largest card that fits above it.
func captioned(f *ui.Frame, r ui.Rect, caption string) ui.Rect {
	felt.Caption(f, r.CutBottom(max(ui.Height(1, f.MinCap), r.H*0.16), f.Gap/2), caption)
	width := min(r.W, r.H/picture.CardHeight)
	return r.Middle(width, width*picture.CardHeight)
}

func (l *layout) drawStarter(f *ui.Frame, r ui.Rect) {
	r = captioned(f, r.Inset(f.Gap, 0), "Starter")
	const inDeck = 40
	for _, back := range felt.Pile(r, inDeck) {
		f.Piece(back)
	}
	top := felt.Back(starterID, r)
	if l.view.Phase > cribbage.Cutting {
		top = l.starter(r)
		top.IsLit = holds(l.view.Scored, l.view.Starter)
	}
	f.Piece(top)
}

// starter keeps the id that it had face down, so that it turns over.
func (l *layout) starter(r ui.Rect) ui.Piece {
	starter := felt.Card(l.view.Starter, r)
	starter.ID = starterID
	return starter
}

func holds(found []cards.Combination, card piece.Card) bool {
	return slices.ContainsFunc(found, func(c cards.Combination) bool { return slices.Contains(c.Cards, card) })
}

func (l *layout) whoseCrib() string { return l.Says(l.view.Dealer, "Your crib", "%s’s crib") }

func (l *layout) drawCrib(f *ui.Frame, p places) {
	f.Fill(p.crib, f.Radius, scene.Well)
	card := captioned(f, p.crib.Inset(f.Gap/4, f.Gap*0.7), l.whoseCrib())
	row := ui.Rect{X: p.crib.X, Y: card.Y, W: p.crib.W, H: card.H}.Inset(2*f.Gap, 0)
	if l.view.InCrib == 0 {
		f.EmptyPlace(card, "")
	}
	for i, r := range felt.Fan(row, 2*cribbage.Given, card.W)[:l.view.InCrib] {
		back := felt.Back(fmt.Sprint("crib ", i), r)
		back.From = p.middle.Center()
		if i >= cribbage.Given {
			back.From = p.seat.Center()
		}
		f.Piece(back)
	}
}

// drawPegged says what has just scored, under the cards that scored it. While the hand is there, it must cover their feet.
func (l *layout) drawPegged(f *ui.Frame, p places) {
	v := l.view
	if len(v.Scored) == 0 {
		return
	}
	r := p.hand.CutTop(max(ui.Height(1, f.MinCap), p.middle.H*0.28), 0)
	if len(v.Hand) > 0 {
		r.Y -= r.H + f.Gap/2
	}
	room := r.W - 3*f.Gap
	text := l.tellPegged()
	if ui.BoldWidth(text, f.MinCap) > room {
		text = l.Says(v.Scorer, "You peg %d.", "%s pegs %d.", cribbage.Points(v.Scored))
	}
	size := min(r.H/ui.Height(1, 1), room/ui.BoldWidth(text, 1))
	r = r.Middle(ui.BoldWidth(text, size)+3*f.Gap, r.H)
	f.Card(r, scene.Accent, false)
	f.Label(r, ui.Label{Text: text, Size: size, Bold: true, Ink: scene.OnAccent, Align: ui.Center, OneLine: true})
}

// drawLaid puts each card a little nearer to whoever laid it.
func (l *layout) drawLaid(f *ui.Frame, p places) {
	const mostLaid = 8
	row := p.middle.Inset(f.Gap, 0)
	stagger := row.H * 0.1
	width := min((row.H-stagger)/picture.CardHeight, felt.WidestInFan(row.W, mostLaid))
	if len(l.view.Laid) == 0 && len(l.view.Scored) == 0 {
		f.EmptyPlace(row.Middle(width, width*picture.CardHeight), "")
	}
	for i, r := range felt.Fan(row, len(l.view.Laid), width) {
		laid := l.view.Laid[i]
		if laid.Seat == l.view.Seat {
			r.Y += stagger
		}
		card := felt.Card(laid.Card, r)
		card.From = p.seat.Center()
		card.IsLit = holds(l.view.Scored, laid.Card)
		f.Piece(card)
	}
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
		card.IsLit = true
		handle.Target.Key = input.KeyEnter
	}
	f.Handle(handle, card)
}
