package pairings

import (
	"reflect"
	"slices"
)

// A Field is a tournament as it stands between two rounds.
type Field struct {
	Format
	// Entrants counts everyone who has been in it, and Present lists those who are here now.
	Entrants int
	Present  []int
	// Kept holds the table that an entrant cannot leave.
	Kept map[int]int
	Past []Round
	// Rounds is how many there are to be.
	Rounds int
}

// Next seats the next round. It keeps to the [Plan] while the field has, and otherwise does the best that it can.
// It returns nil if there are too few for a table.
func (f Field) Next() Round {
	if len(f.Present) < f.Seats {
		return nil
	}
	h := newHistory(f.Format, f.Entrants, f.Past)
	if len(f.Present) == f.Entrants {
		plan := Plan(f.Format, f.Entrants, max(f.Rounds, h.rounds+1))
		isOnPlan := reflect.DeepEqual(h, newHistory(f.Format, f.Entrants, plan[:h.rounds]))
		if round := plan[h.rounds]; isOnPlan && f.moveTables(round) {
			return round
		}
	}
	round := h.next(f.Present, f.Kept)
	f.partRematches(round, h)
	return round
}

// moveTables brings whole tables to those who cannot move, and reports whether that suits them all.
func (f Field) moveTables(round Round) bool {
	f.eachAway(round, func(_, table, home int) { round[table], round[home] = round[home], round[table] })
	suitsAll := true
	f.eachAway(round, func(int, int, int) { suitsAll = false })
	return suitsAll
}

// eachAway calls do for everyone who is not at the table that they keep.
func (f Field) eachAway(round Round, do func(entrant, table, home int)) {
	for _, entrant := range f.Present {
		home, keepsOne := f.Kept[entrant]
		table := slices.IndexFunc(round, func(seated []int) bool { return slices.Contains(seated, entrant) })
		if keepsOne && home < len(round) && table >= 0 && table != home {
			do(entrant, table, home)
		}
	}
}

func (h *history) next(present []int, kept map[int]int) Round {
	random := seeded(h.rounds)
	round := h.freshRound(present, random)
	if round == nil {
		round = slices.Collect(slices.Chunk(h.playing(present, random), h.Seats))
	}
	improver{history: h, random: random, kept: kept}.improve(round)
	return round
}

// Progress seats the next round of a progressive tournament. The winners move up a table, or from the
// first to the last, and the rest stay. Winners holds those of each table in the last round.
func (f Field) Progress(winners [][]int) Round {
	if len(f.Past) == 0 || len(f.Present) < f.Seats {
		return f.Next()
	}
	last := f.Past[len(f.Past)-1]
	var order []int
	for table := range last {
		losers := Round{winners[table]}.Out(last[table])
		order = slices.Concat(order, losers, winners[(table+1)%len(last)])
	}
	h := newHistory(f.Format, f.Entrants, f.Past)
	order = substitute(order, h.playing(f.Present, seeded(h.rounds)))
	round := Round(slices.Collect(slices.Chunk(order, f.Seats)))

	// Someone who keeps a table stays at it, and another moves in their place.
	f.eachAway(round, func(entrant, table, home int) {
		canMove := func(other int) bool { return !f.keeps(other, home) }
		if seat := slices.IndexFunc(round[home], canMove); seat >= 0 {
			round[table][slices.Index(round[table], entrant)] = round[home][seat]
			round[home][seat] = entrant
		}
	})
	if f.HasPartners {
		for i, t := range round {
			seatings := [][]int{t, {t[0], t[1], t[3], t[2]}, {t[0], t[2], t[1], t[3]}}
			round[i] = slices.MinFunc(seatings, h.compare)
		}
	}
	f.partRematches(round, h)
	return round
}

// substitute gives the seats of those who are no longer playing to those who now are.
// A new pair may come from two tables, and so be in the order twice. It keeps the first of its seats.
func substitute(order, playing []int) (seated []int) {
	waiting := Round{order}.Out(playing)
	for _, entrant := range order {
		switch {
		case slices.Contains(playing, entrant) && !slices.Contains(seated, entrant):
			seated = append(seated, entrant)
		case len(waiting) > 0:
			seated = append(seated, waiting[0])
			waiting = waiting[1:]
		}
	}
	return append(seated, waiting...)
}
