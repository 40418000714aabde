package gin

import (
	"fmt"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/play/gin"
	"headtable/internal/text/words"
)

// places are where things lie while the hand is played.
type places struct {
	seats, backs, stock, discards, hand, side ui.Rect
	// width is that of a card in the hand.
	width ui.MM
}

func placesIn(f *ui.Frame, room ui.Rect) (p places) {
	// The longest hand has four groups, and a tag.
	const mostGroups, longestHand = 4, 4 + 6*picture.CardLeftStrip + freshStrip
	p.width = (room.W - trim(f, mostGroups)) / longestHand
	top := room.CutTop(max(room.H*0.47, 3*f.Target), f.Gap)
	p.hand = room
	p.seats = top.CutLeft(room.W*0.3, f.Gap)
	p.side = top.CutRight(room.W*0.27, f.Gap)
	p.backs = p.seats.Inset(f.Gap, seatHeight(f, p.seats)+f.Gap/2)
	width := min(p.width*1.1, (top.H-captionHeight(f)-f.Gap)/picture.CardHeight)
	piles := top.Grid(2, 1, 0)
	p.stock = felt.Fan(piles[0], 1, width)[0]
	p.discards = felt.Fan(piles[1], 1, width)[0]
	return p
}

func seatHeight(f *ui.Frame, column ui.Rect) ui.MM { return max(felt.SeatHeight(f), column.H*0.29) }

func (l *layout) drawPlay(f *ui.Frame, room ui.Rect) {
	p := placesIn(f, room)
	seats := p.seats
	l.drawSeat(f, seats.CutTop(seatHeight(f, p.seats), 0), l.opponent())
	l.drawSeat(f, seats.CutBottom(seatHeight(f, p.seats), 0), l.view.Seat)
	l.drawSide(f, p.side)
	l.drawStock(f, p)
	l.drawDiscards(f, p)
	l.drawBacks(f, p)
	l.drawHand(f, p)
}

func (l *layout) drawSeat(f *ui.Frame, r ui.Rect, seat int) {
	score := l.view.Score
	plate := felt.Seat{Face: l.Face(seat), Name: l.Name(seat), HasTurn: l.Turn() == seat}
	switch {
	case !l.ShowsScores():
	case score.Target > 0:
		plate.Detail = fmt.Sprintf("%d of %d", score.Totals[seat], score.Target)
	default:
		plate.Detail = words.Count(score.Totals[seat], "point")
	}
	button := r.CutRight(r.H*0.6, f.Gap/2)
	plate.Draw(f, r)
	if seat == l.view.Dealer {
		f.Piece(ui.Piece{ID: "dealer", Drawing: picture.DealerButton(), Rect: button})
	}
}

func (l *layout) drawBacks(f *ui.Frame, p places) {
	for i, r := range felt.Fan(p.backs, gin.Dealt+1, p.backs.H/picture.CardHeight)[:l.view.Holding[l.opponent()]] {
		back := felt.Back(fmt.Sprint("held ", i), r)
		back.From = p.stock.Center()
		// A card that was taken face up is seen to go.
		if i == gin.Dealt && l.view.Fresh != (piece.Card{}) {
			back.ID = felt.CardID(l.view.Fresh)
			back.Drawing = picture.Card(l.view.Fresh)
		}
		f.Piece(back)
	}
}

// captionUnder writes under a pile.
func captionUnder(f *ui.Frame, pile ui.Rect, text string) {
	line := ui.Rect{X: pile.X, Y: pile.Bottom() + f.Gap, W: pile.W, H: captionHeight(f)}
	felt.Caption(f, line.Inset(-pile.W/5, 0), text)
}

func (l *layout) drawStock(f *ui.Frame, p places) {
	captionUnder(f, p.stock, fmt.Sprintf("Stock %d", l.view.InStock))
	backs := felt.Pile(p.stock, l.view.InStock)
	top := &backs[len(backs)-1]
	top.ID = fmt.Sprint("stock ", l.view.InStock)
	top.Words = "Stock"
	l.drawPile(f, backs, gin.Draw, p.hand)
}

func (l *layout) drawDiscards(f *ui.Frame, p places) {
	captionUnder(f, p.discards, "Discards")
	discards := l.view.Discards
	if len(discards) == 0 {
		l.drawEmptyPile(f, p.discards)
		return
	}
	// The card beneath shows while the top one travels.
	var pile []ui.Piece
	for _, card := range discards[max(0, len(discards)-2):] {
		pile = append(pile, ui.Piece{ID: felt.CardID(card), Drawing: picture.Card(card), Rect: p.discards})
	}
	top := &pile[len(pile)-1]
	top.Words = fmt.Sprintf("Discards: %s", discards[len(discards)-1])
	top.From = p.backs.Center()
	if l.isDiscarding() {
		f.Handle(ui.Handle{Do: l.discardPicked}, pile...)
		return
	}
	l.drawPile(f, pile, gin.Take, p.hand)
}

func (l *layout) drawEmptyPile(f *ui.Frame, r ui.Rect) {
	const name = "Discards: none"
	if !l.isDiscarding() {
		f.EmptyPlace(r, "")
		return
	}
	f.Tappable(scene.Target{Rect: r, Label: name}, l.discardPicked, func() { f.EmptyPlace(r, name) })
}

// drawPile makes a pile the button for taking its top card.
func (l *layout) drawPile(f *ui.Frame, pile []ui.Piece, move play.Move, hand ui.Rect) {
	top := pile[len(pile)-1]
	for _, below := range pile[:len(pile)-1] {
		f.Piece(below)
	}
	var handle ui.Handle
	if l.IsMyTurn() {
		handle.Do = func() { l.Play(move) }
	}
	if l.view.Allows(move) {
		handle.Drops = []ui.Drop{{Rect: hand, Do: handle.Do}}
	}
	if l.Hint() == move {
		top.IsLit = true
		handle.Target.Key = input.KeyEnter
	}
	f.Handle(handle, top)
}

func (l *layout) drawHand(f *ui.Frame, p places) {
	v := l.view
	hand := row{groups: withDeadwood(meldGroups(v.Hand.Melds), v.Hand.Deadwood, v.Hand.Points), width: p.width, headroom: p.width * 0.15, fresh: v.Fresh}
	hand.draw(f, p.hand, func(held piece.Card, r ui.Rect) {
		if held == l.picked {
			r.Y -= hand.headroom * 0.85
		}
		card := felt.Card(held, r)
		card.From = p.stock.Center()
		card.IsLit = held == l.picked || held == l.Hint().Card()
		f.Handle(l.handleOf(held, p), card)
		if held == v.Fresh {
			drawTag(f, r)
		}
	})
}

// drawTag marks the card that has just been taken, below its rank and suit.
func drawTag(f *ui.Frame, card ui.Rect) {
	const belowIndex = 0.76
	tag := ui.Rect{X: card.X, Y: card.Y + card.W*belowIndex, W: card.W * freshStrip, H: captionHeight(f)}.Inset(card.W*0.04, 0)
	f.Fill(tag, f.Radius, scene.Accent)
	f.Label(tag, ui.Label{Text: "New", Size: f.MinCap * 1.3, Bold: true, Ink: scene.OnAccent, Align: ui.Center, OneLine: true})
}

func (l *layout) handleOf(card piece.Card, p places) (handle ui.Handle) {
	if !l.IsMyTurn() {
		return handle
	}
	discard := discardOf(card)
	handle.Target = scene.Target{Role: scene.Choice, On: card == l.picked}
	handle.Do = func() { l.tap(card) }
	if l.view.Allows(discard) {
		handle.Drops = []ui.Drop{{Rect: p.discards, Do: func() { l.Play(discard) }}}
	}
	if card == l.Hint().Card() && card != l.picked {
		handle.Target.Key = input.KeyEnter
	}
	return handle
}

func discardOf(card piece.Card) play.Move { return play.NewMove(gin.Discard, play.Code(card)) }

// tap lifts a card, and a second tap discards it.
func (l *layout) tap(card piece.Card) {
	switch {
	case !l.view.Allows(discardOf(card)):
		l.Play(discardOf(card)) // the rules say why not
	case card != l.picked:
		l.lift(card)
		l.Picked(fmt.Sprintf("Without the %s, your deadwood is %d.", card, l.deadwood))
	case l.knock != "":
		l.Refuse("You could end the hand. Choose with the buttons.")
	default:
		l.discardPicked()
	}
}

func (l *layout) discardPicked() {
	if !l.hasPicked() {
		l.Refuse("First tap the card that you want to discard.")
		return
	}
	l.Play(discardOf(l.picked))
}
