package play

import (
	"cmp"
	"slices"
	"strings"

	"headtable/internal/piece"
)

// A Ranking orders the cards in a game of tricks. Aces are high.
type Ranking struct {
	// Trump is 0 if there is none. With Bowers, the jacks of its color are the two best trumps.
	Trump  byte
	Bowers bool
}

func (r Ranking) isBower(c piece.Card) bool {
	return r.Bowers && r.Trump != 0 && c.Rank == piece.Jack && piece.IsRed(c.Suit) == piece.IsRed(r.Trump)
}

// Suit returns the suit that a card counts as.
func (r Ranking) Suit(c piece.Card) byte {
	if r.isBower(c) {
		return r.Trump
	}
	return c.Suit
}

// Height returns a card's place within its suit, from 2 up.
func (r Ranking) Height(c piece.Card) int {
	const (
		ace        = piece.King + 1
		leftBower  = ace + 1
		rightBower = ace + 2
	)
	switch {
	case r.isBower(c) && c.Suit == r.Trump:
		return rightBower
	case r.isBower(c):
		return leftBower
	case c.Rank == piece.Ace:
		return ace
	}
	return c.Rank
}

// Beats reports whether a card takes the trick from the one that is winning it.
func (r Ranking) Beats(c, winning piece.Card) bool {
	if r.Suit(c) == r.Suit(winning) {
		return r.Height(c) > r.Height(winning)
	}
	return r.Suit(c) == r.Trump
}

// Winner returns the place of the card that is winning a trick.
func (r Ranking) Winner(trick []piece.Card) (winner int) {
	for place, card := range trick {
		if r.Beats(card, trick[winner]) {
			winner = place
		}
	}
	return winner
}

// Following returns the cards of a hand that may be played to a trick.
func (r Ranking) Following(hand, trick []piece.Card) []piece.Card {
	if len(trick) == 0 {
		return hand
	}
	if same := Only(hand, func(c piece.Card) bool { return r.Suit(c) == r.Suit(trick[0]) }); len(same) > 0 {
		return same
	}
	return hand
}

// Sort puts a hand in order of suit, and then from low to high.
func (r Ranking) Sort(hand []piece.Card) {
	slices.SortFunc(hand, func(a, b piece.Card) int {
		return cmp.Or(strings.IndexByte(piece.Suits, r.Suit(a))-strings.IndexByte(piece.Suits, r.Suit(b)), r.Height(a)-r.Height(b))
	})
}

// Lowest returns the lowest of some cards, with trumps above the rest.
func (r Ranking) Lowest(cards []piece.Card) piece.Card { return slices.MinFunc(cards, r.compare) }

// Highest is the opposite of Lowest.
func (r Ranking) Highest(cards []piece.Card) piece.Card { return slices.MaxFunc(cards, r.compare) }

func (r Ranking) compare(a, b piece.Card) int {
	switch {
	case (r.Suit(a) == r.Trump) == (r.Suit(b) == r.Trump):
		return r.Height(a) - r.Height(b)
	case r.Suit(a) == r.Trump:
		return 1
	}
	return -1
}

// A Trick is the cards played so far, and the seat of each.
type Trick struct {
	Cards []piece.Card
	Seats []int
}

// Add plays a card to it.
func (t *Trick) Add(seat int, card piece.Card) {
	t.Cards = append(t.Cards, card)
	t.Seats = append(t.Seats, seat)
}

// Taker returns the seat that is winning it.
func (t Trick) Taker(r Ranking) int { return t.Seats[r.Winner(t.Cards)] }

// Around returns the four seats in turn, from one of them.
func Around(first int) []int {
	return []int{first, LeftOf(first), LeftOf(first + 1), LeftOf(first + 2)}
}

// LeftOf returns the seat that plays after one of four.
func LeftOf(seat int) int { return (seat + 1) % 4 }
