package pairings

import (
	"slices"

	"headtable/internal/event/seating"
	"headtable/internal/event/tournament"
	"headtable/internal/slice"
	"headtable/scorers"
)

// Propose returns the seats for a tournament's next round, or nil if too few are here to fill a table.
func Propose(m *scorers.Match) (seats seating.Seats) {
	entrants := EntrantsOf(m)
	field, winners := fieldOf(m, entrants)
	var round Round
	if m.Rules["movement"] == "progressive" {
		round = field.Progress(winners)
	} else {
		round = field.Next()
	}
	if m.Rules["format"] == "pairs" {
		round = round.Unpair(entrants)
	}
	return slice.Map(round, seating.TableOf)
}

// EntrantsOf returns the players who make up each entrant.
func EntrantsOf(m *scorers.Match) [][]int {
	if m.Rules["format"] == "pairs" {
		return pairsOf(m)
	}
	return slices.Collect(slices.Chunk(scorers.UpTo(len(m.Players)), 1))
}

// pairsOf keeps together those who last played together, then those who were entered together, and pairs off the rest.
func pairsOf(m *scorers.Match) (pairs [][]int) {
	isFree := slices.Clone(seating.AttendanceOf(m).Here)
	join := func(pair []int) {
		if len(pair) == 2 && isFree[pair[0]] && isFree[pair[1]] {
			isFree[pair[0]] = false
			isFree[pair[1]] = false
			pairs = append(pairs, pair)
		}
	}
	for _, table := range tournament.ContestOf(m).Tables {
		join(table.Team(0))
		join(table.Team(1))
	}
	for _, outcome := range slices.Backward(tournament.ContestOf(m).Outcomes) {
		join(outcome.Sides[0])
		join(outcome.Sides[1])
	}
	everyone := scorers.UpTo(len(m.Players))
	for pair := range slices.Chunk(everyone, 2) {
		join(pair)
	}
	rest := scorers.IndexesOf(isFree, true)
	for pair := range slices.Chunk(rest, 2) {
		join(pair)
	}
	slices.SortFunc(pairs, slices.Compare)
	return pairs
}

// fieldOf also returns the winners at each table of the field's last round.
func fieldOf(m *scorers.Match, entrants [][]int) (field Field, winners [][]int) {
	contest := tournament.ContestOf(m)
	field = Field{Format: formatOf(m), Entrants: len(entrants), Kept: map[int]int{}, Rounds: m.Rules.Number("rounds")}
	for entrant, players := range entrants {
		if seating.AttendanceOf(m).Here[players[0]] {
			field.Present = append(field.Present, entrant)
		}
		for _, player := range players {
			if kept := seating.AttendanceOf(m).Fixed[player]; kept.Set {
				field.Kept[entrant] = kept.N
			}
		}
	}
	for number, tables := range contest.Past {
		var round Round
		winners = nil
		for t, table := range tables {
			// A table is left out if one of its pairs has gone home.
			if seated := entrantsAmong(entrants, table[:]); len(seated) == field.Seats {
				round = append(round, seated)
				winners = append(winners, entrantsAmong(entrants, movers(contest, number, t)))
			}
		}
		field.Past = append(field.Past, round)
	}
	return field, winners
}

func formatOf(m *scorers.Match) Format {
	switch m.Rules["format"] {
	case "partners":
		return Partners
	case "pairs":
		return HeadToHead
	}
	return Format{Seats: tournament.ContestOf(m).SeatsAtTable}
}

// entrantsAmong returns the entrants that some players belong to, each once.
func entrantsAmong(entrants [][]int, players []int) (found []int) {
	for _, player := range players {
		entrant := slices.IndexFunc(entrants, func(members []int) bool { return slices.Contains(members, player) })
		if entrant >= 0 && !slices.Contains(found, entrant) {
			found = append(found, entrant)
		}
	}
	return found
}

// movers returns the players who won at a table. After a tie, the first of the tied sides moves.
func movers(contest *tournament.Contest, round, table int) []int {
	at := slices.IndexFunc(contest.Outcomes, func(o tournament.Outcome) bool { return o.Round == round && o.Table == table })
	outcome := contest.Outcomes[at]
	return outcome.Sides[outcome.Winners[0]]
}
