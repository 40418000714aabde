package play

import (
	"slices"
	"strings"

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

// Code writes a card as a move does: "JH", with ten as T.
func Code(card piece.Card) string {
	return strings.Replace(card.Index(), "10", "T", 1) + string(card.Suit)
}

// Codes is [Code] for several cards. It is never nil.
func Codes(cards []piece.Card) []string {
	codes := make([]string, len(cards))
	for i, card := range cards {
		codes[i] = Code(card)
	}
	return codes
}

// Card returns the first card that a move names, or the zero Card.
func (m Move) Card() piece.Card {
	for _, word := range m.Objects() {
		if card, err := piece.ParseCard(word); err == nil {
			return card
		}
	}
	return piece.Card{}
}

// CardMoves returns a move with one verb for each of some cards.
func CardMoves(verb string, cards []piece.Card) (moves []Move) {
	for _, card := range cards {
		moves = append(moves, NewMove(verb, Code(card)))
	}
	return moves
}

// Without returns a copy of some cards, less one.
func Without(cards []piece.Card, card piece.Card) []piece.Card {
	return slices.DeleteFunc(slices.Clone(cards), func(c piece.Card) bool { return c == card })
}

// Best returns the place of the first thing that is worth the most.
func Best[T any](things []T, worth func(T) float64) (best int) {
	var most float64
	for place, thing := range things {
		if w := worth(thing); place == 0 || w > most {
			best = place
			most = w
		}
	}
	return best
}
