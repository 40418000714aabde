package pairings

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"headtable/internal/event/seating"
	"headtable/internal/event/tournament"
	"headtable/internal/slice"
	"headtable/internal/testing/must"
	"headtable/internal/testing/testsize"
	"headtable/scorers"
)

type contest struct {
	t       *testing.T
	setup   scorers.Setup
	entries []scorers.Entry
}

func newContest(t *testing.T, players int, rules scorers.Rules) *contest {
	names := slice.Map(scorers.UpTo(players), func(player int) string { return fmt.Sprint("P", player) })
	return &contest{t: t, setup: scorers.Setup{Scorer: tournament.Scorer, Players: names, Rules: rules}}
}

func (c *contest) match() *scorers.Match {
	m, err := scorers.Replay(c.setup, c.entries)
	must.Succeed(c.t, err)
	return m
}

// offer adds an entry, unless the scorer refuses it.
func (c *contest) offer(e scorers.Entry) error {
	c.entries = append(c.entries, e)
	refused := c.match().Lines[len(c.entries)-1].Refused
	if refused != nil {
		c.entries = c.entries[:len(c.entries)-1]
	}
	return refused
}

// play has the first side win at every table.
func (c *contest) play() seating.Seats {
	seats := Propose(c.match())
	if seats == nil {
		return nil
	}
	if err := c.offer(seating.Seated{Tables: seats}); err != nil {
		c.t.Fatalf("%v: %v", seats, err)
	}
	for table := range seats {
		must.Succeed(c.t, c.offer(tournament.Result{Table: scorers.Some(table), Winners: scorers.Some(0)}))
	}
	return seats
}

func TestProposalsSuitWhoeverIsHere(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 9))
	for range testsize.Pick(300, 30) {
		players := 4 + random.IntN(16)
		rules := scorers.Rules{
			"rounds": 8, "table": 2 + random.IntN(3),
			"format":   []string{"partners", "pairs", "singles"}[random.IntN(3)],
			"movement": []string{"schedule", "progressive"}[random.IntN(2)],
		}
		c := newContest(t, players, rules)
		_ = c.offer(seating.Stay{Player: scorers.Some(0), Table: scorers.Some(0)})
		for range 7 {
			who := scorers.Some(random.IntN(players))
			_ = c.offer([]scorers.Entry{scorers.Departure{Seat: who}, scorers.Departure{Seat: who}, seating.Release{Player: who}}[random.IntN(3)])
			before := c.match()
			here := headcount(before)
			seats := c.play()
			must.Equal(t, fmt.Sprint("the tables with ", rules), len(seats), here/tournament.ContestOf(before).SeatsAtTable)
			if table := seats.Find(0); seating.AttendanceOf(before).Fixed[0].Set && table.N != 0 {
				t.Fatalf("%v: someone who keeps table 0 was sent to %d", rules, table.N)
			}
		}
	}
}

// stir has someone arrive, leave, keep a table or give one up.
func (c *contest) stir(random *rand.Rand) {
	who := scorers.Some(random.IntN(len(c.setup.Players)))
	switch random.IntN(6) {
	case 0:
		latecomer := len(c.setup.Players)
		c.setup.Players = append(c.setup.Players, fmt.Sprint("P", latecomer))
		_ = c.offer(scorers.Arrival{Seat: scorers.Some(latecomer)})
	case 1:
		_ = c.offer(seating.Stay{Player: who, Table: scorers.Some(random.IntN(3))})
	case 2:
		_ = c.offer(seating.Release{Player: who})
	case 3:
		_ = c.offer(scorers.Arrival{Seat: who})
	default:
		_ = c.offer(scorers.Departure{Seat: who})
	}
}

// TestEveryProposalCanBePlayed makes many changes between two rounds, so that new pairs come from different tables.
func TestEveryProposalCanBePlayed(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 9))
	for range 150 {
		rules := scorers.Rules{
			"rounds": 8, "table": 2 + random.IntN(3),
			"format":   []string{"partners", "pairs", "singles"}[random.IntN(3)],
			"movement": []string{"schedule", "progressive"}[random.IntN(2)],
		}
		c := newContest(t, 4+random.IntN(12), rules)
		for range 6 {
			for range random.IntN(6) {
				c.stir(random)
			}
			before := c.match()
			seats := c.play()
			if here := headcount(before); len(seats) != here/tournament.ContestOf(before).SeatsAtTable {
				t.Fatalf("%v: %d are here, and seated %v", rules, here, seats)
			}
		}
	}
}

func headcount(m *scorers.Match) int {
	return len(slices.DeleteFunc(slices.Clone(seating.AttendanceOf(m).Here), func(isHere bool) bool { return !isHere }))
}

func TestPairsStayTogetherWhenOthersLeave(t *testing.T) {
	c := newContest(t, 10, scorers.Rules{"format": "pairs"})
	c.play()
	_ = c.offer(scorers.Departure{Seat: scorers.Some(0)})
	_ = c.offer(scorers.Departure{Seat: scorers.Some(7)})
	must.Equal(t, "the pairs", fmt.Sprint(pairsOf(c.match())), "[[1 6] [2 3] [4 5] [8 9]]")
}

func TestWinnersMoveUp(t *testing.T) {
	c := newContest(t, 12, scorers.Rules{"movement": "progressive"})
	first := c.play()
	second := c.play()
	for table, seats := range first {
		winner := seats[0]
		loser := seats[1]
		if second.Find(winner).N != (table+2)%3 || second.Find(loser).N != table {
			t.Errorf("%v became %v", first, second)
		}
	}
}

func TestNoMatchTwiceRunningWhileAnotherIsPossible(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 9))
	for range 200 {
		players := 6 + 2*random.IntN(4)
		c := newContest(t, players, scorers.Rules{"rounds": 9, "format": "pairs", "movement": []string{"schedule", "progressive"}[random.IntN(2)]})
		leavesAt := random.IntN(9)
		var before []string
		for round := range 9 {
			if round == leavesAt && players > 6 {
				pair := 2 * random.IntN(players/2)
				_ = c.offer(scorers.Departure{Seat: scorers.Some(pair)})
				_ = c.offer(scorers.Departure{Seat: scorers.Some(pair + 1)})
			}
			var matches []string
			for _, table := range c.play() {
				match := fmt.Sprint(slices.Sorted(slices.Values(table[:])))
				if slices.Contains(before, match) {
					t.Fatalf("%d players, %v: %s meet again in round %d", players, c.setup.Rules, match, round+1)
				}
				matches = append(matches, match)
			}
			before = matches
		}
	}
}
