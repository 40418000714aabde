package dominoes

import (
	"slices"
	"strconv"
	"testing"

	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/slice"
	"headtable/internal/testing/arena"
	"headtable/scorers"
)

func TestStrength(t *testing.T) {
	for _, c := range []struct {
		name           string
		rules, options scorers.Rules
		ours, theirs   play.Player
		least, most    float64
	}{
		{"strong-release", nil, nil, strong{}, habit(release), 0.53, 1},
		{"strong-club", nil, nil, strong{}, habit(club), 0.53, 1},
		{"dots", scorers.Rules{"scoring": "points"}, nil, strong{}, habit(release), 0.53, 1},
		{"drawing", nil, scorers.Rules{drawOption: true}, strong{}, habit(release), 0.53, 1},
		{"gentle-beginner", nil, nil, gentle{}, habit(beginner), 0.35, 0.55},
		{"gentle-strong", nil, nil, gentle{}, strong{}, 0.1, 0.45},
	} {
		t.Run(c.name, func(t *testing.T) {
			contest := arena.Contest{Kind: Kind, Rules: c.rules, Options: c.options, Ours: c.ours, Theirs: c.theirs}
			contest.Play(t, arena.Games(10)).Expect(t, c.least, c.most)
		})
	}
}

// eachMove plays games under every rule in turn, and calls check before each move of a seat's. Seat 0 follows the hints.
func eachMove(t *testing.T, games int, check func(*state, play.Advice)) {
	t.Helper()
	for seed := range uint64(games) {
		setup := play.Setup{
			Seed: seed, IsGentle: seed%7 == 6,
			Options: scorers.Rules{drawOption: seed%2 == 0},
			Rules:   scorers.Rules{"scoring": []string{"hands", "points"}[seed/2%2], "hands": []int{0, 4, 4}[seed%3]},
		}
		s := arena.Begin[*state](t, Kind, setup)
		for s.Turn() != play.Nobody {
			if s.Turn() == play.House {
				arena.Apply(t, s, s.Legal()[0])
				continue
			}
			advice := []play.Player{strong{}, gentle{}}[s.Turn()].Choose(t.Context(), s.View(s.Turn()))
			check(s, advice)
			arena.Apply(t, s, advice.Move)
		}
	}
}

func TestShufflingTheHiddenTilesChangesNoChoice(t *testing.T) {
	random := play.Luck(1, 1)
	eachMove(t, arena.Games(4), func(s *state, advice play.Advice) {
		if s.turn != 0 {
			return
		}
		shuffled := *s
		hidden := play.Shuffle(random, slices.Concat(s.hands[1], s.boneyard))
		shuffled.hands[1] = hidden[:len(s.hands[1])]
		shuffled.boneyard = hidden[len(s.hands[1]):]
		if got := (strong{}).Choose(t.Context(), shuffled.View(0)); got != advice {
			t.Fatalf("it chose %+v, and then %+v", advice, got)
		}
	})
}

func TestGuessesFitThePassesAndDraws(t *testing.T) {
	mine := []piece.Domino{{5, 2}, {5, 1}, {2, 0}}
	s := position(t, true, mine, []piece.Domino{{4, 1}, {2, 2}}, []piece.Domino{{4, 4}, {5, 3}, {1, 0}})
	s.turn = 1
	arena.Apply(t, s, Draw, Draw, "right 5-3")
	known := s.view(0).read()
	random := play.Luck(1, 1)
	// The last tile drawn was laid, and none of the others matched.
	for range 100 {
		if hand := known.guess(random); hand.count() != 3 || hand&(suit(6)|suit(3)|bunchOf(mine...)) != 0 {
			t.Fatalf("it guessed %b", hand)
		}
	}
}

func TestTrialsScoreAsTheScorerDoes(t *testing.T) {
	eachMove(t, arena.Games(6), func(s *state, advice play.Advice) {
		next := s.Clone().(*state)
		arena.Apply(t, next, advice.Move)
		if next.phase != PlayedOut {
			return
		}
		got := s.view(0).stakes().scored([seats]bunch{bunchOf(next.hands[0]...), bunchOf(next.hands[1]...)})
		arena.Apply(t, next, Score)
		if !slices.Equal(got[:], next.Score().Totals) {
			t.Fatalf("%v came to %v, want %v", next.hands, got, next.Score().Totals)
		}
	})
}

// A hinted move is one that is about to be made in the real game, with every tile seen.
type hinted struct {
	*state
	move play.Move
}

func (h hinted) mine() []piece.Domino   { return play.Without(h.hands[h.turn], TileOf(h.move)) }
func (h hinted) theirs() []piece.Domino { return h.hands[Other(h.turn)] }
func (h hinted) ends() [2]int           { return h.line.With(TileOf(h.move), End(h.move.Verb())).ends() }
func (h hinted) newEnd() int {
	return h.line.With(TileOf(h.move), End(h.move.Verb())).Open(End(h.move.Verb()))
}

func (h hinted) isStuck() bool {
	return !holds(h.hands[h.turn], h.line.Open(Left)) && !holds(h.hands[h.turn], h.line.Open(Right))
}

func (h hinted) followers() int {
	return slice.Count(slices.Concat(h.theirs(), h.boneyard), func(tile piece.Domino) bool { return fitsEither(tile, h.ends()) })
}

// anyMove reports whether something is so of any legal move.
func (h hinted) anyMove(isSo func(hinted) bool) bool {
	return slices.ContainsFunc(h.Legal(), func(move play.Move) bool { return isSo(hinted{h.state, move}) })
}

// laying checks a reason's tile as well. The claim is given the number that it names, if any.
func laying(claim func(h hinted, number int) bool) arena.Claim[hinted] {
	return func(h hinted, blanks []string) bool {
		number, _ := strconv.Atoi(blanks[len(blanks)-1])
		return blanks[0] == h.move.Objects()[0] && claim(h, number)
	}
}

func claims() *arena.Claims[hinted] {
	return arena.NewClaims(map[string]arena.Claim[hinted]{
		mustPass: func(h hinted, _ []string) bool { return h.move == Pass && h.isStuck() },
		mustDraw: func(h hinted, _ []string) bool { return h.move == Draw && h.isStuck() },
		layToStart: laying(func(h hinted, _ int) bool {
			return IsDouble(TileOf(h.move)) && TileOf(h.move)[0] == highestDouble(slices.Concat(h.hands[:]...))
		}),
		layToGoOut: laying(func(h hinted, _ int) bool { return len(h.mine()) == 0 }),
		layOnly: laying(func(h hinted, _ int) bool {
			return !h.anyMove(func(other hinted) bool { return TileOf(other.move) != TileOf(h.move) })
		}),
		layToBlock:   laying(func(h hinted, _ int) bool { return !holds(h.theirs(), h.ends()[0]) && !holds(h.theirs(), h.ends()[1]) }),
		layToShutEnd: laying(func(h hinted, number int) bool { return number == h.newEnd() && !holds(h.theirs(), number) }),
		layDouble:    laying(func(h hinted, _ int) bool { return IsDouble(TileOf(h.move)) }),
		layForBoth:   laying(func(h hinted, _ int) bool { return holds(h.mine(), h.ends()[0]) && holds(h.mine(), h.ends()[1]) }),
		layToFollow:  laying(func(h hinted, number int) bool { return number == h.newEnd() && holds(h.mine(), number) }),
		layHeaviest: laying(func(h hinted, _ int) bool {
			return !h.anyMove(func(other hinted) bool { return Dots(other.mine()...) < Dots(h.mine()...) })
		}),
		layToKeepEnd: laying(func(h hinted, number int) bool { return has(h.ends(), number) && holds(h.mine(), number) }),
		layToHinder: laying(func(h hinted, _ int) bool {
			return h.anyMove(func(other hinted) bool { return other.followers() > h.followers() })
		}),
		layByTrials: laying(func(h hinted, _ int) bool { return len(h.Legal()) > 1 }),
	})
}

func TestReasonsAreTrueUnderAnyRules(t *testing.T) {
	claims := claims()
	eachMove(t, arena.Games(18), func(s *state, advice play.Advice) {
		if s.turn == 0 {
			claims.Check(t, hinted{s, advice.Move}, advice.Reason)
		}
		if len(s.line.Tiles) > 0 && bunchOf(s.hands[Other(s.turn)]...)&^s.view(s.turn).read().possible() != 0 {
			t.Fatalf("a tile was wrongly ruled out in %+v", s)
		}
	})
	t.Log(claims)
}

func BenchmarkSlowestMove(b *testing.B) {
	// The trials are longest at the start of a hand in which tiles are drawn.
	s := arena.Begin[*state](b, Kind, play.Setup{Options: scorers.Rules{drawOption: true}})
	for s.Turn() == play.House || TileOf(s.Legal()[0]) == TileOf(s.Legal()[len(s.Legal())-1]) {
		arena.Apply(b, s, s.Legal()[0])
	}
	view := s.View(s.Turn())
	for b.Loop() {
		strong{}.Choose(b.Context(), view)
	}
}
