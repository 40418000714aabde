package bunco_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"headtable/internal/event/bunco"
	"headtable/internal/event/seating"
	"headtable/internal/slice"
	"headtable/internal/testing/must"
	"headtable/internal/testing/testscore"
	"headtable/internal/testing/testsize"
	"headtable/scorers"
)

func evening(tb testing.TB, players int, rules scorers.Rules, entries ...scorers.Entry) (*scorers.Match, *bunco.Evening) {
	tb.Helper()
	names := slice.Map(scorers.UpTo(players), func(player int) string { return fmt.Sprint("P", player) })
	setup := scorers.Setup{Scorer: bunco.Scorer, Players: names, Rules: rules}
	m, err := scorers.Replay(setup, entries)
	must.Succeed(tb, err)
	return m, bunco.EveningOf(m)
}

func result(table, winners int) scorers.Entry {
	return bunco.Result{Table: scorers.Some(table), Winners: scorers.Some(winners)}
}

func company(tables seating.Seats) string {
	return slice.Text(tables, func(table seating.Table) string { return fmt.Sprint(slices.Sorted(slices.Values(table[:]))) })
}

func TestRotations(t *testing.T) {
	for rotation, want := range map[string]string{
		"drop":   "[0 2 4 6][5 7 8 10][1 3 9 11]",
		"ladder": "[0 2 4 6][1 3 8 10][5 7 9 11]",
		"none":   "[0 1 2 3][4 5 6 7][8 9 10 11]",
	} {
		_, e := evening(t, 12, scorers.Rules{"rotation": rotation}, result(0, 0), result(1, 0), result(2, 0))
		must.Equal(t, rotation, company(e.Tables), want)
	}
}

func TestFixedSeatNamesWhoMovesInstead(t *testing.T) {
	m, e := evening(t, 8, nil, seating.Stay{Player: scorers.Some(4)}, result(0, 0), result(1, 0))
	if company(e.Tables) != "[0 2 5 6][1 3 4 7]" || e.InPlaceOf[5] != scorers.Some(4) || m.Totals[4] != 1 {
		t.Errorf("tables %v, in place of %v, wins %v", e.Tables, e.InPlaceOf, m.Totals)
	}
}

func TestBuncoEntries(t *testing.T) {
	const (
		round = `{"table":0,"winners":0}`
		start = `{"bell":"start"}`
	)
	testscore.Try(t, "bunco", testscore.Trials{
		"never a seventh round": {4, nil, strings.Repeat(round, 7), "already over"},
		"a second set":          {4, scorers.Rules{"sets": 2}, strings.Repeat(round, 7), "[7 2 3 2]"},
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
	both := []scorers.Entry{bunco.Credit{Player: scorers.Some(1)}, bunco.Credit{Player: scorers.Some(6)}}
	if _, e := evening(t, 8, nil, both...); e.Buncos[1] != 1 || e.Buncos[6] != 1 || e.Die != scorers.Some(6) {
		t.Errorf("two Buncos: %v, die %v", e.Buncos, e.Die)
	}
	if _, e := evening(t, 8, nil, both[:1]...); e.Die != scorers.Some(1) {
		t.Errorf("after undoing one, the die is with %v", e.Die)
	}
}

func TestBuncoWaysOfPlaying(t *testing.T) {
	m := testscore.Replay(t, "bunco", 12, scorers.Rules{"rotation": "losers"},
		testscore.Entries(t, "bunco", `{"table":0,"winners":0}{"table":1,"winners":0}{"table":2,"winners":0}`)...)
	for player, want := range []int{0, 1, 0, 1, 1, 2, 1, 2, 2, 0, 2, 0} {
		must.Equal(t, fmt.Sprint("the table of player ", player), bunco.EveningOf(m).Tables.Find(player), scorers.Some(want))
	}
	const rolled = `{"bell":"start"}{"team":0,"points":2}{"team":1,"points":1}{"team":0,"wipeout":true}`
	m = testscore.Replay(t, "bunco", 4, scorers.Rules{"wipeout": true}, testscore.Entries(t, "bunco", `{"table":0,"winners":0}`+rolled)...)
	must.Equal(t, "the points after a wipeout", bunco.EveningOf(m).Head, [2]int{0, 1})
	testscore.Try(t, "bunco", testscore.Trials{"round 1": {4, scorers.Rules{"wipeout": true}, rolled, "are a Bunco"}, "no rule": {4, nil, rolled, "house rules"}})
}

func checkSeating(t *testing.T, e *bunco.Evening) {
	t.Helper()
	seats := make([]int, len(e.Here))
	for _, table := range e.Tables {
		for _, player := range table.Players() {
			seats[player]++
		}
		if len(table.Team(0)) == 0 || len(table.Team(1)) == 0 {
			t.Fatalf("a team of ghosts: %v", e.Tables)
		}
	}
	for player, n := range seats {
		if n > 1 || e.Phase == seating.Seating && n == 1 != e.Here[player] {
			t.Fatalf("player %d has %d seats: %v", player, n, e.Tables)
		}
	}
}

func partners(tables seating.Seats) (pairs []string) {
	for _, table := range tables {
		for team := range 2 {
			if players := table.Team(team); len(players) == 2 {
				pairs = append(pairs, fmt.Sprint(slices.Sorted(slices.Values(players))))
			}
		}
	}
	return pairs
}

func checkTallies(t *testing.T, m *scorers.Match) {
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
	for players := 4; players <= testsize.Pick(48, 13); players++ {
		for seed, rotation := range []string{"drop", "ladder", "none"} {
			t.Run(fmt.Sprint(players, rotation), func(t *testing.T) {
				playEvening(t, rand.New(rand.NewPCG(uint64(players), uint64(seed))), players, scorers.Rules{"rotation": rotation, "sets": 2})
			})
		}
	}
}

func playEvening(t *testing.T, random *rand.Rand, players int, rules scorers.Rules) {
	var entries []scorers.Entry
	m, e := evening(t, players, rules)
	add := func(entry scorers.Entry, newcomers int) {
		next, state := evening(t, players+newcomers, rules, append(slices.Clip(entries), entry)...)
		if err := next.Lines[len(entries)].Refused; err == nil {
			m = next
			e = state
			entries = append(entries, entry)
			players += newcomers
		} else if scorers.Is[seating.Seated](entry) || scorers.Is[bunco.Result](entry) || scorers.Is[seating.Bell](entry) {
			t.Fatal(err)
		}
		checkSeating(t, e)
	}
	upset := func() {
		player := scorers.Some(random.IntN(players))
		switch random.IntN(9) {
		case 0:
			add(scorers.Departure{Seat: player}, 0)
		case 1:
			if players < 48 {
				add(scorers.Arrival{Seat: scorers.Some(players)}, 1)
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
	entries[wrong.Entry] = result(wrong.Table, 1-wrong.Winners)
	corrected, after := evening(t, players, rules, entries...)
	checkTallies(t, corrected)
	if !slices.EqualFunc(e.Results, after.Results, func(a, b bunco.Outcome) bool { return a.Seats == b.Seats }) {
		t.Error("a correction after the bell changed who sat where")
	}
}
