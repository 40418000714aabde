package pairings

import "slices"

// partRematches changes one seat at each table that is just as it was in the last round, if it can.
// Where partners change, the same four make another match.
func (f Field) partRematches(round Round, h *history) {
	if f.HasPartners || len(f.Past) == 0 {
		return
	}
	for table := range round {
		for seat := range round[table] {
			if f.isRematch(round[table]) {
				f.replace(round, table, seat, h)
			}
		}
	}
}

func (f Field) isRematch(table []int) bool {
	return slices.ContainsFunc(f.Past[len(f.Past)-1], func(before []int) bool { return len(Round{before}.Out(table)) == 0 })
}

// replace gives a seat to someone from the nearest table that can spare them, or else to someone who would sit out.
func (f Field) replace(round Round, table, seat int, h *history) {
	leaver := round[table][seat]
	for step := 1; step < len(round) && !f.keeps(leaver, table); step++ {
		next := (table + step) % len(round)
		if at := slices.IndexFunc(round[next], func(other int) bool { return !f.keeps(other, next) }); at >= 0 {
			round[table][seat] = round[next][at]
			round[next][at] = leaver
			return
		}
	}
	for _, other := range round.Out(f.Present) {
		home, keepsOne := f.Kept[other]
		canCome := !keepsOne || home == table || home >= len(round)
		if canCome && h.played[other] <= h.played[leaver] {
			round[table][seat] = other
			return
		}
	}
}

func (f Field) keeps(entrant, table int) bool {
	home, keepsOne := f.Kept[entrant]
	return keepsOne && home == table
}
