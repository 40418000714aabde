package pairings

import (
	"math/rand/v2"
	"slices"

	"headtable/internal/slice"
)

// A pair is two partners, or in a game for two the opponents.
type pair [2]int

// circlePairs returns one round of a round robin, in which every two entrants are a pair once.
// With an odd number, each sits out once.
func circlePairs(entrants, round int) (pairs []pair) {
	rim := entrants - 1 + entrants%2
	if rim < entrants {
		pairs = append(pairs, pair{round % rim, rim})
	}
	for step := 1; step <= rim/2; step++ {
		pairs = append(pairs, pair{(round + step) % rim, (round + rim - step) % rim})
	}
	return pairs
}

// seatPairs puts pairs at tables, in the order given.
func (f Format) seatPairs(pairs []pair) (round Round) {
	for some := range slices.Chunk(pairs, f.Seats/2) {
		table := some[0][:]
		if f.HasPartners {
			table = []int{some[0][0], some[1][0], some[0][1], some[1][1]}
		}
		round = append(round, table)
	}
	return round
}

// playing chooses who has a seat. Whoever had none in the last round does.
// Of the rest, those who have played most sit out, and chance settles a tie.
func (h *history) playing(present []int, random *rand.Rand) []int {
	order := slices.Clone(present)
	random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	turn := func(entrant int) int {
		if h.lastPlayed[entrant] < h.rounds {
			return h.played[entrant] - h.rounds
		}
		return h.played[entrant]
	}
	slices.SortStableFunc(order, func(a, b int) int { return turn(a) - turn(b) })
	return order[:len(order)/h.Seats*h.Seats]
}

// freshRound looks for a round with no pair that there has been before. It returns nil if it finds none.
func (h *history) freshRound(present []int, random *rand.Rand) Round {
	const (
		tries    = 12
		patience = 200
	)
	if !h.HasPartners && h.Seats != 2 {
		return nil
	}
	search := pairSearch{met: h.opposed}
	if h.HasPartners {
		search.met = h.partnered
	}
	for range tries {
		search.stepsLeft = patience
		if search.match(h.playing(present, random)) {
			return h.seatPairs(search.pairs)
		}
	}
	return nil
}

type pairSearch struct {
	met       [][]int
	pairs     []pair
	stepsLeft int
}

// match pairs everyone off, starting with whoever has the fewest choices. It reports whether it could.
func (s *pairSearch) match(single []int) bool {
	s.stepsLeft--
	if len(single) == 0 || s.stepsLeft < 0 {
		return len(single) == 0
	}
	hardest := single[0]
	fewest := len(single)
	for _, entrant := range single {
		if choices := s.choices(entrant, single); choices < fewest {
			hardest = entrant
			fewest = choices
		}
	}
	for _, other := range single {
		if other == hardest || s.met[hardest][other] > 0 {
			continue
		}
		rest := slices.DeleteFunc(slices.Clone(single), func(e int) bool { return e == hardest || e == other })
		if s.match(rest) {
			s.pairs = append(s.pairs, pair{hardest, other})
			return true
		}
	}
	return false
}

func (s *pairSearch) choices(entrant int, among []int) int {
	return slice.Count(among, func(other int) bool { return other != entrant && s.met[entrant][other] == 0 })
}
