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

// places are where things lie in the play.
type places struct {
	seat, starter, middle, hand, count, crib ui.Rect
}

// placesIn keeps the opponent at the left, far from the starter and the crib, which are not in her hand.
func placesIn(f *ui.Frame, room ui.Rect) (p places) {
	sideShare := ui.MM(0.27)
	starterShare := ui.MM(0.56)
	if f.Class == ui.Small {
		sideShare = 0.2
		starterShare = 1 - (ui.Height(1, f.MinCap)+2*f.Gap)/room.H
	}
	side := room.CutRight(room.W*sideShare, 1.5*f.Gap)
	p.starter = side.CutTop(side.H*starterShare, f.Gap)
	p.crib = side
	left := room.CutLeft(room.W*0.2, f.Gap)
	p.seat = left.CutTop(left.H*0.68, 0)
	p.hand = room.CutBottom(room.H*0.54, 0)
	p.count = room.CutRight(room.W*0.21, 0)
	p.middle = room
	return p
}

func (l *layout) drawPlay(f *ui.Frame, room ui.Rect) {
	p := placesIn(f, room)
	l.drawOpponent(f, p.seat)
	l.drawStarter(f, p.starter)
	l.drawCrib(f, p)
	l.drawCount(f, p.count)
	l.drawLaid(f, p)
	l.drawPegged(f, p)
	for i, r := range handPlaces(p.hand, len(l.view.Hand)) {
		l.drawHeld(f, l.view.Hand[i], r, p)
	}
}

// handPlaces lays whole cards side by side along the bottom of r, with room to stand up.
func handPlaces(r ui.Rect, count int) []ui.Rect {
	const (
		headroom = lift * 1.3
		apart    = 1.12
	)
	slots := max(count, inHand)
	width := min(r.H/(picture.CardHeight+headroom), r.W/(apart*ui.MM(slots)))
	left := r.Center().X - width*(apart*ui.MM(count-1)+1)/2
	places := make([]ui.Rect, count)
	for i := range places {
		places[i] = felt.CardAt(left+width*apart*ui.MM(i), r.Bottom()-width*picture.CardHeight, width)
	}
	return places
}

// standUp lifts a card out of its row, and rings it.
func standUp(card *ui.Piece) {
	card.IsLit = true
	card.Rect.Y -= card.Rect.W * lift
}

// drawCaption grows with the panel, as the cards that it names do.
func drawCaption(f *ui.Frame, r ui.Rect, text string) {
	f.Label(r, ui.Label{Text: text, Size: f.MinCap * (1.05 + 0.12*ui.MM(f.Class)), Bold: true, Ink: scene.OnFelt, Align: ui.Center})
}

func (l *layout) drawCount(f *ui.Frame, r ui.Rect) {
	drawCaption(f, r.CutTop(max(ui.Height(1, f.MinCap), r.H*0.3), 0), "Count")
	const widest = "31"
	f.Capitals(r, words.Number(l.view.Count), min(r.H*0.8, r.W*0.9/ui.BoldWidth(widest, 1)), scene.OnFelt)
}

func (l *layout) drawOpponent(f *ui.Frame, r ui.Rect) {
	seat := l.opponent()
	plate := felt.Seat{Face: l.Face(seat), Name: l.Name(seat), Detail: words.Count(l.view.Holding[seat], "card"), HasTurn: l.Turn() == seat}
	if l.view.SaidGo[seat] {
		plate.Detail = "“Go”"
	}
	plate.Draw(f, r)
}

// labeledPlace draws some words, and returns the place of a card: beside them in a tray, or on a small panel above them.
func labeledPlace(f *ui.Frame, r ui.Rect, label string) ui.Rect {
	const cardShare = 0.37
	var place ui.Rect
	if f.Class == ui.Small {
		lines := 1
		if ui.BoldWidth(label, f.MinCap) > r.W {
			lines = 2
		}
		place = r.CutTop(r.H-ui.Height(lines, f.MinCap*1.05), 0)
	} else {
		f.Fill(r, f.Radius, scene.Well)
		r = r.Inset(f.Gap/2, f.Gap/2)
		place = r.CutRight(r.W*cardShare, f.Gap/2)
	}
	drawCaption(f, r, label)
	width := min(place.W, place.H/picture.CardHeight)
	return place.Middle(width, width*picture.CardHeight)
}

func (l *layout) drawStarter(f *ui.Frame, r ui.Rect) {
	label := "Starter"
	if l.view.Starter.Rank == piece.Jack {
		label = "Starter: 2\u00a0for heels"
	}
	r = labeledPlace(f, r, label)
	top := felt.Back(starterID, r)
	if l.view.Phase > cribbage.Cutting {
		top = l.starter(r)
		top.IsLit = l.Hint() == "" && holds(l.view.Scored, l.view.Starter)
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
	if f.Class == ui.Small { // the starter needs the room
		f.Fill(p.crib, f.Radius, scene.Well)
		drawCaption(f, p.crib, l.whoseCrib())
		return
	}
	place := labeledPlace(f, p.crib, l.whoseCrib())
	if l.view.InCrib == 0 {
		f.EmptyPlace(place, "")
	}
	const step = 0.03 // of a card's width
	for i := range l.view.InCrib {
		r := place
		r.X -= place.W * step * ui.MM(i)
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
	if len(v.Scored) == 0 || v.Scored[0].Kind == cards.Heels {
		return
	}
	height := max(ui.Height(1, f.MinCap), p.middle.H*0.28)
	r := p.hand.Middle(p.hand.W, height*1.5)
	if len(v.Hand) > 0 {
		r = p.middle.CutBottom(height, 0)
		r.Y += f.Gap / 2
	}
	room := r.W - 3*f.Gap
	text := l.tellPegged()
	if ui.BoldWidth(text, f.MinCap) > room {
		text = l.Says(v.Scorer, "You peg %d.", "%s pegs %d.", cribbage.Points(v.Scored))
	}
	size := min(r.H/ui.Height(1, 1), room/ui.BoldWidth(text, 1))
	r = r.Middle(ui.BoldWidth(text, size)+3*f.Gap, r.H)
	f.Fill(r, f.Radius, scene.Well)
	f.Label(r, ui.Label{Text: text, Size: size, Bold: true, Ink: scene.Accent, Align: ui.Center, OneLine: true})
}

// drawLaid puts each card a little nearer to whoever laid it.
func (l *layout) drawLaid(f *ui.Frame, p places) {
	const mostLaid = 8
	row := p.middle.Inset(f.Gap, 0)
	stagger := row.H * 0.05
	width := min((row.H-stagger)/picture.CardHeight, felt.WidestInFan(row.W, mostLaid))
	if len(l.view.Laid) == 0 {
		f.EmptyPlace(row.Middle(width, width*picture.CardHeight), "")
	}
	if count := ui.MM(len(l.view.Laid)); width*count > row.W {
		// Cards that must overlap hide the large suit, rather than half of it.
		const widestStrip = 0.58
		row = row.Middle(min(row.W, width*(1+widestStrip*(count-1))), row.H)
	}
	for i, r := range felt.Fan(row, len(l.view.Laid), width) {
		laid := l.view.Laid[i]
		if laid.Seat == l.view.Seat {
			r.Y += stagger
		}
		card := felt.Card(laid.Card, r)
		card.From = p.seat.Center()
		card.IsLit = l.Hint() == "" && holds(l.view.Scored, laid.Card)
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
		standUp(&card)
		handle.Target.Key = input.KeyEnter
	}
	f.Handle(handle, card)
}
