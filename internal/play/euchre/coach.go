package euchre

import (
	"fmt"
	"slices"

	"headtable/internal/piece"
	"headtable/internal/play"
)

// A view is all that one seat can see.
type view struct {
	seat, dealer, maker int
	hand, gone          []piece.Card
	upcard              piece.Card
	ranking             play.Ranking
	trick               play.Trick
	// playing is how many are in the hand.
	playing int
}

// These are tricks that a hand can be expected to take by itself.
const (
	enoughToCall  = 2.4
	enoughForSolo = 4.0
)

// tricksIn estimates a card's share of a trick.
func tricksIn(c piece.Card, r play.Ranking) float64 {
	const ace = piece.King + 1
	switch height := r.Height(c); {
	case r.Suit(c) == r.Trump:
		return []float64{0.45, 0.45, 0, 0.5, 0.55, 0.7, 0.85, 1}[height-9]
	case height == ace:
		return 0.5
	case height == piece.King:
		return 0.15
	}
	return 0
}

func (v view) strength(trump byte) (tricks float64) {
	r := play.Ranking{Trump: trump, Bowers: true}
	hand := v.hand
	switch {
	case trump != v.upcard.Suit:
	case v.seat == v.dealer:
		hand = append(play.Without(hand, r.Lowest(hand)), v.upcard)
	case teamOf(v.seat) == teamOf(v.dealer):
		tricks += tricksIn(v.upcard, r) / 2
	default:
		tricks -= tricksIn(v.upcard, r) / 2
	}
	for _, card := range hand {
		tricks += tricksIn(card, r)
	}
	return tricks
}

func (v view) adviseCall(suits []byte) play.Advice {
	suit := suits[play.Best(suits, v.strength)]
	if v.strength(suit) < enoughToCall {
		return play.Advice{Move: play.Move{Verb: passVerb}, Reason: "Pass. Your cards are not likely to take three tricks."}
	}
	reason := fmt.Sprintf("Choose %s. With those as trumps, your team should take three tricks.", piece.SuitName(suit))
	if suit == v.upcard.Suit {
		reason = fmt.Sprintf("Say “Pick it up”. With %s as trumps, your team should take three tricks.", piece.SuitName(suit))
	}
	return play.Advice{Move: play.Move{Verb: callVerb, N: int(suit)}, Reason: reason}
}

func (v view) adviseCompany() play.Advice {
	if v.strength(v.ranking.Trump) >= enoughForSolo {
		return play.Advice{Move: play.Move{Verb: aloneVerb}, Reason: "Go alone. You may take all five tricks, for 4 points."}
	}
	return play.Advice{Move: play.Move{Verb: togetherVerb}, Reason: "Play with North. Going alone needs nearly all the best cards."}
}

func (v view) adviseBury() play.Advice {
	card := v.ranking.Lowest(v.hand)
	return play.Advice{Move: play.Move{Verb: buryVerb, N: slices.Index(v.hand, card)}, Reason: "Put away the " + card.String() + ". It is your weakest card."}
}

func (v view) isTrump(c piece.Card) bool { return v.ranking.Suit(c) == v.ranking.Trump }

// isMaster reports whether every higher card of its suit is gone, or in this hand.
func (v view) isMaster(c piece.Card) bool {
	return !slices.ContainsFunc(play.Deck(9, 10, piece.Jack, piece.Queen, piece.King, piece.Ace), func(other piece.Card) bool {
		isHigher := v.ranking.Suit(other) == v.ranking.Suit(c) && v.ranking.Beats(other, c)
		return isHigher && !slices.Contains(v.gone, other) && !slices.Contains(v.hand, other)
	})
}

func (v view) adviseCard() (piece.Card, string) {
	r := v.ranking
	legal := r.Following(v.hand, v.trick.Cards)
	if len(legal) == 1 {
		return legal[0], "It is the only one that you may."
	}
	if len(v.trick.Cards) == 0 {
		return v.lead()
	}
	winning := v.trick.Cards[r.Winner(v.trick.Cards)]
	winners := play.Only(legal, func(c piece.Card) bool { return r.Beats(c, winning) })
	isLast := len(v.trick.Cards) == v.playing-1
	partnerHasIt := teamOf(v.trick.Taker(r)) == teamOf(v.seat) && (isLast || v.isMaster(winning) || v.isTrump(winning))
	switch {
	case partnerHasIt:
		return r.Lowest(legal), "Your partner is winning, so save your good cards."
	case len(winners) == 0:
		return r.Lowest(legal), "You cannot win this trick, so give up your weakest."
	case isLast || r.Suit(winners[0]) != r.Suit(v.trick.Cards[0]):
		return r.Lowest(winners), "It is the lowest that goes ahead."
	}
	return r.Highest(winners), "Others play after you, so go high."
}

func (v view) lead() (piece.Card, string) {
	trumps := play.Only(v.hand, v.isTrump)
	others := play.Only(v.hand, func(c piece.Card) bool { return !v.isTrump(c) })
	masters := play.Only(others, v.isMaster)
	areMakers := teamOf(v.maker) == teamOf(v.seat)
	switch {
	case len(trumps) > 0 && (len(others) == 0 || areMakers && v.isMaster(v.ranking.Highest(trumps))):
		return v.ranking.Highest(trumps), "A high trump draws out the other team’s."
	case len(masters) > 0:
		return masters[0], "It is the best left in its suit."
	}
	return v.ranking.Lowest(others), "Lead low, and keep your trumps."
}
