package farkle

import (
	"testing"

	"headtable/internal/play"
	"headtable/internal/play/cup"
	"headtable/internal/testing/arena"
	"headtable/scorers"
)

// rolled returns a game in which some turns have been banked, and the first player has just rolled some faces.
func rolled(tb testing.TB, rules scorers.Rules, turns []int, faces ...int) *state {
	tb.Helper()
	s := arena.Begin[*state](tb, Kind, play.Setup{Rules: rules})
	for turn, points := range turns {
		s.Enter(scorers.Turn{Player: scorers.Some(turn % Kind.Seats), Points: scorers.Some(points)})
	}
	s.run = Run{Stage: Choosing}
	for place, face := range faces {
		s.run.Dice = append(s.run.Dice, cup.Die{Place: place, Face: face})
	}
	return s
}

func followHints(t *testing.T, s *state) {
	t.Helper()
	for s.Turn() != play.Nobody {
		if _, err := s.Apply(Kind.Strong.Choose(t.Context(), s.View(s.Turn())).Move); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAGentleGameHasFiveTurnsEach(t *testing.T) {
	s := arena.Begin[*state](t, Kind, play.Setup{IsGentle: true, Rules: scorers.Rules{"target": 5000}})
	followHints(t, s)
	if got := len(s.Score().Lines); got != 10 {
		t.Errorf("it had %d turns, want 10", got)
	}
}

func TestRefusals(t *testing.T) {
	s := rolled(t, nil, nil, 1, 2, 3, 3, 4, 6)
	for _, move := range []play.Move{"bank a1", "keep b2", "keep", "keep a5", cup.Roll} {
		if _, err := s.Apply(move); err == nil {
			t.Errorf("%q was allowed", move)
		}
	}
}

func TestHotDiceAreAllRolledAgain(t *testing.T) {
	s := rolled(t, nil, nil, 1, 2, 3, 4, 5, 6)
	if _, err := s.Apply(s.run.Dice.Move(cup.Keep)); err != nil {
		t.Fatal(err)
	}
	if len(s.run.Dice.Loose()) != AllDice || s.run.Points() != 1500 {
		t.Errorf("the run is %+v, want six loose dice and 1,500 points", s.run)
	}
}
