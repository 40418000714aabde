package gin

import (
	"cmp"
	"fmt"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/play/gin"
)

// liftShare is how far a picked card rises, as a share of its width. A hinted one rises half as far.
const liftShare = 0.14

func (l *layout) drawHand(f *ui.Frame, p places) {
	v := l.view
	hinted := l.Hint().Card()
	hand := row{groups: l.groups(), width: p.width, raised: []piece.Card{l.picked, hinted}, fresh: v.Fresh}
	hand.hasSmallMelds = f.Class == ui.Small
	hand.fit(f, p.hand.W)
	hand.draw(f, p.hand.Middle(hand.length(f), p.hand.H), func(held piece.Card, r ui.Rect) {
		handle := l.handleOf(held, p)
		resting := r
		switch held {
		case l.picked:
			r.Y -= r.W * liftShare
		case hinted:
			r.Y -= r.W * liftShare / 2
		}
		// A second tap in the same place must still find the card.
		handle.Target.Rect = r.Union(resting)
		if held == v.Fresh {
			drawTag(f, r)
		}
		card := felt.Card(held, r)
		card.From = p.stock.Center()
		card.IsLit = held == cmp.Or(hinted, l.picked)
		f.Handle(handle, card)
	})
}

// groups counts the deadwood as it would be without the picked card.
func (l *layout) groups() []group {
	hand := l.view.Hand
	hand.Points = l.deadwood
	groups := groupsOf(hand)
	if l.hasPicked() && len(hand.Deadwood) > 0 {
		groups[len(groups)-1].fuller = fmt.Sprintf("Deadwood will be %d", l.deadwood)
	}
	return groups
}

// tagHeight leaves room for a card's ring under the word.
func tagHeight(f *ui.Frame) ui.MM { return ui.Height(1, captionSize(f)) + f.Gap*0.6 }

// drawTag puts a tab on top of the card that has just been taken.
func drawTag(f *ui.Frame, card ui.Rect) {
	const text = "New"
	width := max(card.W*widestStrip, ui.BoldWidth(text, captionSize(f))+f.Stroke)
	tag := ui.Rect{X: card.X, Y: card.Y - tagHeight(f), W: width, H: tagHeight(f) + 2*f.Radius}
	f.Fill(tag, f.Radius, scene.Note)
	tag.H = ui.Height(1, captionSize(f))
	f.Label(tag, ui.Label{Text: text, Size: captionSize(f), Bold: true, Align: ui.Center, OneLine: true})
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
