package gin

import (
	"fmt"
	"slices"

	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/scorers"
	"headtable/scorers/cards"
)

// A view is all that one seat can see.
type view struct {
	hand, discards []piece.Card
	mustKeep       piece.Card
	limit          int
}

// adviseTaking takes the discard only if that makes a meld, or a knock.
func (v view) adviseTaking(otherwise play.Move, inWords string) play.Advice {
	card := top(v.discards)
	now := deadwood(v.hand)
	with := append(slices.Clip(v.hand), card)
	then := deadwood(with)
	switch {
	case then < now && isMelded(with, card):
		return play.Advice{Move: play.Move{Verb: takeVerb}, Reason: "Take the " + card.String() + ". It goes in a meld."}
	case then < now && then <= v.limit:
		return play.Advice{Move: play.Move{Verb: takeVerb}, Reason: "Take the " + card.String() + ". It is low enough to let you knock."}
	}
	return play.Advice{Move: otherwise, Reason: inWords + " The " + card.String() + " makes no meld."}
}

// isMelded reports whether a card is in a meld, once the hand is at its best.
func isMelded(hand []piece.Card, card piece.Card) bool {
	counted, _ := cards.CountGin(hand, nil) // they are different cards
	return slices.ContainsFunc(counted.Reasons, func(r scorers.Reason) bool {
		return r.Points == 0 && len(r.Cards) > 1 && slices.Contains(r.Cards, card)
	})
}

// promise counts the unseen cards that would make a meld of a card and one other.
func (v view) promise(card piece.Card) (ways int) {
	holds := func(rank int, suit byte) bool { return slices.Contains(v.hand, piece.Card{Rank: rank, Suit: suit}) }
	mayCome := func(rank int, suit byte) bool {
		return piece.Ace <= rank && rank <= piece.King && !holds(rank, suit) && !slices.Contains(v.discards, piece.Card{Rank: rank, Suit: suit})
	}
	isPaired := slices.ContainsFunc(v.hand, func(c piece.Card) bool { return c.Rank == card.Rank && c != card })
	for _, suit := range []byte(piece.Suits) {
		if isPaired && mayCome(card.Rank, suit) {
			ways++
		}
	}
	for _, steps := range [][2]int{{1, 2}, {2, 1}, {1, -1}, {-1, 1}, {-1, -2}, {-2, -1}} {
		if holds(card.Rank+steps[0], card.Suit) && mayCome(card.Rank+steps[1], card.Suit) {
			ways++
		}
	}
	return ways
}

func (v view) adviseDiscard() play.Advice {
	held := play.Without(v.hand, v.mustKeep)
	left := map[piece.Card]int{}
	for _, card := range held {
		left[card] = deadwood(play.Without(v.hand, card))
	}
	advice := func(verb string, card piece.Card, reason string) play.Advice {
		place := slices.Index(v.hand, card)
		return play.Advice{Move: play.Move{Verb: verb, N: place}, Picks: play.Pick(place), Reason: reason}
	}
	if card := held[play.Best(held, func(c piece.Card) float64 { return -float64(left[c]) })]; left[card] <= v.limit {
		return advice(knockVerb, card, fmt.Sprintf("Knock, and put down the %s. Your deadwood is only %d.", card.String(), left[card]))
	}
	const worthOfAWay = 1.6
	card := held[play.Best(held, func(c piece.Card) float64 { return -float64(left[c]) - worthOfAWay*float64(v.promise(c)) })]
	return advice(discardVerb, card, "Discard the "+card.String()+". It is deadwood, and the least likely to help.")
}
