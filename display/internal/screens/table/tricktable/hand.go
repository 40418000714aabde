package tricktable

import (
	"fmt"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/text/words"
)

// A Stance is how high a card stands in the hand.
type Stance int

// The stances, from the lowest.
const (
	Resting Stance = iota
	Standing
	Lifted
)

// drops says how far below the top of the hand a card is, as a share of the hand's height.
var drops = [...]ui.MM{Resting: 0.18, Standing: 0.05, Lifted: -0.07}

// A Held is a card in the player's hand, as it is to be drawn.
type Held struct {
	ui.Piece
	ui.Handle
}

// Hold returns the player's cards in their places, each a target that is as wide as what shows of it.
func (t *Table) Hold(f *ui.Frame, p Places, stance func(piece.Card) Stance) []Held {
	places := fan(p, len(t.view.Hand))
	hand := make([]Held, len(places))
	for i, card := range t.view.Hand {
		place := places[i]
		place.Y += p.Hand.H * drops[stance(card)]
		strip := place
		strip.H = min(place.H, p.Hand.Bottom()-place.Y)
		strip.CutTop(max(0, p.Hand.Y-place.Y), 0)
		if i+1 < len(places) {
			strip.W = min(place.W, places[i+1].X-place.X)
		}
		hand[i].Piece = felt.Card(card, place)
		hand[i].From = p.Seats[t.view.Dealer].Center()
		hand[i].Target = scene.Target{Rect: strip, Order: i + 1}
		if t.isCrowded(f, p) {
			hand[i].Target.Allowance = scene.Strip
		}
	}
	return hand
}

// fan returns the places of so many cards. Those that must overlap cover the large suit whole, not half of it.
func fan(p Places, count int) []ui.Rect {
	const (
		widestStrip = 0.58
		pastTheSuit = 0.95
	)
	room := p.Hand
	if p.CardWidth*(1+pastTheSuit*ui.MM(count-1)) > room.W {
		room = room.Middle(min(room.W, p.CardWidth*(1+widestStrip*ui.MM(count-1))), room.H)
	}
	return felt.Fan(room, count, p.CardWidth)
}

// isCrowded reports whether a full hand's strips are too narrow to trust one tap.
// It does not go by the cards that are left, so that a tap means the same all through a game.
func (t *Table) isCrowded(f *ui.Frame, p Places) bool {
	places := fan(p, t.fullHand)
	return places[1].X-places[0].X < f.Target
}

// Point lights the card as the next thing to tap.
func (h *Held) Point() {
	h.IsLit = true
	h.Target.Key = input.KeyEnter
}

// Draw draws it.
func (h *Held) Draw(f *ui.Frame) { f.Handle(h.Handle, h.Piece) }

// Offer returns the player's hand, in which a tap makes the move with that verb. Legal cards stand up, and the rest are dim.
func (t *Table) Offer(f *ui.Frame, p Places, verb string) []Held {
	legal := t.Seen().Moves()
	moveOf := func(card piece.Card) play.Move { return play.NewMove(verb, play.Code(card)) }
	isChoosing := len(legal) > 0 && legal[0].Verb() == verb
	isDim := func(card piece.Card) bool {
		return t.view.IsOut[t.view.Seat] || isChoosing && !slices.Contains(legal, moveOf(card))
	}
	hand := t.Hold(f, p, func(card piece.Card) Stance {
		switch {
		case card == t.lifted:
			return Lifted
		case isDim(card):
			return Resting
		}
		return Standing
	})
	for i, card := range t.view.Hand {
		held := &hand[i]
		move := moveOf(card)
		held.Do = func() { t.Play(move) }
		held.IsDim = isDim(card)
		if !slices.Contains(legal, move) {
			continue
		}
		held.Drops = []ui.Drop{{Rect: p.Middle, Do: held.Do}}
		if t.isCrowded(f, p) && card != t.lifted {
			held.Do = func() { t.lift(card) }
		}
		held.IsLit = card == t.lifted
		if move == t.Hint() || card == t.lifted && t.Hint() == "" {
			held.Point()
		}
	}
	return hand
}

func (t *Table) lift(card piece.Card) {
	t.lifted = card
	t.Picked(fmt.Sprintf("%s. Tap it again to play it.", words.Capital(card.String())))
}

// DrawHand draws some cards from left to right.
func DrawHand(f *ui.Frame, hand []Held) {
	for _, held := range hand {
		held.Draw(f)
	}
}

// HasLifted reports whether a card is waiting for its second tap.
func (t *Table) HasLifted() bool { return t.lifted != piece.Card{} }
