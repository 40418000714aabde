package gin

import (
	"context"

	"headtable/internal/play"
)

// The gentle player takes a card only for a meld, discards its highest deadwood, and knocks as soon as it can.
// It hates to break up a pair, and does not watch what the opponent does.
type gentle struct{}

func (gentle) Choose(_ context.Context, view play.View) play.Advice {
	v := view.(View)
	if move, isPlain := v.plainMove(); isPlain {
		return advise(v, move)
	}
	s := sightOf(v)
	if v.Phase != Discarding {
		card := setOf(top(v.Discards))
		with := (s.hand | card).sorted(1)
		makesMeld := card&with.melded() != 0 && with.deadwood < s.hand.deadwood()
		return advise(v, v.pileMove(makesMeld))
	}
	list := s.shortList()
	if knock := cardMove(Knock, list[0]); v.Allows(knock) {
		return advise(v, knock)
	}
	best := play.Best(list, func(card cardSet) float64 {
		const forAPair = 7
		cost := (s.hand &^ card).deadwood()
		if card&s.hand.ranksWith(2) != 0 {
			cost += forAPair
		}
		return -float64(cost)
	})
	return advise(v, cardMove(Discard, list[best]))
}
