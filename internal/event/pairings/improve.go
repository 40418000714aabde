package pairings

import "math/rand/v2"

// An improver tries changes of seat at random, and keeps each that does no harm.
type improver struct {
	*history
	random *rand.Rand
	// kept holds the table that an entrant cannot leave.
	kept map[int]int
	// keepsPairs lets partners move only together, since later rounds need the other pairings.
	keepsPairs bool
}

func (m improver) costAt(round Round, table int) int64 {
	cost := m.cost(round[table])
	for _, entrant := range round[table] {
		if home, keepsOne := m.kept[entrant]; keepsOne && home != table && home < len(round) {
			cost += awayFromKeptTable
		}
	}
	return cost
}

// improve stops early once nothing serious is wrong.
func (m improver) improve(round Round) {
	const (
		triesForTable = 100
		mostPasses    = 8
	)
	for range mostPasses {
		for range triesForTable * len(round) {
			m.tryExchange(round)
		}
		var cost int64
		for table := range round {
			cost += m.costAt(round, table)
		}
		if cost < rematch {
			return
		}
	}
}

func (m improver) tryExchange(round Round) {
	from := m.random.IntN(len(round))
	to := m.random.IntN(len(round))
	before := m.costAt(round, from) + m.costAt(round, to)
	if before == 0 {
		return
	}
	e := m.someExchange(from == to)
	e.make(round[from], round[to])
	if m.costAt(round, from)+m.costAt(round, to) > before {
		e.make(round[from], round[to])
	}
}

// An exchange swaps some seats of one table with some of another. Making it twice changes nothing.
type exchange struct {
	// Count seats are swapped, each a step on from the last.
	firstA, firstB, count, step int
}

func (e exchange) make(a, b []int) {
	for i := range e.count {
		seatA := (e.firstA + i*e.step) % len(a)
		seatB := (e.firstB + i*e.step) % len(b)
		a[seatA], b[seatB] = b[seatB], a[seatA]
	}
}

func (m improver) someExchange(isOneTable bool) exchange {
	const (
		wholeTables = iota
		twoPairs
		twoEntrants
		kinds
	)
	seatA := m.random.IntN(m.Seats)
	seatB := m.random.IntN(m.Seats)
	switch kind := m.random.IntN(kinds); {
	case kind == wholeTables && len(m.kept) > 0, m.keepsPairs && isOneTable:
		return exchange{count: m.Seats, step: 1}
	case m.HasPartners && !isOneTable && (kind == twoPairs || m.keepsPairs):
		return exchange{firstA: seatA, firstB: seatB, count: 2, step: 2}
	}
	return exchange{firstA: seatA, firstB: seatB, count: 1}
}
