package cribbage

import (
	"fmt"
	"slices"

	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/scorers/cards"
)

// A view is all that one seat needs of what it can see.
type view struct {
	hand, laid []piece.Card
	ownsCrib   bool
}

// average returns what four cards score over the starters that might come. One suit stands for each rank.
func (v view) average(kept []piece.Card) float64 {
	var total, starters int
	for rank := piece.Ace; rank <= piece.King; rank++ {
		unseen := play.Only(play.Deck(rank), func(c piece.Card) bool { return !slices.Contains(v.hand, c) })
		if len(unseen) > 0 {
			counted, _ := cards.CountCribbage(kept, unseen[rank%len(unseen)], false) // the five are different
			total += counted.Points * len(unseen)
			starters += len(unseen)
		}
	}
	return float64(total) / float64(starters)
}

// inCrib estimates what two cards add to a crib.
func inCrib(a, b piece.Card) (points float64) {
	if count([]piece.Card{a, b}) == 15 || a.Rank == b.Rank {
		points += 2
	}
	if apart := b.Rank - a.Rank; apart == 1 || apart == 2 {
		points += 1 / float64(apart)
	}
	for _, card := range []piece.Card{a, b} {
		if card.Rank == 5 {
			points += 2
		}
	}
	return points
}

func (v view) adviseGift() play.Advice {
	all := gifts()
	picks := all[play.Best(all, func(picks play.Picks) float64 {
		given, kept := play.Split(v.hand, picks)
		if v.ownsCrib {
			return v.average(kept) + inCrib(given[0], given[1])
		}
		return v.average(kept) - inCrib(given[0], given[1])
	})]
	_, kept := play.Split(v.hand, picks)
	reason := fmt.Sprintf("Give these two. The four that you keep should score about %.0f.", v.average(kept))
	return play.Advice{Move: play.Move{Verb: giveVerb, N: int(picks)}, Picks: picks, Reason: reason}
}

// risk returns what the next card would peg on average, if it were of any rank.
func risk(laid []piece.Card) (points float64) {
	for rank := piece.Ace; rank <= piece.King; rank++ {
		unseen := fitting(play.Only(play.Deck(rank), func(c piece.Card) bool { return !slices.Contains(laid, c) }), laid)
		if len(unseen) > 0 {
			reply, _ := pegged(append(slices.Clip(laid), unseen[0]))
			points += float64(reply*len(unseen)) / float64(len(play.Deck()))
		}
	}
	const cardsInHand = 2.5
	return points * cardsInHand
}

func (v view) adviseCard() play.Advice {
	held := fitting(v.hand, v.laid)
	if len(held) == 0 {
		return play.Advice{Move: play.Move{Verb: goVerb}, Reason: "Say “Go”. Each of your cards would pass 31."}
	}
	with := func(card piece.Card) []piece.Card { return append(slices.Clip(v.laid), card) }
	card := held[play.Best(held, func(card piece.Card) float64 {
		points, _ := pegged(with(card))
		const forSavingLowCards = 0.02
		return float64(points) - risk(with(card)) + forSavingLowCards*float64(card.Pips())
	})]
	reason := "It gives the kiosk little chance to score."
	if points, why := pegged(with(card)); points > 0 {
		reason = fmt.Sprintf("It pegs %d for %s.", points, why)
	} else if len(held) == 1 {
		reason = "It is the only one that you can."
	}
	return play.Advice{Move: play.Move{Verb: playVerb, N: slices.Index(v.hand, card)}, Reason: "Lay the " + card.String() + ". " + reason}
}
