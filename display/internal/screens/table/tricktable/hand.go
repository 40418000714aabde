package tricktable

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
var drops = [...]ui.MM{Sunk: 0.46, Standing: 0.15, Lifted: 0.03}

// A Held is a card in the player's hand, as it is to be drawn.
type Held struct {
	ui.Piece
	ui.Handle
}

// Hold returns some cards in a row along p.Hand, each a target that is as wide as what shows of it.
func (t *Table) Hold(f *ui.Frame, p Places, cards []piece.Card, stance func(piece.Card) Stance) []Held {
	places := fan(p, len(cards))
	stances := make([]Stance, len(cards))
	for i, card := range cards {
		stances[i] = stance(card)
	}
	uncover(places, p.Hand, stances)
	hand := make([]Held, len(places))
	for i, card := range cards {
		place := places[i]
		place.Y += p.CardWidth * drops[stances[i]]
		strip := place
		strip.H = min(place.H, p.Hand.Bottom()-place.Y)
		if i+1 < len(places) {
			strip.W = min(place.W, places[i+1].X-place.X)
		}
		hand[i].Piece = felt.Card(card, place)
		hand[i].From = p.Seats[t.view.Dealer].Center()
		hand[i].Target = scene.Target{Rect: strip, Order: slices.Index(t.view.Hand, card) + 1}
		if strip.W < f.Target {
			hand[i].Target.Allowance = scene.Strip
		}
	}
	return hand
}

// uncover shares out the width of a fan. A lifted card shows whole, and sunk cards close up so that the rest may too.
func uncover(places []ui.Rect, room ui.Rect, stances []Stance) {
	// These are in card widths.
	const (
		ringed = 1.12
		whole  = 1.03
	)
	if len(places) < 2 {
		return
	}
	width := places[0].W
	var lifted, sunk, others ui.MM
	// Nothing lies over the last card.
	for _, stance := range stances[:len(stances)-1] {
		switch stance {
		case Lifted:
			lifted++
		case Sunk:
			sunk++
		default:
			others++
		}
	}
	fixed := width + lifted*width*ringed
	free := room.W - fixed
	even := min(places[1].X-places[0].X, free/max(1, sunk+others))
	step := even
	if slices.Contains(stances, Sunk) {
		leastStrip := width * picture.CardLeftStrip
		step = max(even, min(width*whole, (free-sunk*leastStrip)/max(1, others)))
	}
	step = tidy(step, width)
	sunkStep := tidy(min(even, (free-others*step)/max(1, sunk)), width)
	steps := [...]ui.MM{Sunk: sunkStep, Standing: step, Lifted: width * ringed}
	x := room.Middle(fixed+others*step+sunk*sunkStep, room.H).X
	for i, stance := range stances {
		places[i].X = x
		x += steps[stance]
	}
}

// Between these steps, in card widths, a neighbor would cut a card's corner suit in two.
const (
	widestStrip = 0.8
	nearlyApart = 0.95
)

// tidy closes up a step that would do so.
func tidy(step, width ui.MM) ui.MM {
	if step < width*nearlyApart {
		return min(step, width*widestStrip)
	}
	return step
}

// fan returns the places of so many cards. They stand apart, or else overlap by enough to look meant.
func fan(p Places, count int) []ui.Rect {
	room := p.Hand
	if p.CardWidth*(1+nearlyApart*ui.MM(count-1)) > room.W {
		room = room.Middle(min(room.W, p.CardWidth*(1+widestStrip*ui.MM(count-1))), room.H)
	}
	return felt.Fan(room, count, p.CardWidth)
}

// IsCrowded reports whether a full hand's strips are too narrow to trust one tap.
// It does not go by the cards that are left, so that a tap means the same all through a game.
func (t *Table) IsCrowded(f *ui.Frame, p Places) bool {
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
		held.IsFaint = true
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
