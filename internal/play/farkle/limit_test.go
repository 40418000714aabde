package farkle

import (
	"testing"

	"headtable/internal/play"
	"headtable/internal/testing/arena"
)

// The usual target and opening, in steps.
const (
	targetSteps  = 10_000 / step
	openingSteps = 500 / step
)

// releaseTurn returns the chance that the release's player banks each number of steps. A Farkle is 0.
// It will not stop short of least, and it always stops at toWin.
func releaseTurn(o *odds, least, toWin int) []float64 {
	const mostSteps = 4 * horizon
	banks := make([]float64, mostSteps)
	var rolling [mostSteps][AllDice + 1]float64
	rolling[0][AllDice] = 1
	for held := range mostSteps - horizon {
		for count, chance := range rolling[held] {
			banks[0] += chance * o[count].farkle
			for _, r := range o[count].rolls {
				var outcome *float64
				best := 0.0
				for _, k := range r.keeps {
					steps := held + k.steps
					toRoll, toBank := releaseWorths(steps*step, k.toRoll, toWin*step, steps < least)
					if toBank > best {
						best = toBank
						outcome = &banks[steps]
					}
					if toRoll > best {
						best = toRoll
						outcome = &rolling[steps][k.toRoll]
					}
				}
				*outcome += chance * r.chance
			}
		}
	}
	return banks
}

// A solution is the exact chance of beating the release's player with perfect play, by our total and theirs in steps.
type solution struct {
	*chart
	// holding is the chance that a lead of so many steps outlasts their last turn.
	holding          [2*horizon + 1]float64
	ourTurn, itsTurn [targetSteps + 1][targetSteps + 1]float64
}

func solve(c *chart) *solution {
	s := &solution{chart: c}
	for lead := range s.holding {
		s.holding[lead] = releaseTurn(c.odds, lead+1, lead+1)[0]
	}
	for theirs := targetSteps - 1; theirs >= 0; theirs-- {
		banks := releaseTurn(c.odds, leastToBank(theirs), targetSteps-theirs)
		for ours := targetSteps - 1; ours >= 0; ours-- {
			s.settle(ours, theirs, banks)
		}
	}
	return s
}

func leastToBank(total int) int {
	if total == 0 {
		return openingSteps
	}
	return 0
}

// settle works out one score from the higher ones. Two Farkles lead back to it, so it goes round until nothing changes.
func (s *solution) settle(ours, theirs int, banks []float64) {
	var ifTheyBank float64
	for steps := 1; steps < len(banks); steps++ {
		total := theirs + steps
		if total < targetSteps {
			ifTheyBank += banks[steps] * s.ourTurn[ours][total]
			continue
		}
		ifTheyBank += banks[steps] * (s.chanceOfGaining(total-ours) + s.chanceOfGaining(total-ours+1)) / 2
	}
	banked := func(steps int) float64 {
		switch {
		case steps == 0, steps < leastToBank(ours):
			return 0
		case ours+steps >= targetSteps:
			return s.holding[ours+steps-theirs]
		}
		return s.itsTurn[ours+steps][theirs]
	}
	const closeEnough = 2e-5
	chance := s.ourTurn[ours][theirs+1]
	for change := 1.0; max(change, -change) > closeEnough; chance += change {
		change = s.odds.plan(ifTheyBank+banks[0]*chance, banked)[0][AllDice] - chance
	}
	s.ourTurn[ours][theirs] = chance
	s.itsTurn[ours][theirs] = ifTheyBank + banks[0]*chance
}

func TestStrengthHasALimit(t *testing.T) {
	if arena.Games(1) < 1000 {
		t.Skip("it takes half a minute, so it runs only with HEADTABLE_GAMES=1000 or more")
	}
	s := solve(chartFor(arena.Begin[*state](t, Kind, play.Setup{}).Score().Rules))
	limit := (s.ourTurn[0][0] + s.itsTurn[0][0]) / 2
	t.Logf("perfect play against the release's player wins %.3f%%", 100*limit)
	if limit < 0.525 || limit >= 0.53 {
		t.Errorf("the limit is %v, want just under 53%%", limit)
	}
}
