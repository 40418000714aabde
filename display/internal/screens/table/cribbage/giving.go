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
	"headtable/internal/play/cribbage"
)

// drawGiving has the crib's two places over the hand. A tap moves a card to one of them, or back.
func (l *layout) drawGiving(f *ui.Frame, room ui.Rect) {
	const (
		handShare   = 0.61
		besideShare = 0.26
	)
	hand := room.CutBottom(room.H*handShare, 0)
	room.H -= f.Gap / 2
	slotWidth := room.H / picture.CardHeight
	beside := room.W * besideShare
	l.drawOpponent(f, room.CutLeft(beside, f.Gap))
	button := room.CutRight(beside, f.Gap).Middle(beside, min(room.H, f.Bar*1.3))
	slots := felt.Fan(room.CutRight(room.W/2, f.Gap), cribbage.Given, slotWidth)
	crib := slots[0].Union(slots[1])
	f.Label(room, ui.Label{Text: l.whoseCrib(), Size: room.H * 0.22, Bold: true, Ink: scene.OnFelt, Align: ui.Right})
	for _, slot := range slots {
		f.EmptyPlace(slot, "")
	}
	next := l.nextToTap()
	for i, r := range handPlaces(hand, len(l.view.Hand)) {
		held := l.view.Hand[i]
		card := felt.Card(held, r)
		card.From = crib.Center()
		if !l.IsMyTurn() {
			f.Piece(card)
			continue
		}
		handle := ui.Handle{Target: scene.Target{Role: scene.Choice}, Do: func() { l.pick(held) }}
		handle.Drops = []ui.Drop{{Rect: crib, Do: handle.Do}}
		if slot := slices.Index(l.picked[:], held); slot >= 0 {
			card.Rect = slots[slot]
			card.IsLit = held == next
			handle.Target.On = true
			handle.Drops = []ui.Drop{{Rect: hand, Do: handle.Do}}
		} else if slices.Contains(cribbage.Gift(l.Hint()), held) {
			standUp(&card)
		}
		if held == next {
			handle.Target.Key = input.KeyEnter
		}
		f.Handle(handle, card)
	}
	if l.toPick() > 0 {
		return
	}
	give := ui.Button{Label: "Put in the crib", Ink: scene.Accent, Do: func() { l.Play(cribbage.GiveMove(l.picked[:])) }}
	if next == (piece.Card{}) {
		give.Key = input.KeyEnter
	}
	f.Button(button, f.Control*1.3, give)
}

// toPick returns how many more cards the crib needs.
func (l *layout) toPick() (count int) {
	for _, card := range l.picked {
		if card == (piece.Card{}) {
			count++
		}
	}
	return count
}

func (l *layout) pick(card piece.Card) {
	switch slot := slices.Index(l.picked[:], card); {
	case slot >= 0:
		l.picked[slot] = piece.Card{}
		l.Picked(fmt.Sprintf("You keep the %s.", card))
	case l.toPick() == 0:
		l.Refuse("The crib takes two. Tap one of those to take it back.")
	default:
		l.picked[slices.Index(l.picked[:], piece.Card{})] = card
		l.Picked(fmt.Sprintf("The %s is for the crib.", card))
	}
}

// nextToTap returns a card to take back or to give, for the hint. It is the zero Card if there is none.
func (l *layout) nextToTap() piece.Card {
	gift := cribbage.Gift(l.Hint())
	if gift == nil {
		return piece.Card{}
	}
	for _, card := range slices.Concat(l.picked[:], gift) {
		if slices.Contains(gift, card) != slices.Contains(l.picked[:], card) && card != (piece.Card{}) {
			return card
		}
	}
	return piece.Card{}
}
