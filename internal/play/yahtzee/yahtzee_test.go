package yahtzee

import (
	"slices"
	"testing"

	"headtable/internal/play"
	"headtable/internal/play/cup"
	"headtable/internal/testing/arena"
	"headtable/scorers"
)

func followHints(t *testing.T, s *state) {
	t.Helper()
	for s.Turn() != play.Nobody {
		arena.Apply(t, s, Kind.Strong.Choose(t.Context(), s.View(s.Turn())).Move)
	}
}

var two = []string{"Ruth", "Walt"}

func TestAGentleGameForFourHasSixTurnsEach(t *testing.T) {
	s := arena.Begin[*state](t, Kind, play.Setup{Names: []string{"Ruth", "Walt", "Ann", "Cy"}, IsGentle: true})
	followHints(t, s)
	if s.turns != 4*faces || len(s.Score().Winners) == 0 {
		t.Errorf("it ended after %d turns, with winners %v", s.turns, s.Score().Winners)
	}
}

func TestKeptDiceStayInTheirPlaces(t *testing.T) {
	s := arena.Begin[*state](t, Kind, play.Setup{Names: two})
	arena.Apply(t, s, cup.Roll)
	kept := cup.Dice{s.dice[1], s.dice[3]}
	arena.Apply(t, s, Keeping(kept))
	if got := s.dice.Kept().Codes(); !slices.Equal(got, kept.Codes()) {
		t.Errorf("%v are kept, want %v", got, kept.Codes())
	}
	arena.Apply(t, s, cup.Roll)
	if _, err := s.Apply(cup.Roll); err == nil {
		t.Error("a fourth roll was allowed")
	}
}

func TestAForcedJokerIsOfferedOneBox(t *testing.T) {
	s := arena.Begin[*state](t, Kind, play.Setup{Names: two, Rules: scorers.Rules{"joker": "forced"}})
	rollFours := func() {
		arena.Apply(t, s, cup.Roll)
		for i := range s.dice {
			s.dice[i].Face = 4
		}
	}
	for range two {
		rollFours()
		arena.Apply(t, s, "score yahtzee")
	}
	rollFours()
	boxes := slices.DeleteFunc(s.Legal(), func(move play.Move) bool { return move.Verb() != Score })
	if !slices.Equal(boxes, []play.Move{"score fours"}) {
		t.Fatalf("the boxes are %v", boxes)
	}
	arena.Apply(t, s, boxes[0])
	if s.last.Box.Points != 20 || s.last.Bonus != 100 {
		t.Errorf("it scored %+v, want 20 and a bonus of 100", s.last)
	}
}
