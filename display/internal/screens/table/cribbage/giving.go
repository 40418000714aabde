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
	"headtable/internal/text/words"
)

// drawGiving has two places in the middle. A tap moves a card to one of them, or back.
func (l *layout) drawGiving(f *ui.Frame, p places) {
	slots := felt.Fan(p.middle, cribbage.Given, p.middle.H/picture.CardHeight*0.96)
	for _, slot := range slots {
		f.EmptyPlace(slot, "")
	}
	hinted := l.nextToTap()
	for i, r := range handPlaces(p.hand, len(l.view.Hand)) {
		held := l.view.Hand[i]
		handle := ui.Handle{Target: scene.Target{Role: scene.Choice}, Do: func() { l.pick(held) }}
		handle.Drops = []ui.Drop{{Rect: p.middle, Do: handle.Do}, {Rect: p.crib, Do: handle.Do}}
		if slot := slices.Index(l.picked[:], held); slot >= 0 {
			r = slots[slot]
			handle.Target.On = true
			handle.Drops = []ui.Drop{{Rect: p.hand, Do: handle.Do}}
		}
		card := felt.Card(held, r)
		card.From = p.starter.Center()
		card.IsLit = slices.Contains(cribbage.Gift(l.Hint()), held) && !handle.Target.On
		if held == hinted {
			card.IsLit = true
			handle.Target.Key = input.KeyEnter
		}
		f.Handle(handle, card)
	}
	if l.toPick() > 0 {
		felt.Counter(f, p.count, "To give", words.Number(l.toPick()))
		return
	}
	give := ui.Button{Label: "Put in the crib", Ink: scene.Accent, Do: func() { l.Play(cribbage.GiveMove(l.picked[:])) }}
	if hinted == (piece.Card{}) {
		give.Key = input.KeyEnter
	}
	f.Button(p.count, f.Control*1.3, give)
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
