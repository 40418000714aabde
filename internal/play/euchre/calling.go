package euchre

import (
	"fmt"
	"slices"

	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/play/tricks"
	"headtable/internal/slice"
	"headtable/internal/text/words"
)

// A hand's strength is the tricks that it can expect to take by itself. A partner is good for about one more.
const (
	enoughToOrder       = 2.05
	enoughToName        = 1.85
	enoughToGoAlone     = 3.3
	enoughToDefendAlone = 3.0

	sideAce  = 0.5
	sideKing = 0.15
	// eachVoid is for a suit that the hand lacks, if it has trumps to spare.
	eachVoid = 0.15
)

// trumpTricks is the worth of each trump, by its height: the 9, 10, queen, king, ace and the two bowers.
var trumpTricks = map[int]float64{9: 0.45, 10: 0.45, 12: 0.5, 13: 0.55, 14: 0.7, 15: 0.85, 16: 1}

func tricksIn(c piece.Card, r tricks.Ranking) float64 {
	switch {
	case r.Suit(c) == r.Trump:
		return trumpTricks[r.Height(c)]
	case c.Rank == piece.Ace:
		return sideAce
	case c.Rank == piece.King:
		return sideKing
	}
	return 0
}

func handStrength(hand []piece.Card, r tricks.Ranking) (strength float64) {
	for _, card := range hand {
		strength += tricksIn(card, r)
	}
	if len(r.InSuit(hand, r.Trump)) < 2 {
		return strength
	}
	for _, suit := range []byte(piece.Suits) {
		if len(r.InSuit(hand, suit)) == 0 {
			strength += eachVoid
		}
	}
	return strength
}

// spare returns the card that a hand of six will miss least.
func spare(hand []piece.Card, r tricks.Ranking) piece.Card {
	const perHeight = 0.001 // this only settles ties, in favor of the lower card
	return hand[play.Best(hand, func(c piece.Card) float64 {
		return handStrength(play.Without(hand, c), r) - perHeight*float64(r.Height(c))
	})]
}

// handWith returns the cards that the seat would play with, if a suit were trump.
func (v View) handWith(trump byte) []piece.Card {
	if trump != v.Upcard.Suit || v.Seat != v.Dealer {
		return v.Hand
	}
	hand := append(slices.Clone(v.Hand), v.Upcard)
	return play.Without(hand, spare(hand, withTrump(trump)))
}

// strength allows for the turned card, which helps the dealer's team.
func (v View) strength(trump byte) float64 {
	r := withTrump(trump)
	own := handStrength(v.handWith(trump), r)
	switch {
	case trump != v.Upcard.Suit || v.Seat == v.Dealer:
		return own
	case TeamOf(v.Seat) == TeamOf(v.Dealer):
		return own + tricksIn(v.Upcard, r)/2
	}
	return own - tricksIn(v.Upcard, r)/2
}

func (v View) adviseCall() play.Advice {
	suits := v.Callable()
	suit := suits[play.Best(suits, v.strength)]
	r := withTrump(suit)
	trumps := r.InSuit(v.handWith(suit), suit)
	hasBothBowers := len(slice.Filter(trumps, r.IsBower)) == 2
	needed := enoughToOrder
	if v.Phase == SecondRound {
		needed = enoughToName
	}
	isEnough := v.strength(suit) >= needed || hasBothBowers && len(trumps) >= ToMakeIt

	advice := play.Advice{Move: CallOf(suit)}
	name := piece.SuitName(suit)
	switch {
	case !isEnough && v.IsStuck():
		advice.Reason = fmt.Sprintf("You must call. Your best suit is %s.", name)
	case !isEnough:
		return play.Advice{Move: Pass, Reason: "Pass. Three tricks are not likely."}
	case hasBothBowers:
		advice.Reason = fmt.Sprintf("Call %s. You would hold both bowers.", name)
	default:
		advice.Reason = fmt.Sprintf("Call %s. You would hold %s.", name, words.Count(len(trumps), "trump"))
	}
	return advice
}

func (v View) adviseCompany() play.Advice {
	strength := handStrength(v.handWith(v.Trump), v.Ranking)
	switch {
	case v.Phase == MakerChooses && strength >= enoughToGoAlone:
		return play.Advice{Move: Alone, Reason: "Go alone. You may take all five tricks."}
	case v.Phase == DefenderChooses && strength >= enoughToDefendAlone:
		return play.Advice{Move: Alone, Reason: "Defend alone. You may take three tricks."}
	}
	return play.Advice{Move: Together, Reason: "Keep your partner. You may need the help."}
}

func (v View) adviseDiscard() play.Advice {
	card := spare(v.Hand, v.Ranking)
	reason := fmt.Sprintf("Put away the %s. You need it least.", card)
	return play.Advice{Move: play.NewMove(Discard, play.Code(card)), Reason: reason}
}
