package gin

import (
	"cmp"
	"fmt"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/play/gin"
)

// liftShare is how far a picked card rises, as a share of its width. A hinted one rises half as far.
const liftShare = 0.14

const freshTag = "New"

// trayHeight returns the height of a tray for cards of some width.
func trayHeight(f *ui.Frame, width ui.MM) ui.MM {
	return f.Gap + width*picture.CardHeight + captionHeight(f) + f.Gap/2
}

// drawHand puts each group in a tray, over its name.
func (l *layout) drawHand(f *ui.Frame, p places) {
	rim := f.Gap * 0.7
	hand := row{
		groups: groupsOf(l.view.Hand), width: p.width, apart: 2*rim + 1.5*f.Gap,
		least:  map[groupKind]ui.MM{deadwood: captionWidth(f, deadwoodCaption(l.deadwood))},
		raised: []piece.Card{l.picked, l.Hint().Card()},
		fresh:  l.view.Fresh, freshStrip: freshStrip(f),
	}
	hand.fit(p.hand.W-2*rim, f.Target, picture.CardLeftStrip)
	room := p.hand.Middle(hand.length(), trayHeight(f, hand.width))
	for _, g := range hand.groups {
		box := room.CutLeft(hand.lengthOf(g), hand.apart)
		f.Fill(box.Inset(-rim, 0), f.Radius, scene.Well)
		box.CutTop(f.Gap, 0)
		box.CutBottom(f.Gap/4, 0)
		for i, r := range hand.places(g, box) {
			isCovered := i < len(g.cards)-1 && !slices.Contains(hand.raised, g.cards[i])
			l.drawHeld(f, g.cards[i], r, isCovered, p)
		}
		drawCaption(f, box.CutBottom(captionHeight(f), 0), l.caption(f, g, box.W), ui.Center)
	}
}

// freshStrip is how much of the fresh card its tag needs.
func freshStrip(f *ui.Frame) ui.MM { return captionWidth(f, freshTag) + f.Gap }

// caption names a group in some width. The deadwood is counted as it would be without the picked card.
func (l *layout) caption(f *ui.Frame, g group, width ui.MM) string {
	fuller := fmt.Sprintf("Deadwood will be %d", l.deadwood)
	switch {
	case g.kind == meld && gin.IsSet(g.cards):
		return "Set"
	case g.kind == meld:
		return "Run"
	case l.hasPicked() && captionWidth(f, fuller) <= width:
		return fuller
	}
	return deadwoodCaption(l.deadwood)
}

func (l *layout) drawHeld(f *ui.Frame, held piece.Card, resting ui.Rect, isCovered bool, p places) {
	hinted := l.Hint().Card()
	r := resting
	switch held {
	case l.picked:
		r.Y -= r.W * liftShare
	case hinted:
		r.Y -= r.W * liftShare / 2
	}
	card := felt.Card(held, r)
	card.From = p.stock.Center()
	card.IsLit = held == cmp.Or(hinted, l.picked)
	handle := l.handleOf(held, p)
	// A second tap in the same place must still find the card.
	handle.Target.Rect = r.Union(resting)
	f.Handle(handle, card)
	if held != l.view.Fresh {
		return
	}
	if isCovered {
		r.W = freshStrip(f)
	}
	drawTag(f, r, freshTag)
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
