package play

import (
	"slices"

	"headtable/internal/piece"
)

// Deck returns every card with one of some ranks, or with any if none is given.
func Deck(ranks ...int) (deck []piece.Card) {
	for _, suit := range []byte(piece.Suits) {
		for rank := piece.Ace; rank <= piece.King; rank++ {
			if ranks == nil || slices.Contains(ranks, rank) {
				deck = append(deck, piece.Card{Rank: rank, Suit: suit})
			}
		}
	}
	return deck
}

// OneOf returns "a heart" and so on.
func OneOf(suit byte) string { return "a " + piece.SuitNoun(suit) }

// Without returns some cards less one.
func Without(cards []piece.Card, card piece.Card) []piece.Card {
	return slices.DeleteFunc(slices.Clone(cards), func(c piece.Card) bool { return c == card })
}

// Only returns the cards for which keep is true.
func Only(cards []piece.Card, keep func(piece.Card) bool) []piece.Card {
	return slices.DeleteFunc(slices.Clone(cards), func(c piece.Card) bool { return !keep(c) })
}
