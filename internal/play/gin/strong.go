package gin

import (
	"context"
	"slices"

	"headtable/internal/play"
	"headtable/internal/play/search"
	"headtable/internal/slice"
)

// The budgets are in hands played out for each plan that is weighed.
const (
	discardBudget = 200
	knockBudget   = 300
)

// The strong player narrows its choices by looking a few draws ahead, and then plays each out against hands that fit the opponent's play.
type strong struct{}

func (strong) Choose(ctx context.Context, view play.View) play.Advice {
	v := view.(View)
	if move, isPlain := v.plainMove(); isPlain {
		return advise(v, move)
	}
	s := sightOf(v)
	if v.Phase != Discarding {
		return advise(v, v.pileMove(newOutlook(&s).isWorthTaking(ctx, setOf(top(v.Discards)))))
	}
	list := s.shortList()
	switch least := (s.hand &^ list[0]).deadwood(); {
	case least == 0:
		return advise(v, cardMove(Knock, list[0]))
	case least > s.limit:
		return advise(v, cardMove(Discard, s.bestDiscard(ctx, list, stakesOf(v))))
	}
	best := s.bestEnding(ctx, list, stakesOf(v))
	if best.patience == 0 {
		return advise(v, cardMove(Knock, best.discard))
	}
	return advise(v, cardMove(Discard, best.discard))
}

// plainMove returns the move that any player would make without a thought, if there is one.
func (v View) plainMove() (_ play.Move, isPlain bool) {
	switch {
	case v.Phase == Refused:
		return Draw, true
	case v.Allows(BigGin):
		return BigGin, true
	}
	return "", false
}

func (v View) pileMove(takes bool) play.Move {
	switch {
	case takes:
		return Take
	case v.Phase == Offering:
		return Leave
	}
	return Draw
}

func cardMove(verb string, card cardSet) play.Move { return play.NewMove(verb, play.Code(card.card())) }

// trials returns a search of plans, by the chance that each wins the game.
func (s *sight) trials(budget int, at stakes) search.Search[world, plan] {
	return search.Search[world, plan]{
		Budget:  budget,
		Guess:   newGuesser(s).next,
		PlayOut: func(w world, p plan) float64 { return at.worth(w.playOut(p, s.limit, at)) },
	}
}

// bestDiscard chooses for a hand that cannot knock. The outlook is steadier than the trials and they see more, so both count.
func (s *sight) bestDiscard(ctx context.Context, list []cardSet, at stakes) cardSet {
	const closeCall = 1.5
	outlooks := newOutlook(s).worths(ctx, list)
	best := slices.Max(outlooks)
	var plans []plan
	var worths []float64
	for i, card := range list {
		if outlooks[i] >= best-closeCall {
			plans = append(plans, plan{discard: card})
			worths = append(worths, usualPoint*outlooks[i])
		}
	}
	if len(plans) > 1 {
		for i, worth := range s.trials(discardBudget*len(plans), at).Worths(ctx, plans) {
			worths[i] += worth
		}
	}
	return plans[slices.Index(worths, slices.Max(worths))].discard
}

// bestEnding chooses between knocking and playing on. It knocks unless playing on is clearly better.
func (s *sight) bestEnding(ctx context.Context, list []cardSet, at stakes) plan {
	const (
		mostDiscards = 3
		forKnocking  = usualPoint / 2
	)
	list = slice.Filter(list, func(card cardSet) bool { return (s.hand &^ card).deadwood() <= s.limit })
	plans := []plan{{discard: list[0]}}
	for _, card := range list[:min(len(list), mostDiscards)] {
		plans = append(plans, plan{card, 1}, plan{card, untilGin})
	}
	worths := s.trials(knockBudget*len(plans), at).Worths(ctx, plans)
	worths[0] += forKnocking
	return plans[slices.Index(worths, slices.Max(worths))]
}
