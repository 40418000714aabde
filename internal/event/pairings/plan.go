package pairings

import (
	"math/rand/v2"
	"slices"

	"headtable/scorers"
)

// MostRounds is the longest that a tournament can be.
const MostRounds = 100

func seeded(round int) *rand.Rand { return rand.New(rand.NewPCG(1, uint64(round))) }

// Plan returns the rounds for a field that stays the same throughout. It must fill at least one table.
func Plan(format Format, entrants, rounds int) (plan []Round) {
	isRegular := format == HeadToHead || format.HasPartners && entrants%format.Seats <= 1
	switch {
	case !isRegular:
		return search(format, entrants, rounds)
	case format.HasPartners && entrants <= mostInWhist:
		all := whist(entrants)
		for round := range rounds {
			plan = append(plan, all[round%len(all)])
		}
		return plan
	}
	h := newHistory(format, entrants, nil)
	for number := range rounds {
		round := format.seatPairs(circlePairs(entrants, number))
		if format.HasPartners {
			improver{history: h, random: seeded(number), keepsPairs: true}.improve(round)
		}
		h.add(round)
		plan = append(plan, round)
	}
	return plan
}

// search plans for a field that no pattern fits. It settles the partners first, and then who plays whom.
func search(format Format, entrants, rounds int) (plan []Round) {
	h := newHistory(format, entrants, nil)
	if format.HasPartners {
		plan = freshPartners(entrants, rounds)
	}
	for number, round := range plan {
		improver{history: h, random: seeded(number), keepsPairs: true}.improve(round)
		h.add(round)
	}
	for len(plan) < rounds {
		round := h.next(scorers.UpTo(entrants), nil)
		h.add(round)
		plan = append(plan, round)
	}
	return plan
}

// freshPartners returns as many of the rounds as it can find with nobody partnered twice.
// At a dead end it takes the last few back, and tries others.
func freshPartners(entrants, rounds int) (longest []Round) {
	const (
		patience     = 2000
		mostTakeBack = 6
	)
	pairsInAll := entrants * (entrants - 1) / 2
	pairsInRound := entrants / Partners.Seats * 2
	rounds = min(rounds, pairsInAll/pairsInRound)

	random := seeded(0)
	var plan []Round
	for deadEnds := 0; len(longest) < rounds && deadEnds < patience; deadEnds++ {
		kept := max(0, len(plan)-1-deadEnds%mostTakeBack)
		plan = slices.Clone(plan[:kept])
		h := newHistory(Partners, entrants, plan)
		for len(plan) < rounds {
			round := h.freshRound(scorers.UpTo(entrants), random)
			if round == nil {
				break
			}
			h.add(round)
			plan = append(plan, round)
		}
		if len(plan) > len(longest) {
			longest = plan
		}
	}
	return longest
}
