package klondike

import (
	"fmt"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/play/klondike"
	"headtable/internal/text/words"
)

func (l *layout) drawStock(f *ui.Frame, at places) {
	for _, card := range l.turnedBack {
		f.Exit(felt.CardID(card), at.stock.Center())
	}
	if !l.view.CanTurn() {
		f.Piece(ui.Piece{Drawing: picture.EmptyPlace(), Rect: at.stock})
		return
	}
	count := len(l.view.Stock)
	target := scene.Target{Rect: at.stock, Label: "Deck"}
	pile := felt.Pile(at.stock, count)
	if count == 0 {
		pile = []ui.Piece{{Drawing: picture.TurnOver(), Rect: at.stock, Words: "Empty. Turn the waste over"}}
	}
	if l.isHint(klondike.TurnStock) {
		target.Key = input.KeyEnter
		pile[len(pile)-1].IsLit = true
	}
	f.Tappable(target, func() { l.Play(klondike.TurnStock) }, func() {
		for _, back := range pile {
			f.Piece(back)
		}
		if count > 0 {
			drawCount(f, at.stock, count)
		}
	})
}

func drawCount(f *ui.Frame, card ui.Rect, count int) {
	size := max(f.MinCap, card.W*0.24)
	badge := card.Middle(size*2.6, size*2.6)
	f.Fill(badge, badge.W/2, scene.Note)
	f.Capitals(badge, words.Number(count), size, scene.Body)
}

func (l *layout) drawWaste(f *ui.Frame, at places) {
	if l.isHint(klondike.GiveUp) {
		f.Button(at.waste, f.Control, ui.Button{Label: "Give up", Ink: scene.Accent, Key: input.KeyEnter, Do: l.askToGiveUp})
		return
	}
	waste := l.view.Waste
	if len(waste) == 0 {
		f.Piece(ui.Piece{Drawing: picture.EmptyPlace(), Rect: at.waste})
		return
	}
	// Some lie under those that are spread, to be seen while the top one travels.
	firstSpread := max(0, len(waste)-l.view.TurnCount)
	for _, card := range waste[max(0, firstSpread-l.view.TurnCount):firstSpread] {
		f.Piece(buried(l.card(card, at.waste)))
	}
	place := at.waste
	for _, card := range waste[firstSpread:] {
		p := l.card(card, place)
		if l.isTurning {
			p.From = at.stock.Center()
		}
		place.X += place.W * picture.CardLeftStrip
		if card != klondike.Top(waste) {
			f.Piece(p)
			continue
		}
		p.IsLit = l.isLit(card)
		h := l.pickUp(at, card, klondike.Waste)
		h.Target.Rect = at.waste.Union(p.Rect)
		f.Handle(h, p)
	}
}

func buried(p ui.Piece) ui.Piece {
	p.Words = ""
	return p
}

func (l *layout) drawFoundations(f *ui.Frame, at places) {
	// In two rows, the colors make a checkerboard.
	for i, suit := range []byte("SHDC") {
		l.drawFoundation(f, at, suit, at.foundations[i])
	}
}

func (l *layout) drawFoundation(f *ui.Frame, at places, suit byte, r ui.Rect) {
	cards := l.view.Foundation(suit)
	top := ui.Piece{Drawing: picture.Foundation(suit), Rect: r}
	var h ui.Handle
	if len(cards) > 0 {
		under := top
		if len(cards) > 1 {
			under = buried(l.card(cards[len(cards)-2], r))
		}
		f.Piece(under)
		card := klondike.Top(cards)
		top = l.card(card, r)
		top.IsLit = l.isLit(card)
		h = l.pickUp(at, card, klondike.Home)
	}
	if l.Turn() == play.House || l.view.IsDealOver {
		top.From = l.finishingFrom(at)
	}
	if shift, isLit := l.litShift(klondike.Home); isLit && shift.Card.Suit == suit {
		h = l.putDown(shift)
		top.IsLit = true
		if len(cards) == 0 {
			top.Words = fmt.Sprintf("The place for the %s", piece.Card{Rank: piece.Ace, Suit: suit})
		}
	}
	f.Handle(h, top)
}

// finishingFrom returns where a card that was out of sight comes from, as the deal finishes by itself.
func (l *layout) finishingFrom(at places) scene.Point {
	if l.isTurning {
		return at.stock.Center()
	}
	return at.waste.Center()
}
