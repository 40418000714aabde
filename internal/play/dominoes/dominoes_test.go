package dominoes

import (
	"slices"
	"testing"

	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/testing/arena"
	"headtable/scorers"
)

// position has a 6 and a 3 open, and seat 0 to move.
func position(t *testing.T, mayDraw bool, mine, theirs, boneyard []piece.Domino) *state {
	t.Helper()
	s := arena.Begin[*state](t, Kind, play.Setup{Options: scorers.Rules{drawOption: mayDraw}})
	s.phase = Playing
	s.line = Line{Tiles: []piece.Domino{{6, 6}, {6, 3}}}
	s.hands = [seats][]piece.Domino{mine, theirs}
	s.boneyard = boneyard
	return s
}

func TestAStuckSeatDrawsOnlyIfThatWasChosen(t *testing.T) {
	for mayDraw, want := range map[bool]play.Move{false: Pass, true: Draw} {
		s := position(t, mayDraw, []piece.Domino{{2, 1}}, []piece.Domino{{6, 1}}, []piece.Domino{{3, 0}})
		if got := s.Legal(); !slices.Equal(got, []play.Move{want}) {
			t.Errorf("drawing is %v: the moves are %v, want %s", mayDraw, got, want)
		}
	}
}

func TestADrawnTileIsLaidSoThatItMatches(t *testing.T) {
	s := position(t, true, []piece.Domino{{2, 1}}, []piece.Domino{{4, 1}}, []piece.Domino{{6, 4}})
	arena.Apply(t, s, Draw, "left 6-4")
	if s.line.Open(Left) != 4 || s.line.First != 1 || s.Turn() != 1 {
		t.Errorf("the line is %v, with seat %d to move", s.line, s.Turn())
	}
}

func TestTheFewestDotsWinABlockedHand(t *testing.T) {
	s := position(t, false, []piece.Domino{{3, 0}, {5, 4}}, []piece.Domino{{2, 1}, {1, 1}}, nil)
	arena.Apply(t, s, "right 3-0", Score)
	if got := s.Score().Totals; !slices.Equal(got, []int{0, 1}) {
		t.Errorf("the totals are %v", got)
	}
}
