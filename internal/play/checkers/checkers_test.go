package checkers

import (
	"slices"
	"strings"
	"testing"

	"headtable/internal/play"
	"headtable/internal/testing/arena"
	"headtable/scorers"
)

// from returns a game with those pieces, and seat 0 to move.
func from(tb testing.TB, dark, light, kings Path) *state {
	tb.Helper()
	s := arena.Begin[*state](tb, Kind, play.Setup{})
	s.game = gameFrom(position{sides: [2]set{setOf(dark...), setOf(light...)}, kings: setOf(kings...)})
	return s
}

// apply makes moves that are written with spaces between, and returns the last thing that happened.
func apply(tb testing.TB, s play.State, moves string) (last play.Move) {
	tb.Helper()
	for move := range strings.FieldsSeq(moves) {
		events, err := s.Apply(play.Move(move))
		if err != nil {
			tb.Fatalf("%s: %v", move, err)
		}
		last = events[len(events)-1].Move
	}
	return last
}

func after(tb testing.TB, s *state, move play.Move) *state {
	tb.Helper()
	next := s.Clone().(*state)
	apply(tb, next, string(move))
	return next
}

func lines(tb testing.TB, s *state, plies int) (count int) {
	tb.Helper()
	if plies == 1 {
		return len(s.Legal())
	}
	for _, move := range s.Legal() {
		count += lines(tb, after(tb, s, move), plies-1)
	}
	return count
}

// The counts are Aart Bik's.
func TestLinesOfPlayMatchThePublishedCounts(t *testing.T) {
	counts := []int{7, 49, 302, 1469, 7361, 36768, 179740}
	if testing.Short() {
		counts = counts[:5]
	}
	for i, want := range counts {
		if got := lines(t, arena.Begin[*state](t, Kind, play.Setup{}), i+1); got != want {
			t.Errorf("there are %d lines of %d moves, not %d", got, i+1, want)
		}
	}
}

func TestLegalMoves(t *testing.T) {
	for name, c := range map[string]struct {
		state *state
		want  []play.Move
	}{
		"the start":                 {arena.Begin[*state](t, Kind, play.Setup{}), []play.Move{"9-13", "9-14", "10-14", "10-15", "11-15", "11-16", "12-16"}},
		"any jump, but all of it":   {from(t, Path{1, 15}, Path{18, 19, 25}, nil), []play.Move{"15x22x29", "15x24"}},
		"a new king stops":          {from(t, Path{22}, Path{26, 27}, nil), []play.Move{"22x31"}},
		"an old king goes on":       {from(t, Path{22}, Path{26, 27}, Path{22}), []play.Move{"22x31x24"}},
		"a man never jumps back":    {from(t, Path{22}, Path{18}, nil), []play.Move{"22-25", "22-26"}},
		"a man may jump a king":     {from(t, Path{15}, Path{18}, Path{18}), []play.Move{"15x22"}},
		"a king goes round to home": {from(t, Path{10}, Path{14, 15, 22, 23}, Path{10}), []play.Move{"10x17x26x19x10", "10x19x26x17x10"}},
	} {
		if got := c.state.Legal(); !slices.Equal(got, c.want) {
			t.Errorf("%s: the moves are %q, not %q", name, got, c.want)
		}
	}
}

func TestPiecesKeepTheirIDs(t *testing.T) {
	s := from(t, Path{15}, Path{18, 25, 32}, nil)
	last := apply(t, s, "15x22x29")
	v := s.View(0).(View)
	standing := []Checker{{ID: 0, Square: 29, IsKing: true}, {ID: 3, Seat: 1, Square: 32}}
	taken := []Checker{{ID: 1, Seat: 1, Square: 18}, {ID: 2, Seat: 1, Square: 25}}
	if last != Crown || !slices.Equal(v.Standing, standing) || !slices.Equal(v.Taken, taken) || !slices.Equal(v.Pieces(), []string{"K29"}) {
		t.Errorf("after %q the view is %+v", last, v)
	}
}

func TestRefusalsSayWhy(t *testing.T) {
	quiet := from(t, Path{10, 14}, Path{32}, nil)
	forced := from(t, Path{1, 15}, Path{18, 25}, nil)
	for _, c := range []struct {
		state *state
		move  play.Move
		want  string
	}{
		{quiet, "10-33", "such as"}, {quiet, "32-27", "your own"}, {quiet, "10-14", "taken"}, {quiet, "10-6", "only a king"},
		{quiet, "10x17", "other side’s"}, {quiet, "10-11", "one square"}, {quiet, "10x15", "written 10-15"},
		{forced, "1-5", "must take the jump"}, {forced, "15x22", "jump again"},
	} {
		if _, err := c.state.Apply(c.move); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: %v", c.move, err)
		}
	}
}

func TestEndings(t *testing.T) {
	for want, c := range map[Ending]struct {
		state   *state
		moves   string
		winners []int
	}{
		NoPieces: {from(t, Path{15}, Path{18}, nil), "15x22", []int{0}},
		Blocked:  {from(t, Path{1, 12}, Path{5}, nil), "12-16", []int{0}},
		Resigned: {arena.Begin[*state](t, Kind, play.Setup{}), Resign, []int{1}},
		Agreed:   {arena.Begin[*state](t, Kind, play.Setup{}), Agree, []int{0, 1}},
		Repeated: {from(t, Path{1}, Path{32}, Path{1, 32}), "1-5 32-28 5-1 28-32 1-5 32-28 5-1 28-32", []int{0, 1}},
	} {
		got := apply(t, c.state, c.moves)
		if Ending(got) != want || c.state.Turn() != play.Nobody || !slices.Equal(c.state.Score().Winners, c.winners) {
			t.Errorf("%s: it ended with %q, and the winners are %v", want, got, c.state.Score().Winners)
		}
	}
}

func TestFortyMovesEachWithoutProgressDraw(t *testing.T) {
	s := from(t, Path{1}, Path{32}, Path{1, 32})
	// The kings go round circuits of different lengths, far apart.
	circuits := [2]Path{{1, 6, 10, 14, 9, 5}, {32, 27, 31, 26, 23, 19, 24, 28}}
	for ply := range 2 * QuietMoves {
		circuit := circuits[ply%2]
		apply(t, s, string(Path{circuit[ply/2%len(circuit)], circuit[(ply/2+1)%len(circuit)]}.Move()))
	}
	if s.ending != NoProgress {
		t.Errorf("the ending is %q", s.ending)
	}
}

func TestHouseRulesMakeAMatch(t *testing.T) {
	for name, c := range map[string]struct {
		setup play.Setup
		moves string
	}{
		"to three":           {play.Setup{Rules: scorers.Rules{"target": 3}}, "resign set-up resign set-up 11-15 resign set-up resign"},
		"draws count a half": {play.Setup{Rules: scorers.Rules{"target": 1}}, "draw set-up draw"},
		"four games":         {play.Setup{Rules: scorers.Rules{"hands": 4}}, "draw set-up resign set-up draw set-up draw"},
		"gentle play":        {play.Setup{Rules: scorers.Rules{"target": 3}, IsGentle: true}, "8-12 resign"},
	} {
		s := arena.Begin[*state](t, Kind, c.setup)
		apply(t, s, c.moves)
		if s.Turn() != play.Nobody {
			t.Errorf("%s: the match goes on at %v", name, s.Score().Totals)
		}
	}
}
