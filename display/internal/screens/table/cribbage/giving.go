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
	crib := room.CutTop(room.H*upperShare, 2*f.Gap)
	l.drawOpponent(f, crib.CutLeft(room.W*sideShare, 2*f.Gap))
	l.drawGiveButton(f, crib.CutRight(room.W*sideShare, 2*f.Gap))
	slots := l.drawOpenCrib(f, crib)
	next := l.nextToTap()
	for i, r := range handPlaces(room, len(l.view.Hand), forTwoRings) {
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
			handle.Drops = []ui.Drop{{Rect: room, Do: handle.Do}}
		} else if slices.Contains(cribbage.Gift(l.Hint()), held) {
			standUp(&card)
		}
		if held == next {
			handle.Target.Key = input.KeyEnter
		}
		f.Handle(handle, card)
	}
}

// drawOpenCrib draws the crib's tray, and returns the places in it.
func (l *layout) drawOpenCrib(f *ui.Frame, r ui.Rect) []ui.Rect {
	label := ui.Label{Text: l.whoseCrib(), Size: captionSize(f), Bold: true, Ink: scene.OnFelt, Align: ui.Center}
	width := (r.H - f.Gap) / picture.CardHeight
	slotsWidth := cribbage.Given*(width+f.Gap/2) + f.Gap/2
	r = r.Middle(min(r.W, slotsWidth+ui.BoldWidth(label.Text, label.Size)+3*f.Gap), r.H)
	f.Fill(r, f.Radius, scene.Well)
	slots := felt.Fan(r.CutRight(slotsWidth, 0).Inset(f.Gap/2, f.Gap/2), cribbage.Given, width)
	f.Label(r, label)
	for _, slot := range slots {
		f.EmptyPlace(slot, "")
	}
	return slots
}

// drawGiveButton waits until the crib has its cards. A note has its place until then.
func (l *layout) drawGiveButton(f *ui.Frame, r ui.Rect) {
	if !l.IsMyTurn() {
		return
	}
	r = r.Middle(r.W, min(r.H, 1.3*f.Bar))
	if l.toPick() > 0 {
		note := l.Says(l.view.Dealer, "You score the\u00a0crib.", "%s scores the\u00a0crib.")
		f.Label(felt.Panel(f, r), ui.Label{Text: note, Size: captionSize(f), Align: ui.Center})
		return
	}
	button := ui.Action("Put in the\u00a0crib", func() { l.Play(cribbage.GiveMove(l.picked[:])) })
	button.Ink = scene.Accent
	if l.nextToTap() == (piece.Card{}) {
		button.Key = input.KeyEnter
	}
	f.Button(r, f.Control*1.15, button)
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
