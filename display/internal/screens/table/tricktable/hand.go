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
	"headtable/internal/slice"
	"headtable/internal/text/words"
)

// A Stance is how high a card stands in the hand.
type Stance int

// The stances, from the lowest.
const (
	Sunk Stance = iota
	Standing
	Lifted
)

// drops says how far below the top of the hand a card is, as a share of its width.
var drops = [...]ui.MM{Sunk: 0.29, Standing: 0.12, Lifted: 0.02}

func (p *Places) drop(stance Stance) ui.MM {
	// The large cards of a short hand run off the panel, so they sink less to keep a face in view.
	const mostInRow = 0.22
	if p.IsFanned {
		return drops[stance]
	}
	return min(drops[stance], mostInRow)
}

// A Held is a card in the player's hand, as it is to be drawn.
type Held struct {
	ui.Piece
	ui.Handle
}

// Hold returns some cards along p.Hand, each a target that is as wide as what shows of it.
func (t *Table) Hold(f *ui.Frame, p Places, cards []piece.Card, stance func(piece.Card) Stance) []Held {
	stances := slice.Map(cards, stance)
	places := p.spread(cards, stances)
	hand := make([]Held, len(cards))
	for i, card := range cards {
		place := places[i]
		sag, angle := p.bend(place)
		place.Y += sag + p.CardWidth*p.drop(stances[i])
		strip := place
		strip.H = min(place.H, p.Hand.Bottom()-place.Y)
		if i+1 < len(places) {
			strip.W = min(place.W, places[i+1].X-place.X)
		}
		hand[i].Piece = felt.Card(card, place)
		hand[i].Angle = angle
		hand[i].From = p.Seats[t.view.Dealer].Center()
		hand[i].Target = scene.Target{Rect: strip, Order: slices.Index(t.view.Hand, card) + 1}
		if min(strip.W, strip.H) < f.Target {
			hand[i].Target.Allowance = scene.Strip
		}
	}
	return hand
}

// IsCrowded reports whether a full hand's strips are too narrow to trust one tap.
// It does not go by the cards that are left, so that a tap means the same all through a game.
func (t *Table) IsCrowded(f *ui.Frame, p Places) bool {
	if !p.IsFanned {
		return p.widestStep(t.fullHand) < f.Target
	}
	suits := len(piece.Suits)
	free := p.Hand.W - p.CardWidth*(1+ui.MM(suits-1)*apart)
	return free/ui.MM(t.fullHand-suits) < f.Target
}

// Point lights the card as the next thing to tap.
func (h *Held) Point() {
	h.IsLit = true
	h.Target.Key = input.KeyEnter
}

// Draw draws it.
func (h *Held) Draw(f *ui.Frame) { f.Handle(h.Handle, h.Piece) }

// Offer returns the player's hand, in which a tap makes the move with that verb. Legal cards stand up, and the rest sink.
// Where cards are crowded, a tap on one that is not lifted only lifts it.
func (t *Table) Offer(f *ui.Frame, p Places, verb string) []Held {
	legal := t.Seen().Moves()
	moveOf := func(card piece.Card) play.Move { return play.NewMove(verb, play.Code(card)) }
	isChoosing := len(legal) > 0 && legal[0].Verb() == verb
	isDim := func(card piece.Card) bool {
		return t.view.IsOut[t.view.Seat] || isChoosing && !slices.Contains(legal, moveOf(card))
	}
	isUp := func(card piece.Card) bool { return card == t.lifted || moveOf(card) == t.Hint() }
	hand := t.Hold(f, p, t.view.Hand, func(card piece.Card) Stance {
		switch {
		case isUp(card):
			return Lifted
		case isDim(card):
			return Sunk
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
		if t.IsCrowded(f, p) && !isUp(card) {
			held.Do = func() { t.lift(card) }
		}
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

// HasLifted reports whether a card is waiting for its second tap.
func (t *Table) HasLifted() bool { return t.lifted != piece.Card{} }
