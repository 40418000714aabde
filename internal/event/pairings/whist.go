package pairings

import (
	"slices"
	"sync"

	"headtable/internal/slice"
)

// mostInWhist is the largest field for which the search is quick.
const mostInWhist = 21

// A wheel turns one round into the next, by moving everyone on its rim a step.
// With a multiple of four players, one more stands at the hub and never moves.
type wheel struct {
	rim int
}

// Nine players have no whist schedule on a plain wheel, so theirs turns as a square of three by three.
const nine = 9

func (w wheel) turned(player, steps int) int {
	switch {
	case player == w.rim:
		return player
	case w.rim == nine:
		return (player/3+steps/3)%3*3 + (player+steps)%3
	}
	return (player + steps) % w.rim
}

// distance returns the same number for any two players that the wheel turns into each other.
func (w wheel) distance(a, b int) int {
	if a == w.rim || b == w.rim {
		return 0
	}
	for steps := 1; ; steps++ {
		if w.turned(a, steps) == b || w.turned(b, steps) == a {
			return steps
		}
	}
}

// A whistSearch looks for a first round in which each distance is between partners once,
// and between opponents twice. Turning that round then gives a true whist schedule.
type whistSearch struct {
	distances           [][]int
	partners, opponents []int
	isSeated            []bool
	round               Round
	tables              int
}

// whist returns a schedule in which everyone partners each other player once, and opposes them twice.
// The players must be a multiple of four, or one more.
func whist(players int) (rounds []Round) {
	w := wheel{rim: players - 1 + players%2}
	first := firstRound(w, players)
	for steps := range w.rim {
		var round Round
		for _, table := range first {
			turned := slice.Map(table, func(player int) int { return w.turned(player, steps) })
			round = append(round, turned)
		}
		rounds = append(rounds, round)
	}
	return rounds
}

// firstRounds holds what has been found, by the number of players. The largest searches are too slow to make every round.
var firstRounds sync.Map

func firstRound(w wheel, players int) Round {
	if found, isKnown := firstRounds.Load(players); isKnown {
		return found.(Round)
	}
	s := whistSearch{partners: make([]int, players), opponents: make([]int, players), isSeated: make([]bool, players), tables: players / 4}
	for a := range players {
		s.distances = append(s.distances, make([]int, players))
		for b := range a {
			s.distances[a][b] = w.distance(a, b)
			s.distances[b][a] = s.distances[a][b]
		}
	}
	s.isSeated[players-1] = players%2 == 1 // so they are the one to sit out
	s.seat(nil)
	firstRounds.Store(players, s.round)
	return s.round
}

// seat fills the rest of a table, and then the rest of the round. It reports whether that can be done.
func (s *whistSearch) seat(table []int) bool {
	if len(table) == Partners.Seats {
		s.round = append(s.round, slices.Clone(table))
		if len(s.round) == s.tables || s.seat(nil) {
			return true
		}
		s.round = s.round[:len(s.round)-1]
		return false
	}
	for player, isSeated := range s.isSeated {
		// Partners who change seats make the same table, so only one order is tried.
		if isSeated || len(table) == 3 && player < table[1] {
			continue
		}
		s.isSeated[player] = true
		if s.count(table, player, 1) && s.seat(append(table, player)) {
			return true
		}
		s.count(table, player, -1)
		s.isSeated[player] = false
		if len(table) == 0 {
			break // this player must sit somewhere, and one table is as good as another
		}
	}
	return false
}

// count adds or takes away a player's distances from the others at a table, and reports whether all are within bounds.
func (s *whistSearch) count(table []int, player, change int) (fits bool) {
	fits = true
	for seat, other := range table {
		distance := s.distances[player][other]
		if Partners.arePartners(seat, len(table)) {
			s.partners[distance] += change
		} else {
			s.opponents[distance] += change
		}
		fits = fits && s.partners[distance] <= 1 && s.opponents[distance] <= 2
	}
	return fits
}
