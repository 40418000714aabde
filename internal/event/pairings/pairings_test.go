package pairings

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"headtable/internal/testing/must"
	"headtable/scorers"
)

func spread(numbers []int) int { return slices.Max(numbers) - slices.Min(numbers) }

func checkSeats(t *testing.T, format Format, round Round, present []int) {
	t.Helper()
	seated := slices.Concat(round...)
	isOdd := func(table []int) bool { return len(table) != format.Seats }
	if len(round) != len(present)/format.Seats || slices.ContainsFunc(round, isOdd) || len(round.Out(present)) != len(present)-len(seated) {
		t.Fatalf("%v does not seat %v", round, present)
	}
}

func TestFullSchedulesAreTrueWhistSchedules(t *testing.T) {
	for _, players := range []int{4, 5, 8, 9, 12, 13, 16, 17, 20, 21} {
		h := newHistory(Partners, players, Plan(Partners, players, players-1+players%2))
		for a := range players {
			for b := range a {
				if h.partnered[a][b] != 1 || h.opposed[a][b] != 2 {
					t.Fatalf("of %d, %d and %d are partners %d times and opponents %d", players, a, b, h.partnered[a][b], h.opposed[a][b])
				}
			}
		}
	}
}

func TestNoPartnerTwiceWhileThereAreOthers(t *testing.T) {
	for players := 4; players <= 48; players++ {
		rounds := players * (players - 1) / 2 / (players / 4 * 2)
		h := newHistory(Partners, players, nil)
		for _, round := range Plan(Partners, players, rounds) {
			checkSeats(t, Partners, round, scorers.UpTo(players))
			h.add(round)
			if spread(h.played) > 1 || slices.Max(slices.Concat(h.partnered...)) > 1 {
				t.Errorf("%d players, round %d of %d: they have played %v", players, h.rounds, rounds, h.played)
				break
			}
		}
	}
}

func TestByesStayEvenPastAFullSchedule(t *testing.T) {
	for _, format := range []Format{Partners, HeadToHead, {Seats: 3}, {Seats: 4}} {
		for _, players := range []int{5, 6, 7, 11, 25} {
			h := newHistory(format, players, nil)
			for _, round := range Plan(format, players, 2*players+3) {
				checkSeats(t, format, round, scorers.UpTo(players))
				h.add(round)
				if spread(h.played) > 1 {
					t.Fatalf("%+v for %d, round %d: they have played %v", format, players, h.rounds, h.played)
				}
			}
		}
	}
}

func TestEveryoneMeetsOnceHeadToHead(t *testing.T) {
	for entrants := 2; entrants <= 48; entrants++ {
		h := newHistory(HeadToHead, entrants, Plan(HeadToHead, entrants, entrants-1+entrants%2))
		for a := range entrants {
			if others := h.opposed[a][:a]; a > 0 && (slices.Min(others) != 1 || slices.Max(others) != 1) {
				t.Fatalf("of %d, %d meets the others %v times", entrants, a, others)
			}
		}
	}
}

func TestNextKeepsToThePlanAroundAKeptTable(t *testing.T) {
	f := Field{Format: Partners, Entrants: 12, Present: scorers.UpTo(12), Kept: map[int]int{3: 2}, Rounds: 11}
	for range f.Rounds {
		round := f.Next()
		if !slices.Contains(round[2], 3) {
			t.Fatal(round)
		}
		f.Past = append(f.Past, round)
	}
	h := newHistory(Partners, 12, f.Past)
	must.Equal(t, "the most meetings", slices.Max(slices.Concat(h.opposed...)), 2)
}

// TestComingsAndGoings has people arrive, leave and keep tables at random.
func TestComingsAndGoings(t *testing.T) {
	for seed := range 80 {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		format := []Format{Partners, HeadToHead, {Seats: 3}, {Seats: 4}}[seed%4]
		isProgressive := seed%8 >= 4
		f := Field{Format: format, Entrants: 14 + random.IntN(12), Kept: map[int]int{0: 1, 1: 1, 2: 0}, Rounds: 6}
		var winners [][]int
		for range f.Rounds {
			f.Present = slices.DeleteFunc(scorers.UpTo(f.Entrants), func(int) bool { return random.IntN(12) == 0 })
			round := f.Next()
			if isProgressive {
				round = f.Progress(winners)
			}
			checkSeats(t, format, round, f.Present)
			f.eachAway(round, func(entrant, table, _ int) { t.Fatalf("seed %d: %d was sent to table %d", seed, entrant, table) })
			h := newHistory(format, f.Entrants, f.Past)
			winners = nil
			for _, table := range round {
				isRepeat := format.HasPartners && h.cost(table) >= samePartner || format == HeadToHead && h.cost(table) >= rematch
				if isRepeat && !isProgressive && !slices.Contains(table, 0) {
					t.Fatalf("seed %d: %v is a repeat, after %v", seed, table, f.Past)
				}
				winners = append(winners, table[:1])
			}
			f.Past = append(f.Past, round)
		}
	}
}

func TestWinnersMoveUpAndChangePartners(t *testing.T) {
	f := Field{Format: Partners, Entrants: 12, Present: scorers.UpTo(12), Past: []Round{{{0, 1, 2, 3}, {4, 5, 6, 7}, {8, 9, 10, 11}}}}
	must.Equal(t, "the next round", fmt.Sprint(f.Progress([][]int{{0, 2}, {5, 7}, {8, 10}})), "[[1 3 5 7] [4 6 8 10] [9 11 0 2]]")
}

func BenchmarkPlan(b *testing.B) {
	for _, size := range [][2]int{{46, 12}, {46, 47}, {47, 49}, {48, 47}} {
		b.Run(fmt.Sprintf("%d-players-%d-rounds", size[0], size[1]), func(b *testing.B) {
			for b.Loop() {
				Plan(Partners, size[0], size[1])
			}
		})
	}
}

func TestNobodySitsOutTwiceRunning(t *testing.T) {
	for _, format := range []Format{Partners, HeadToHead, {Seats: 3}, {Seats: 4}} {
		for players := 4; players <= 19; players++ {
			var before []int
			for number, round := range Plan(format, players, players+3) {
				if again := round.Out(before); len(again) > 0 {
					t.Fatalf("%+v for %d: %v sit out again in round %d", format, players, again, number+1)
				}
				before = round.Out(scorers.UpTo(players))
			}
		}
	}
}
