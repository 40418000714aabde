package tournament_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"headtable/internal/event/seating"
	"headtable/internal/event/tournament"
	"headtable/internal/slice"
	"headtable/internal/testing/must"
	"headtable/internal/testing/testscore"
	"headtable/scorers"
)

func TestTournament(t *testing.T) {
	const seats = `{"seats":[[0,1,2,3]]} `
	one := scorers.Rules{"rounds": 1}
	testscore.Try(t, "tournament", testscore.Trials{
		"points":        {4, one, seats + `{"table":0,"points":[10,6]}`, "[1 0 1 0] won [0 2]"},
		"low wins":      {4, scorers.Rules{"low_wins": true}, seats + `{"table":0,"points":[10,6]}`, "[0 1 0 1]"},
		"a tie":         {4, one, seats + `{"table":0,"points":[6,6]}`, "[0 0 0 0] won [0 1 2 3]"},
		"singles":       {4, scorers.Rules{"format": "singles"}, `{"seats":[[0,1,null,null],[2,3,null,null]]} {"table":1,"winners":1}`, "[0 0 0 1]"},
		"called off":    {4, nil, `{"end":true}`, "[0 0 0 0] won []"},
		"no seats":      {4, nil, `{"table":0,"winners":0}`, "starts with its"},
		"two seats":     {4, nil, `{"seats":[[0,1,2,2]]}`, "has two seats"},
		"someone gone":  {5, nil, `{"leaves":3} ` + seats, "is not playing"},
		"too few sides": {4, nil, seats + `{"table":0,"points":[10]}`, "list of 2 numbers"},
	})
}

// duels writes rounds in which each pair is a table, and the first of them wins.
func duels(rounds ...[][2]int) string {
	var log strings.Builder
	for _, round := range rounds {
		tables := slice.Map(round, func(pair [2]int) string { return fmt.Sprintf("[%d,%d,null,null]", pair[0], pair[1]) })
		fmt.Fprintf(&log, `{"seats":[%s]}`, strings.Join(tables, ","))
		for table := range round {
			fmt.Fprintf(&log, `{"table":%d,"winners":0}`, table)
		}
	}
	return log.String()
}

func expectPlaces(t *testing.T, rules scorers.Rules, log string, want ...int) {
	t.Helper()
	m := testscore.Replay(t, "tournament", len(want), rules, testscore.Entries(t, "tournament", log)...)
	if got := m.Places(); !slices.Equal(got, want) || strings.Contains(testscore.Outcome(m), "skipped") {
		t.Errorf("under %v the places are %v, want %v: %s", rules, got, want, testscore.Outcome(m))
	}
}

func TestLeaverDoesNotWinOverSomeoneWhoWonMore(t *testing.T) {
	early := duels([][2]int{{0, 2}, {1, 3}, {4, 5}}, [][2]int{{0, 4}, {5, 1}, {3, 2}})
	late := duels([][2]int{{1, 2}, {3, 5}}, [][2]int{{1, 4}, {2, 5}})
	rules := scorers.Rules{"format": "singles", "rounds": 4}
	expectPlaces(t, rules, early+`{"leaves":0}`+late, 3, 1, 5, 2, 4, 6)
	expectPlaces(t, rules, early+late, 3, 1, 5, 2, 4, 6) // nobody noted that she had gone
}

func TestNobodyWhoWasAwayIsAheadOfSomeoneWhoWonMore(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	halves := func(r tournament.Record) int { return 2*r.Won + r.Tied }
	for range 300 {
		leavesAt := 1 + random.IntN(5)
		var entries []scorers.Entry
		for round := range 6 {
			order := random.Perm(7)
			if round == leavesAt {
				entries = append(entries, scorers.Departure{Seat: scorers.Some(0)})
			}
			if round >= leavesAt {
				order = slices.DeleteFunc(order, func(player int) bool { return player == 0 })
			}
			entries = append(entries,
				seating.Seated{Tables: seating.Seats{seating.Table(order[:4])}},
				tournament.Result{Table: scorers.Some(0), Points: scorers.Numbers{random.IntN(4), random.IntN(4)}})
		}
		m := testscore.Replay(t, "tournament", 7, scorers.Rules{"low_wins": random.IntN(2) == 0}, entries...)
		records := tournament.ContestOf(m).Records
		for player, record := range records {
			if halves(record) > halves(records[0]) && m.Places()[player] >= m.Places()[0] {
				t.Fatalf("%+v is placed %v", records, m.Places())
			}
		}
	}
}

func TestTotalPoints(t *testing.T) {
	const log = `{"seats":[[0,1,null,null],[2,3,null,null]]} {"table":0,"points":[%d,9]} {"table":1,"points":[10,8]} %s
		{"seats":[[4,1,null,null],[2,3,null,null]]} {"table":0,"points":[1,12]} {"table":1,"points":[10,9]}`
	rules := scorers.Rules{"format": "singles", "rank": "points"}
	expectPlaces(t, rules, fmt.Sprintf(log, 11, ""), 1, 2, 3, 4, 5) // sitting out scores her 11 again
	expectPlaces(t, rules, fmt.Sprintf(log, 11, `{"leaves":0}`), 4, 1, 2, 3, 5)
	rules["low_wins"] = true
	expectPlaces(t, rules, fmt.Sprintf(log, 6, `{"leaves":0}`), 3, 5, 4, 2, 1) // leaving scores the day's worst
}

func TestWhoBeatWhomBreaksATie(t *testing.T) {
	log := duels([][2]int{{1, 0}, {2, 3}}, [][2]int{{0, 2}, {3, 1}}, [][2]int{{0, 3}, {1, 2}})
	expectPlaces(t, scorers.Rules{"format": "singles"}, log, 2, 1, 3, 4)

	log = strings.NewReplacer(`"table":0,"winners":0`, `"table":0,"points":[10,9]`, `"table":1,"winners":0`, `"table":1,"points":[10,0]`).Replace(log)
	expectPlaces(t, scorers.Rules{"format": "singles"}, log, 1, 2, 3, 4)
	expectPlaces(t, scorers.Rules{"format": "singles", "tie_break": "head-to-head"}, log, 2, 1, 3, 4)
}

func TestSeasonPutsRareVisitorsLast(t *testing.T) {
	records := []tournament.Record{{Played: 6, Won: 6}, {Played: 24, Won: 12}, {Played: 12, Won: 9}}
	must.Equal(t, "the places", tournament.Places(records, nil, scorers.Rules{}), []int{3, 2, 1})
}

func TestSeatsChangeUntilATableHasAResult(t *testing.T) {
	const begun = `{"seats":[[0,1,2,3],[4,5,6,7]]} {"table":0,"winners":0} `
	testscore.Try(t, "tournament", testscore.Trials{
		"still playing": {9, nil, begun + `{"seats":[[0,1,2,3],[8,5,6,7]]} {"table":1,"winners":0}`, "[1 0 1 0 0 0 1 0 1]"},
		"reported":      {9, nil, begun + `{"seats":[[8,1,2,3],[4,5,6,7]]}`, "since it has a result"},
		"a table fewer": {9, nil, begun + `{"seats":[[0,1,2,3]]}`, "number of tables"},
	})
}
