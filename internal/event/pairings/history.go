// Package pairings says who sits with whom in each round of a tournament.
// It is pure: the same question always gets the same answer.
//
// It seats entrants, who count from 0. An entrant is a player, or a pair that stays together.
package pairings

import (
	"cmp"
	"slices"
)

// A Format is the shape of a table.
type Format struct {
	// Seats is the number of entrants at a table.
	Seats int
	// HasPartners means that of four, seats 0 and 2 play against 1 and 3.
	HasPartners bool
}

// The commonest formats.
var (
	Partners   = Format{Seats: 4, HasPartners: true}
	HeadToHead = Format{Seats: 2}
)

// A Round is the entrants at each table, in their seats.
type Round [][]int

// Out returns those of some entrants who have no seat.
func (r Round) Out(entrants []int) []int {
	seated := slices.Concat(r...)
	return slices.DeleteFunc(slices.Clone(entrants), func(e int) bool { return slices.Contains(seated, e) })
}

// Unpair returns a round of pairs as one of their players. Partners sit opposite.
func (r Round) Unpair(pairs [][]int) (players Round) {
	for _, table := range r {
		one := pairs[table[0]]
		other := pairs[table[1]]
		players = append(players, []int{one[0], other[0], one[1], other[1]})
	}
	return players
}

// A history counts who has met whom.
type history struct {
	Format
	rounds int
	// lastPlayed is the latest round in which each had a seat, counting from 1.
	played, lastPlayed []int
	// These are by two entrants. lastMet is the latest round in which they were opponents, counting from 1.
	partnered, opposed, lastMet [][]int
}

func newHistory(format Format, entrants int, past []Round) *history {
	grid := func() (rows [][]int) {
		for range entrants {
			rows = append(rows, make([]int, entrants))
		}
		return rows
	}
	h := &history{
		Format: format, played: make([]int, entrants), lastPlayed: make([]int, entrants),
		partnered: grid(), opposed: grid(), lastMet: grid(),
	}
	for _, round := range past {
		h.add(round)
	}
	return h
}

func (f Format) arePartners(seat, other int) bool { return f.HasPartners && seat%2 == other%2 }

func (h *history) add(round Round) {
	h.rounds++
	for _, table := range round {
		for seat, entrant := range table {
			h.played[entrant]++
			h.lastPlayed[entrant] = h.rounds
			for otherSeat, other := range table {
				switch {
				case other == entrant:
				case h.arePartners(seat, otherSeat):
					h.partnered[entrant][other]++
				default:
					h.opposed[entrant][other]++
					h.lastMet[entrant][other] = h.rounds
				}
			}
		}
	}
}

// These weigh what is wrong with a table. One of each is worse than all of those below it.
const (
	awayFromKeptTable = 1 << 40
	samePartner       = 1 << 30
	rematch           = 1 << 20
)

// cost says how much a table repeats what has gone before.
func (h *history) cost(table []int) (cost int64) {
	for seat, entrant := range table {
		for otherSeat, other := range table[:seat] {
			if h.arePartners(seat, otherSeat) {
				cost += samePartner * int64(h.partnered[entrant][other])
				continue
			}
			times := int64(h.opposed[entrant][other])
			cost += times * times
			if times > 0 && h.lastMet[entrant][other] == h.rounds {
				cost += rematch
			}
		}
	}
	return cost
}

func (h *history) compare(a, b []int) int { return cmp.Compare(h.cost(a), h.cost(b)) }
