package practice

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"headtable/internal/play"
	"headtable/internal/testing/testgames"
	"headtable/internal/testing/testsize"
	"headtable/scorers"
	"headtable/scorers/all"
)

var games = flag.Int("games", 120, "how many games of each kind to play")

// mostMoves is far more than any game that is getting somewhere has.
const mostMoves = 20_000

func start(tb testing.TB, kind Kind, seed uint64, house scorers.Rules) *Session {
	tb.Helper()
	s, err := Start(kind, seed, house, false)
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

// playOut has the player's side follow the hints. The other side plays at random, if it is given the luck to.
func playOut(tb testing.TB, s *Session, luck *rand.Rand) {
	tb.Helper()
	for moves := 0; !s.IsOver(); moves++ {
		var move play.Move
		if isOpponent := s.Score().SideOf(s.Turn()) != 0; isOpponent && luck != nil {
			legal := s.Legal()
			move = legal[luck.IntN(len(legal))]
		} else {
			move = s.Advise().Move
		}
		if err := s.record(move); err != nil || moves == mostMoves {
			tb.Fatalf("seed %d, move %d, %+v: %v", s.saved.Seed, moves, move, err)
		}
	}
}

func TestHintsBeatRandomPlay(t *testing.T) {
	testsize.Long(t, "it needs many games to tell skill from luck")
	for _, kind := range Kinds() {
		t.Run(kind.ID, func(t *testing.T) {
			t.Parallel()
			var wins, total int
			isAlone := false
			for seed := range uint64(*games) {
				s := start(t, kind, seed, nil)
				playOut(t, s, play.Luck(seed, -1))
				total += s.Score().Totals[0]
				isAlone = len(s.Score().Totals) == 1
				if slices.Equal(s.Score().Winners, []int{0}) {
					wins++
				}
			}
			average := float64(total) / float64(*games)
			t.Logf("%d games: the hints won %d, and averaged %.1f", *games, wins, average)
			if !isAlone && 4*wins < 3**games || kind.ID == "yahtzee" && average < 235 {
				t.Error("that is too weak")
			}
		})
	}
}

// offered returns every move that some taps on the table lead to, with those picks.
func offered(t play.Table) (moves []play.Move) {
	for _, action := range slices.Concat(t.Actions, t.Choices) {
		moves = append(moves, action.Move)
	}
	return moves
}

// checkTable fails if a button would be refused, or if the hint cannot be followed by tapping.
func checkTable(t *testing.T, s *Session, picks play.Picks) {
	t.Helper()
	legal := s.Legal()
	for _, move := range offered(s.Showing(picks)) {
		if !slices.Contains(legal, move) {
			t.Fatalf("the button for %+v would be refused", move)
		}
	}
	advice := s.Advise()
	table := s.Showing(advice.Picks)
	isSpot := slices.ContainsFunc(table.Hand, func(spot play.Spot) bool { return spot.Move == advice.Move })
	if !isSpot && !slices.Contains(offered(table), advice.Move) || advice.Reason == "" && advice.Move != play.Next {
		t.Fatalf("the hint %+v cannot be followed on %+v", advice, table)
	}
}

// checkRefusals tries every tap on the hand. One that is not legal must be explained, and change nothing.
func checkRefusals(t *testing.T, s *Session, picks play.Picks) {
	t.Helper()
	before := s.Showing(picks)
	legal := s.Legal()
	for _, spot := range before.Hand {
		if spot.Move.Verb == "" || slices.Contains(legal, spot.Move) {
			continue
		}
		if err := s.Play(spot.Move); err == nil || !reflect.DeepEqual(s.Showing(picks), before) {
			t.Fatalf("%+v is not legal, but: %v", spot.Move, err)
		}
	}
}

func TestAnyPlayUnderAnyHouseRules(t *testing.T) {
	for _, kind := range Kinds() {
		t.Run(kind.ID, func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(*games / 20) {
				luck := play.Luck(seed, -2)
				s := start(t, kind, seed, testgames.Setup(luck, all.Lookup(kind.ID)).Rules)
				for moves := 0; !s.IsOver(); moves++ {
					move := play.Next
					if !s.IsWaiting() {
						picks := play.Picks(luck.IntN(1 << len(s.Showing(0).Hand)))
						checkTable(t, s, picks)
						checkRefusals(t, s, picks)
						legal := s.Legal()
						move = []play.Move{s.Advise().Move, legal[luck.IntN(len(legal))]}[luck.IntN(5)/4]
					}
					if err := s.Play(move); err != nil || moves == mostMoves || s.News() == "" {
						t.Fatalf("seed %d, move %d, %+v: %v", seed, moves, move, err)
					}
				}
			}
		})
	}
}

func state(s *Session) string { return fmt.Sprint(s.Showing(0), s.News(), s.Score().Totals, s.Turn()) }

func TestRestartAndUndo(t *testing.T) {
	for _, kind := range Kinds() {
		s := start(t, kind, 7, nil)
		beforeChoice := state(s)
		for moves := 0; moves < 60 && !s.IsOver(); moves++ {
			move := s.Advise().Move
			if s.Turn() == play.You && move != play.Next {
				beforeChoice = state(s)
			}
			if err := s.record(move); err != nil {
				t.Fatal(err)
			}
			var saved Saved
			text, _ := json.Marshal(s.Saved())
			if err := json.Unmarshal(text, &saved); err != nil {
				t.Fatal(err)
			}
			if again, err := Resume(kind, saved); err != nil || state(again) != state(s) {
				t.Fatalf("%s came back otherwise: %v", kind.ID, err)
			}
			if got := state(s.Undone()); got != beforeChoice {
				t.Fatalf("%s: undone to %s, not %s", kind.ID, got, beforeChoice)
			}
		}
	}
}

func TestFirstGameIsWonByFollowingTheCoach(t *testing.T) {
	for _, kind := range Kinds() {
		s := start(t, kind, kind.Teaching, nil)
		playOut(t, s, nil)
		if !teaches(s) {
			t.Errorf("%s: %v", kind.ID, s.Score().Totals)
		}
	}
}

// teaches reports whether the player had the better of the first thing that was scored, and won.
func teaches(s *Session) bool {
	score := s.Score()
	first := score.Lines[0].Points
	switch {
	case s.Kind.ID == "klondike":
		return score.Totals[0] == 52
	case len(first) == 1:
		return score.Totals[0] <= 12
	case score.LowWins:
		return first[0].N == 0 && slices.Equal(score.Winners, []int{0})
	}
	return first[0].N > 0 && slices.Equal(score.Winners, []int{0})
}

func TestIllegalMovesAreExplained(t *testing.T) {
	for id, want := range map[string]string{
		"hearts": "so you must play one", "euchre": "so you must play one", "cribbage": "cannot pass 31",
		"dominoes": "The open ends are", "klondike": "can go on the", "concentration": "face up already",
	} {
		kind, _ := KindOf(id)
		s := start(t, kind, 1, nil)
		var said []string
		for !s.IsOver() {
			for _, spot := range s.Showing(s.Advise().Picks).Hand {
				if !s.IsWaiting() && spot.Move.Verb != "" && !slices.Contains(s.Legal(), spot.Move) {
					said = append(said, s.Play(spot.Move).Error())
				}
			}
			if err := s.record(s.Advise().Move); err != nil {
				t.Fatal(err)
			}
		}
		if !strings.Contains(strings.Join(said, "\n"), want) {
			t.Errorf("%s never said %q", id, want)
		}
	}
}

// BenchmarkMove reports the slowest of a game's moves, beside the average.
func BenchmarkMove(b *testing.B) {
	for _, kind := range Kinds() {
		b.Run(kind.ID, func(b *testing.B) {
			s := start(b, kind, 1, nil)
			var slowest time.Duration
			for b.Loop() {
				if s.IsOver() {
					s = start(b, kind, s.saved.Seed+1, nil)
				}
				began := time.Now()
				if err := s.record(s.Advise().Move); err != nil {
					b.Fatal(err)
				}
				s.Showing(0)
				slowest = max(slowest, time.Since(began))
			}
			b.ReportMetric(float64(slowest.Microseconds())/1000, "slowest-ms")
		})
	}
}
