package scorers

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"headtable/internal/event/bunco"
	"headtable/internal/event/seating"
	"headtable/scorers/all"
)

func evening(tb testing.TB, players int, rules Rules, entries ...Entry) (*Match, *Evening) {
	tb.Helper()
	setup := Setup{Scorer: all.Lookup(Bunco), Rules: rules}
	for player := range players {
		setup.Players = append(setup.Players, fmt.Sprint("P", player))
	}
	m, err := Replay(setup, entries)
	if err != nil {
		tb.Fatal(err)
	}
	return m, bunco.EveningOf(m)
}

func result(table, winners int) Entry {
	return scorers.Entry{Table: Some(table), Winners: Some(winners)}
}

func company(tables Seats) (text string) {
	for _, table := range tables {
		text += fmt.Sprint(slices.Sorted(slices.Values(table[:])))
	}
	return text
}

func TestRotations(t *testing.T) {
	for rotation, want := range map[string]string{
		"drop":   "[0 2 4 6][5 7 8 10][1 3 9 11]",
		"ladder": "[0 2 4 6][1 3 8 10][5 7 9 11]",
		"none":   "[0 1 2 3][4 5 6 7][8 9 10 11]",
	} {
		if _, e := evening(t, 12, Rules{"rotation": rotation}, result(0, 0), result(1, 0), result(2, 0)); company(e.Tables) != want {
			t.Errorf("%s: %v", rotation, e.Tables)
		}
	}
}

func TestFixedSeatNamesWhoMovesInstead(t *testing.T) {
	m, e := evening(t, 8, nil, seating.Stay{Player: Some(4)}, result(0, 0), result(1, 0))
	if company(e.Tables) != "[0 2 5 6][1 3 4 7]" || e.InPlaceOf[5] != Some(4) || m.Totals[4] != 1 {
		t.Errorf("tables %v, in place of %v, wins %v", e.Tables, e.InPlaceOf, m.Totals)
	}
}

func TestBuncoEntries(t *testing.T) {
	const (
		round = `{"table":0,"winners":0}`
		start = `{"bell":"start"}`
	)
	try(t, Bunco, map[string]trial{
		"never a seventh round": {4, nil, times(round, 7), "already over"},
		"a second set":          {4, Rules{"sets": 2}, times(round, 7), "[7 2 3 2]"},
		"Buncos break a tie":    {4, nil, round + `{"bunco":2}{"end":true}`, "[1 0 1 0] won [2]"},
		"two results":           {8, nil, round + round, "the head table already has a result"},
		"results missing":       {8, nil, start + `{"bell":"end"}` + round + start, "results missing"},
		"seats as played":       {5, nil, `{"seats":[[4,3,null,null],[0,1,2,null]]}` + round, "[0 0 0 0 1]"},
		"two ghosts":            {6, nil, `{"seats":[[0,null,1,null],[2,3,4,5]]}`, "two ghosts on one team"},
		"two seats":             {4, nil, `{"seats":[[0,1,2,2]]}`, "Cy has two seats"},
		"no seat":               {4, nil, `{"seats":[[0,1,2,null]]}`, "Di has no seat"},
		"a latecomer waits":     {5, nil, start + `{"arrives":4}` + round, "[1 0 1 0 0]"},
		"a leaver keeps wins":   {4, nil, round + `{"leaves":0}`, "[1 0 1 0]"},
		"no roll scores 3":      {4, nil, start + `{"team":0,"points":3}`, "no roll scores 3"},
	})
	both := []Entry{bunco.Credit{Player: Some(1)}, bunco.Credit{Player: Some(6)}}
	if _, e := evening(t, 8, nil, both...); e.Buncos[1] != 1 || e.Buncos[6] != 1 || e.Die != Some(6) {
		t.Errorf("two Buncos: %v, die %v", e.Buncos, e.Die)
	}
	if _, e := evening(t, 8, nil, both[:1]...); e.Die != Some(1) {
		t.Errorf("after undoing one, the die is with %v", e.Die)
	}
}

func checkSeating(t *testing.T, e *Evening) {
	t.Helper()
	seats := make([]int, len(e.Here))
	for _, table := range e.Tables {
		for _, player := range table.players() {
			seats[player]++
		}
		if len(table.Team(0)) == 0 || len(table.Team(1)) == 0 {
			t.Fatalf("a team of ghosts: %v", e.Tables)
		}
	}
	for player, n := range seats {
		if n > 1 || e.Phase == Seating && n == 1 != e.Here[player] {
			t.Fatalf("player %d has %d seats: %v", player, n, e.Tables)
		}
	}
}

func partners(tables Seats) (pairs []string) {
	for _, table := range tables {
		for team := range 2 {
			if players := table.Team(team); len(players) == 2 {
				pairs = append(pairs, fmt.Sprint(slices.Sorted(slices.Values(players))))
			}
		}
	}
	return pairs
}

func checkTallies(t *testing.T, m *Match) {
	t.Helper()
	e := bunco.EveningOf(m)
	wins := make([]int, len(m.Totals))
	losses := make([]int, len(m.Totals))
	for _, r := range e.Results {
		for _, player := range r.Seats.Team(r.Winners) {
			wins[player]++
		}
		for _, player := range r.Seats.Team(1 - r.Winners) {
			losses[player]++
		}
	}
	if !slices.Equal(wins, m.Totals) || !slices.Equal(losses, e.Losses) {
		t.Fatalf("wins %v and losses %v, but the results give %v and %v", m.Totals, e.Losses, wins, losses)
	}
}

// TestWholeEvenings plays two sets for every number of players and rotation,
// with people coming, going and keeping their tables, and then corrects a result.
func TestWholeEvenings(t *testing.T) {
	for players := 4; players <= 48; players++ {
		for seed, rotation := range []string{"drop", "ladder", "none"} {
			t.Run(fmt.Sprint(players, rotation), func(t *testing.T) {
				playEvening(t, rand.New(rand.NewPCG(uint64(players), uint64(seed))), players, Rules{"rotation": rotation, "sets": 2})
			})
		}
	}
}

func playEvening(t *testing.T, random *rand.Rand, players int, rules Rules) {
	var entries []Entry
	m, e := evening(t, players, rules)
	add := func(entry Entry, newcomers int) {
		next, state := evening(t, players+newcomers, rules, append(slices.Clip(entries), entry)...)
		if err := next.Lines[len(entries)].Refused; err == nil {
			m = next
			e = state
			entries = append(entries, entry)
			players += newcomers
		} else if entry.Seats != nil || entry.Winners.Set || entry.Bell != "" {
			t.Fatal(err)
		}
		checkSeating(t, e)
	}
	upset := func() {
		player := Some(random.IntN(players))
		switch random.IntN(9) {
		case 0:
			add(scorers.Departure{Seat: player}, 0)
		case 1:
			if players < 48 {
				add(scorers.Arrival{Seat: Some(players)}, 1)
			}
		case 2:
			add(seating.Stay{Player: player}, 0)
		case 3:
			add(bunco.Credit{Player: player}, 0)
		}
	}
	for !m.Finished {
		for player, fixed := range e.Fixed {
			// A fixed seat gives way only when too few are left to keep its table open.
			if fixed.Set && e.Tables.Find(player) != fixed && strings.Count(fmt.Sprint(e.Here), "true") > 2*len(e.Tables)+2 {
				t.Fatalf("player %d was moved from table %d: %v", player, fixed.N, e.Tables)
			}
		}
		for _, pair := range partners(e.Tables) {
			if slices.Contains(partners(e.Before), pair) {
				t.Fatalf("%s are partners again: %v then %v", pair, e.Before, e.Tables)
			}
		}
		upset()
		add(seating.Seated{Tables: e.Tables}, 0)
		add(seating.StartBell, 0)
		upset()
		for i, table := range random.Perm(len(e.Tables)) {
			if i == 1 {
				upset()
			}
			add(result(table, random.IntN(2)), 0)
		}
	}
	checkTallies(t, m)

	wrong := e.Results[random.IntN(len(e.Results))]
	entries[wrong.Entry].Winners.N = 1 - wrong.Winners
	corrected, after := evening(t, players, rules, entries...)
	checkTallies(t, corrected)
	if !slices.EqualFunc(e.Results, after.Results, func(a, b Result) bool { return a.Seats == b.Seats }) {
		t.Error("a correction after the bell changed who sat where")
	}
}
