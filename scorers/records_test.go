package scorers

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"headtable/internal/event/seating"
	"headtable/internal/event/tournament"
	"headtable/scorers/all"
)

// duels writes rounds in which each pair is a table, and the first of them wins.
func duels(rounds ...[][2]int) string {
	var log strings.Builder
	for _, round := range rounds {
		var tables []string
		for _, pair := range round {
			tables = append(tables, fmt.Sprintf("[%d,%d,null,null]", pair[0], pair[1]))
		}
		fmt.Fprintf(&log, `{"seats":[%s]}`, strings.Join(tables, ","))
		for table := range round {
			fmt.Fprintf(&log, `{"table":%d,"winners":0}`, table)
		}
	}
	return log.String()
}

func expectPlaces(t *testing.T, rules Rules, log string, want ...int) {
	t.Helper()
	m := replay(t, Tournament, len(want), rules, parseEntries(t, Tournament, log)...)
	if got := m.Places(); !slices.Equal(got, want) || strings.Contains(m.outcome(), "skipped") {
		t.Errorf("under %v the places are %v, want %v: %s", rules, got, want, m.outcome())
	}
}

func TestLeaverDoesNotWinOverSomeoneWhoWonMore(t *testing.T) {
	early := duels([][2]int{{0, 2}, {1, 3}, {4, 5}}, [][2]int{{0, 4}, {5, 1}, {3, 2}})
	late := duels([][2]int{{1, 2}, {3, 5}}, [][2]int{{1, 4}, {2, 5}})
	rules := Rules{"format": "singles", "rounds": 4}
	expectPlaces(t, rules, early+`{"leaves":0}`+late, 3, 1, 5, 2, 4, 6)
	expectPlaces(t, rules, early+late, 3, 1, 5, 2, 4, 6) // nobody noted that she had gone
}

func TestNobodyWhoWasAwayIsAheadOfSomeoneWhoWonMore(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		leavesAt := 1 + random.IntN(5)
		var entries []Entry
		for round := range 6 {
			order := random.Perm(7)
			if round == leavesAt {
				entries = append(entries, scorers.Departure{Seat: Some(0)})
			}
			if round >= leavesAt {
				order = slices.DeleteFunc(order, func(player int) bool { return player == 0 })
			}
			entries = append(entries,
				seating.Seated{Tables: Seats{Table(order[:4])}},
				scorers.Entry{Table: Some(0), Points: Each(random.IntN(4), random.IntN(4))})
		}
		m := replay(t, Tournament, 7, Rules{"low_wins": random.IntN(2) == 0}, entries...)
		records := tournament.ContestOf(m).Records
		for player, record := range records {
			if record.wins() > records[0].wins() && m.Places()[player] >= m.Places()[0] {
				t.Fatalf("%+v is placed %v", records, m.Places())
			}
		}
	}
}

func TestTotalPoints(t *testing.T) {
	const log = `{"seats":[[0,1,null,null],[2,3,null,null]]} {"table":0,"points":[%d,9]} {"table":1,"points":[10,8]} %s
		{"seats":[[4,1,null,null],[2,3,null,null]]} {"table":0,"points":[1,12]} {"table":1,"points":[10,9]}`
	rules := Rules{"format": "singles", "rank": "points"}
	expectPlaces(t, rules, fmt.Sprintf(log, 11, ""), 1, 2, 3, 4, 5) // sitting out scores her 11 again
	expectPlaces(t, rules, fmt.Sprintf(log, 11, `{"leaves":0}`), 4, 1, 2, 3, 5)
	rules["low_wins"] = true
	expectPlaces(t, rules, fmt.Sprintf(log, 6, `{"leaves":0}`), 3, 5, 4, 2, 1) // leaving scores the day's worst
}

func TestWhoBeatWhomBreaksATie(t *testing.T) {
	log := duels([][2]int{{1, 0}, {2, 3}}, [][2]int{{0, 2}, {3, 1}}, [][2]int{{0, 3}, {1, 2}})
	expectPlaces(t, Rules{"format": "singles"}, log, 2, 1, 3, 4)

	log = strings.NewReplacer(`"table":0,"winners":0`, `"table":0,"points":[10,9]`, `"table":1,"winners":0`, `"table":1,"points":[10,0]`).Replace(log)
	expectPlaces(t, Rules{"format": "singles"}, log, 1, 2, 3, 4)
	expectPlaces(t, Rules{"format": "singles", "tie_break": "head-to-head"}, log, 2, 1, 3, 4)
}

func TestSeasonPutsRareVisitorsLast(t *testing.T) {
	records := []Record{{Played: 6, Won: 6}, {Played: 24, Won: 12}, {Played: 12, Won: 9}}
	if got := Places(records, nil, Rules{}); !slices.Equal(got, []int{3, 2, 1}) {
		t.Error(got)
	}
}

func TestSeatsChangeUntilATableHasAResult(t *testing.T) {
	const begun = `{"seats":[[0,1,2,3],[4,5,6,7]]} {"table":0,"winners":0} `
	try(t, Tournament, map[string]trial{
		"still playing": {9, nil, begun + `{"seats":[[0,1,2,3],[8,5,6,7]]} {"table":1,"winners":0}`, "[1 0 1 0 0 0 1 0 1]"},
		"reported":      {9, nil, begun + `{"seats":[[8,1,2,3],[4,5,6,7]]}`, "since it has a result"},
		"a table fewer": {9, nil, begun + `{"seats":[[0,1,2,3]]}`, "number of tables"},
	})
}

func TestOddFinals(t *testing.T) {
	for id := range usualFinals {
		if Lookup(id) == nil {
			t.Errorf("there is no scorer for %s", id)
		}
	}
	for _, c := range []struct {
		game       string
		usual, odd int
	}{{"euchre", 13, 99}, {"euchre", 0, -4}, {"cribbage", 121, 211}, {"farkle", 10_450, 104_500}, {ScorePad, 90, 900}} {
		m := replay(t, c.game, 2, nil)
		if others := []int{40, 60}; m.IsOddFinal(c.usual, others) || !m.IsOddFinal(c.odd, others) {
			t.Errorf("%+v", c)
		}
	}
}

func TestSixPlayCribbageInPairs(t *testing.T) {
	setup := Setup{Scorer: all.Lookup("cribbage"), Players: names[:6], Teams: cribbage.UsualTeams(6)}
	m, err := Replay(setup, parseEntries(t, "cribbage", `{"player":4,"points":8} {"player":1,"points":2}`))
	if err != nil || m.outcome() != "[0 10 0]" {
		t.Error(m, err)
	}
}
