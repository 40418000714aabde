package cribbage

import (
	"context"
	"slices"
	"testing"

	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/testing/arena"
	"headtable/scorers"
	"headtable/scorers/cards"
)

func TestStrength(t *testing.T) {
	for _, c := range []struct {
		name         string
		ours, theirs play.Player
		least, most  float64
	}{
		{"Strong against the release", strong{}, release, 0.53, 1},
		{"Strong against a club", strong{}, club, 0.53, 1},
		{"Strong against Gentle", strong{}, gentle{}, 0.65, 1},
		{"Gentle against a beginner", gentle{}, beginner, 0.35, 0.55},
	} {
		t.Run(c.name, func(t *testing.T) {
			contest := arena.Contest{Kind: Kind, Ours: c.ours, Theirs: c.theirs}
			contest.Play(t, arena.Games(10)).Expect(t, c.least, c.most)
		})
	}
}

// eachChoice plays a game with some moves at random, and visits each position in which a player must choose.
func eachChoice(tb testing.TB, setup play.Setup, visit func(*state, View)) {
	tb.Helper()
	s := arena.Begin[*state](tb, Kind, setup)
	random := play.Luck(setup.Seed, -1)
	for s.Turn() != play.Nobody {
		legal := s.Legal()
		move := legal[random.IntN(len(legal))]
		if s.Turn() != play.House {
			v := s.View(s.turn).(View)
			visit(s, v)
			if random.IntN(3) > 0 {
				move = gentle{}.Choose(tb.Context(), v).Move
			}
		}
		if _, err := s.Apply(move); err != nil {
			tb.Fatal(err)
		}
	}
}

func TestHiddenCardsDoNotChangeTheChoice(t *testing.T) {
	random := play.Luck(1, 1)
	eachChoice(t, play.Setup{Seed: 1, IsGentle: true}, func(s *state, v View) {
		other := play.Other(v.Seat)
		hidden := play.Shuffle(random, v.unseen())
		mixed := *s
		mixed.held[other] = byRank(hidden[:len(s.held[other])])
		mixed.kept[other] = slices.Concat(play.Without(s.kept[other], s.held[other]...), mixed.held[other])
		mixed.given[other] = hidden[Dealt:][:len(s.given[other])]
		mixed.crib = slices.Concat(mixed.given[0], mixed.given[1])
		if s.phase == Giving {
			mixed.starter = hidden[len(hidden)-1]
		}
		want := strong{}.Choose(t.Context(), v)
		if got := (strong{}).Choose(t.Context(), mixed.View(v.Seat)); got != want {
			t.Errorf("it chose %v, and then %v", want, got)
		}
	})
}

func TestTheQuickCountsAgreeWithTheScorer(t *testing.T) {
	for seed := range uint64(3000) {
		deck := play.Shuffle(play.Luck(seed, 0), play.Deck())
		if got, want := handPoints(deck[:4], deck[4]), Points(cards.ShowCombinations(deck[:4], deck[4], false)); got != want {
			t.Fatalf("%v scores %d, not %d", deck[:5], want, got)
		}
		// Low cards make the long runs.
		deck = play.Shuffle(play.Luck(seed, 1), play.Deck(1, 2, 3, 4, 5, 6, piece.King))
		var p pile
		for i := 0; i < 2*inHand && p.fits(deck[i].Rank); i++ {
			if got, want := p.pegs(deck[i].Rank), pegged(deck[:i+1]); got != want {
				t.Fatalf("%v pegs %d, not %d", deck[:i+1], want, got)
			}
			p = p.with(deck[i].Rank)
		}
	}
}

func TestGuessesFitThePlay(t *testing.T) {
	for seed := range uint64(arena.Games(10)) {
		eachChoice(t, play.Setup{Seed: seed}, func(s *state, v View) {
			if v.Phase != Playing {
				return
			}
			other := play.Other(v.Seat)
			guesses := newGuesser(v).hands
			if !slices.Contains(guesses, ranksOf(s.kept[other]...)) {
				t.Fatalf("seed %d: %v was ruled out after %v", seed, s.kept[other], v.Played)
			}
			couldPlay := func(kept ranks) bool { return pileOf(v.Laid).fitsAny(kept - v.shown()) }
			if v.SaidGo[other] && slices.ContainsFunc(guesses, couldPlay) {
				t.Fatalf("seed %d: a guess could have played on %v", seed, v.Laid)
			}
		})
	}
}

// toGive returns the view of a seat that has yet to give, when both need so many points.
func toGive(tb testing.TB, dealt string, dealer, need int) View {
	tb.Helper()
	s := arena.Begin[*state](tb, Kind, play.Setup{})
	s.held[0] = byRank(parse(dealt))
	s.dealer = dealer
	for range fullBoard - need {
		for seat := range seats {
			s.Enter(cards.CribbageScore{Player: scorers.Some(seat), Points: scorers.Some(1)})
		}
	}
	return s.View(0).(View)
}

func TestGiftsMindTheCribAndTheBoard(t *testing.T) {
	for _, c := range []struct {
		name, dealt  string
		dealer, need int
		want         play.Move
	}{
		{"fives for its own crib", "5C 5D 7H 8S 8D 9C", 0, fullBoard, "give 5C 5D"},
		{"points early on", "2C 3D 9H KS KD KC", 0, fullBoard, "give 2C 3D"},
		{"low cards to peg out", "2C 3D 9H KS KD KC", 0, 2, "give KC KD"},
	} {
		got := strong{}.Choose(t.Context(), toGive(t, c.dealt, c.dealer, c.need))
		if ranksOf(Gift(got.Move)...) != ranksOf(Gift(c.want)...) {
			t.Errorf("%s: got %v, want %s", c.name, got, c.want)
		}
	}
}

func TestACanceledChoiceIsStillLegal(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	eachChoice(t, play.Setup{Seed: 2, IsGentle: true}, func(_ *state, v View) {
		if move := (strong{}).Choose(ctx, v).Move; !slices.Contains(v.Legal, move) {
			t.Errorf("%q is not among %q", move, v.Legal)
		}
	})
}

// Near the end, every gift is played out.
func BenchmarkSlowestMove(b *testing.B) {
	v := toGive(b, "AC 3D 4H 6S 9D KC", 1, homeStretch)
	for b.Loop() {
		strong{}.Choose(b.Context(), v)
	}
}
