package concentration

import (
	"slices"
	"testing"

	"headtable/internal/play"
	"headtable/internal/testing/arena"
	"headtable/scorers"
)

// threePairs returns a game whose ranks are 1, 1, 2, 2, 3, 3, after some places have been turned.
func threePairs(t *testing.T, names []string, places ...int) *state {
	t.Helper()
	s := arena.Begin[*state](t, Kind, play.Setup{Names: names, Options: scorers.Rules{"pairs": 3}})
	for place := range s.cards {
		s.cards[place].Rank = 1 + place/inAPair
	}
	for _, place := range places {
		if _, err := s.Apply(TurnMove(place)); err != nil {
			t.Fatal(err)
		}
	}
	return s
}

func TestTheNextCardTurnsAMissBack(t *testing.T) {
	if s := threePairs(t, []string{"Ann"}, 0, 2, 4); !slices.Equal(s.up, []int{4}) {
		t.Errorf("face up: %v", s.up)
	}
}

func TestAloneTheScoreIsTheTurns(t *testing.T) {
	score := threePairs(t, []string{"Ann"}, 0, 2, 0, 1, 2, 3, 4, 5).Score()
	if !slices.Equal(score.Totals, []int{4}) || !slices.Equal(score.Winners, []int{0}) {
		t.Errorf("totals %v, winners %v", score.Totals, score.Winners)
	}
}

func TestAPairKeepsTheTurnAndAMissPassesIt(t *testing.T) {
	score := threePairs(t, []string{"Ann", "Ben", "Cy"}, 0, 1, 2, 4, 2, 3, 4, 5).Score()
	if !slices.Equal(score.Totals, []int{1, 2, 0}) || !slices.Equal(score.Winners, []int{1}) {
		t.Errorf("totals %v, winners %v", score.Totals, score.Winners)
	}
}

func TestTheHintsFindEveryPair(t *testing.T) {
	for pairs := 3; pairs <= MostPairs; pairs++ {
		game, err := play.Start(Kind, play.Setup{Seed: 1, Names: []string{"Ann"}, Options: scorers.Rules{"pairs": pairs}}, []int{0}, false)
		for err == nil && !game.IsOver() {
			err = game.Apply(game.Adviser()(t.Context()).Move)
		}
		if err != nil {
			t.Fatal(err)
		}
		if turns := game.Score().Totals[0]; turns >= 2*pairs {
			t.Errorf("%d pairs took %d turns", pairs, turns)
		}
	}
}
