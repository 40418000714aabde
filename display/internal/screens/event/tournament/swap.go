package tournament

import (
	"fmt"
	"slices"
	"strings"

	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/ui/board"
	"headtable/internal/event/pairings"
	"headtable/internal/event/seating"
)

// movers returns those who could change seats: each a player, or a fixed pair.
// A table that has a result, or a score of its own, stays as it is.
func (e *event) movers() (movers [][]int) {
	inPairs := e.Log().Rules["format"] == "pairs"
	for table := range e.seats() {
		o := e.outcomeAt(table)
		if _, keepsScore := e.gameAt(o); keepsScore || o.Winners != nil {
			continue
		}
		if inPairs {
			movers = append(movers, o.Sides...)
		} else {
			movers = slices.AppendSeq(movers, slices.Chunk(slices.Concat(o.Sides...), 1))
		}
	}
	out := e.sittingOut()
	for _, entrant := range pairings.EntrantsOf(e.Match()) {
		if !slices.ContainsFunc(entrant, func(player int) bool { return !slices.Contains(out, player) }) {
			movers = append(movers, entrant)
		}
	}
	return movers
}

func (e *event) swap() {
	movers := e.movers()
	if !slices.ContainsFunc(movers, e.isSeated) {
		dialog.Tell(e.club.Nav, "Not now", "Every table has a result, or is keeping its score here.")
		return
	}
	e.chooseMover("Who is to move?", movers, func(one []int) {
		others := slices.DeleteFunc(slices.Clone(movers), func(other []int) bool {
			return slices.Equal(other, one) || !e.isSeated(one) && !e.isSeated(other)
		})
		e.chooseMover(fmt.Sprintf("Swap %s with whom?", e.nameOf(one)), others, func(other []int) {
			e.Add("the change of seats", nil, seating.Seated{Tables: swapped(e.seats(), one, other)})
		})
	})
}

func (e *event) isSeated(players []int) bool { return e.seats().Find(players[0]).Set }

// nameOf names one player, or a side.
func (e *event) nameOf(players []int) string {
	return strings.Join(board.SideOf(e.BriefNames(), players...).Names, " & ")
}

// chooseMover offers them from A to Z.
func (e *event) chooseMover(title string, movers [][]int, chosen func(players []int)) {
	dialog.Choose(e.club.Nav, title, dialog.AToZ(dialog.Answers(movers, e.nameOf, chosen))...)
}

// swapped returns the seats with each of some players in the place of one of the others.
func swapped(seats seating.Seats, some, others []int) seating.Seats {
	seats = slices.Clone(seats)
	for table := range seats {
		for seat, player := range seats[table] {
			if at := slices.Index(some, player); at >= 0 {
				seats[table][seat] = others[at]
			}
			if at := slices.Index(others, player); at >= 0 {
				seats[table][seat] = some[at]
			}
		}
	}
	return seats
}
