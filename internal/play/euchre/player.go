package euchre

import (
	"context"
	"slices"

	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/play/tricks"
	"headtable/internal/slice"
)

// A player follows the rules of thumb that a club player knows.
type player struct{}

func (player) Choose(_ context.Context, view play.View) play.Advice {
	v := view.(View)
	switch v.Phase {
	case FirstRound, SecondRound:
		return v.adviseCall()
	case MakerChooses, DefenderChooses:
		return v.adviseCompany()
	case Discarding:
		return v.adviseDiscard()
	}
	legal := v.Following(v.Hand, v.Trick.Cards)
	switch {
	case len(legal) == 1:
		return tricks.Advise(legal[0], "It is your only choice.")
	case len(v.Trick.Cards) == 0:
		return tricks.Advise(v.lead())
	}
	return tricks.Advise(v.follow(legal))
}

func (v View) isTrump(c piece.Card) bool { return v.Suit(c) == v.Trump }

// outstanding returns the cards of a suit that the others may hold.
func (v View) outstanding(suit byte) []piece.Card {
	cards := play.Without(v.Unseen(deck()), v.Discarded)
	if v.Trump != v.Upcard.Suit {
		cards = play.Without(cards, v.Upcard)
	}
	return v.InSuit(cards, suit)
}

// isMaster reports whether nobody else can hold a higher card of its suit.
func (v View) isMaster(c piece.Card) bool { return len(v.Beating(v.outstanding(v.Suit(c)), c)) == 0 }

func (v View) lead() (piece.Card, string) {
	trumps := v.InSuit(v.Hand, v.Trump)
	others := slice.Filter(v.Hand, func(c piece.Card) bool { return !v.isTrump(c) })
	if len(others) == 0 {
		return v.Highest(trumps), "It is your best trump."
	}
	if len(trumps) > 0 && len(v.outstanding(v.Trump)) > 0 {
		best := v.Highest(trumps)
		isDrawing := !slices.ContainsFunc(v.Played(), v.isTrump)
		switch {
		case v.Maker == tricks.Across(v.Seat) && isDrawing:
			return best, "Your partner called."
		case TeamOf(v.Maker) == TeamOf(v.Seat) && v.isMaster(best):
			return best, "It is sure to win."
		case v.Maker == v.Seat && isDrawing && len(trumps) >= ToMakeIt:
			return v.Lowest(trumps), "It draws out trumps."
		}
	}
	if masters := slice.Filter(others, v.isMaster); len(masters) > 0 {
		return v.Highest(masters), "It is high in its suit."
	}
	if len(trumps) == 0 {
		return v.Lowest(others), "No card is sure to win."
	}
	return v.Lowest(others), "Save your trumps."
}

func (v View) follow(legal []piece.Card) (piece.Card, string) {
	winning := v.Winning()
	winners := v.Beating(legal, winning)
	isLast := v.IsLast(v.Seat)
	isPartners := v.Taker(v.Trick) == tricks.Across(v.Seat)
	switch {
	case isPartners && (isLast || len(winners) == 0 || v.isMaster(winning) || v.isTrump(winning)):
		return v.Lowest(legal), "Your partner is ahead."
	case len(winners) == 0:
		return v.Lowest(legal), "You cannot win this."
	case isLast:
		return v.Lowest(winners), "It is enough to win."
	case v.Suit(winners[0]) != v.Suit(v.Trick.Cards[0]):
		return v.Lowest(winners), "It trumps the trick."
	}
	return v.Highest(winners), "It is your best chance."
}
