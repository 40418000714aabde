package hearts

import (
	"errors"
	"fmt"
	"slices"

	"headtable/internal/piece"
	"headtable/internal/play"
)

// A view is all that one seat can see.
type view struct{ hand, trick, gone []piece.Card }

func isHeart(c piece.Card) bool { return c.Suit == 'H' }

// check says why a card may not be played.
func (v view) check(card piece.Card) error {
	following := ranking.Following(v.hand, v.trick)
	isFirstTrick := len(v.gone) == 0
	isLead := len(v.trick) == 0
	isFree := func(c piece.Card) bool { return points(c) == 0 }
	switch {
	case isFirstTrick && isLead && card != twoOfClubs:
		return errors.New("the 2 of clubs always leads the first trick")
	case !slices.Contains(following, card):
		return fmt.Errorf("you have %s, so you must play one", play.OneOf(v.trick[0].Suit))
	case isFirstTrick && !isFree(card) && slices.ContainsFunc(following, isFree):
		return errors.New("hearts and the queen of spades stay out of the first trick")
	case isLead && isHeart(card) && !slices.ContainsFunc(v.gone, isHeart) && len(play.Only(v.hand, isHeart)) < len(v.hand):
		return errors.New("nobody has played a heart yet, so you cannot lead one")
	}
	return nil
}

func (v view) inSuit(suit byte) []piece.Card {
	return play.Only(v.hand, func(c piece.Card) bool { return c.Suit == suit })
}

func (v view) queenIsOut() bool { return !slices.Contains(v.gone, queenOfSpades) }

// danger is how much a card is worth being rid of.
func (v view) danger(c piece.Card) float64 {
	height := float64(ranking.Height(c))
	switch {
	case c == queenOfSpades:
		return 100
	case c.Suit == 'S' && height > piece.Queen && v.queenIsOut():
		return 50 + height
	case c.Suit == 'S':
		return height - 6 // low spades guard against the queen
	case isHeart(c):
		return height + 2
	}
	return height + 3/float64(len(v.inSuit(c.Suit)))
}

func (v view) advisePass() play.Advice {
	var picks play.Picks
	left := v.hand
	for range toPass {
		card := left[play.Best(left, v.danger)]
		picks |= play.Pick(slices.Index(v.hand, card))
		left = play.Without(left, card)
	}
	return play.Advice{Move: play.Move{Verb: passVerb, N: int(picks)}, Picks: picks, Reason: "Pass these three. High cards take tricks, and tricks bring points."}
}

func (v view) adviseCard() (piece.Card, string) {
	legal := play.Only(v.hand, func(c piece.Card) bool { return v.check(c) == nil })
	switch {
	case len(legal) == 1:
		return legal[0], "It is the only one that you may."
	case len(v.trick) == 0:
		return legal[play.Best(legal, v.safetyAsLead)], "Someone else will probably have to take it."
	case legal[0].Suit != v.trick[0].Suit:
		return legal[play.Best(legal, v.danger)], "You cannot follow suit, so be rid of a risky card."
	}
	return v.follow(legal)
}

func (v view) follow(legal []piece.Card) (piece.Card, string) {
	winning := v.trick[ranking.Winner(v.trick)]
	losers := play.Only(legal, func(c piece.Card) bool { return !ranking.Beats(c, winning) })
	notQueen := play.Without(legal, queenOfSpades)
	isLast := len(v.trick) == 3
	switch {
	case slices.Contains(losers, queenOfSpades):
		return queenOfSpades, "A higher spade is there, so someone else gets her."
	case len(v.gone) == 0:
		return ranking.Highest(notQueen), "The first trick has no points, so a high card is safe."
	case isLast && points(v.trick...) == 0 && !isHeart(winning):
		return ranking.Highest(notQueen), "This trick has no points, so a high card is safe."
	case len(losers) > 0:
		return ranking.Highest(losers), "It is your highest that cannot take the trick."
	case isLast:
		return ranking.Highest(notQueen), "You must take this trick, so use a high card."
	}
	return ranking.Lowest(notQueen), "It is low, so someone may still beat it."
}

// safetyAsLead is high for a card that most of its suit's unseen cards would beat.
func (v view) safetyAsLead(c piece.Card) float64 {
	var higher, lower float64
	for rank := piece.Ace; rank <= piece.King; rank++ {
		switch other := (piece.Card{Rank: rank, Suit: c.Suit}); {
		case slices.Contains(v.hand, other) || slices.Contains(v.gone, other):
		case ranking.Beats(other, c):
			higher++
		default:
			lower++
		}
	}
	safety := higher / (higher + lower + 0.5)
	holdsRisk := slices.ContainsFunc(v.inSuit('S'), func(spade piece.Card) bool { return ranking.Height(spade) >= piece.Queen })
	switch {
	case c.Suit != 'S' || !v.queenIsOut():
		return safety
	case holdsRisk:
		return safety - 0.6 - v.danger(c)/100
	}
	return safety + 0.5 // it may force out the queen
}
