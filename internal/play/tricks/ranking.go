package tricks

import (
	"cmp"
	"slices"
	"strings"

	"headtable/internal/piece"
	"headtable/internal/slice"
)

// A Ranking orders the cards in a game of tricks. Aces are high.
type Ranking struct {
	// Trump is 0 if there is none. With Bowers, the jacks of its color are the two best trumps.
	Trump  byte
	Bowers bool
}

// IsBower reports whether a card is one of those two jacks.
func (r Ranking) IsBower(c piece.Card) bool {
	return r.Bowers && r.Trump != 0 && c.Rank == piece.Jack && piece.IsRed(c.Suit) == piece.IsRed(r.Trump)
}

// Suit returns the suit that a card counts as.
func (r Ranking) Suit(c piece.Card) byte {
	if r.IsBower(c) {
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
	case r.IsBower(c) && c.Suit == r.Trump:
		return rightBower
	case r.IsBower(c):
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

// InSuit returns the cards that count as a suit.
func (r Ranking) InSuit(cards []piece.Card, suit byte) []piece.Card {
	return slice.Filter(cards, func(c piece.Card) bool { return r.Suit(c) == suit })
}

// Beating returns the cards that would take a trick from the one that is winning it.
func (r Ranking) Beating(cards []piece.Card, winning piece.Card) []piece.Card {
	return slice.Filter(cards, func(c piece.Card) bool { return r.Beats(c, winning) })
}

// Following returns the cards of a hand that may be played to a trick.
func (r Ranking) Following(hand, trick []piece.Card) []piece.Card {
	if len(trick) == 0 {
		return hand
	}
	if same := r.InSuit(hand, r.Suit(trick[0])); len(same) > 0 {
		return same
	}
	return hand
}

// Sort puts a hand in order of suit, and then from low to high.
func (r Ranking) Sort(hand []piece.Card) {
	slices.SortFunc(hand, func(a, b piece.Card) int {
		bySuit := strings.IndexByte(piece.Suits, r.Suit(a)) - strings.IndexByte(piece.Suits, r.Suit(b))
		return cmp.Or(bySuit, r.Height(a)-r.Height(b))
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
