package gin

import (
	"context"
	"slices"
	"strings"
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
		{"Strong against Gentle", strong{}, gentle{}, 0.6, 1},
		{"Gentle against a beginner", gentle{}, beginner, 0.35, 0.55},
	} {
		t.Run(c.name, func(t *testing.T) {
			const mostLetters = 58
			var hints, lastResorts int
			contest := arena.Contest{Kind: Kind, Ours: c.ours, Theirs: c.theirs}
			contest.Watch = func(_ *play.Game, isOurs bool, advice play.Advice) {
				if len(advice.Reason) > mostLetters || strings.Contains(advice.Reason, "%") {
					t.Fatalf("the hint is %q", advice.Reason)
				}
				if isOurs {
					hints++
					lastResorts += strings.Count(advice.Reason, sayings[didBest])
				}
			}
			contest.Play(t, arena.Games(6)).Expect(t, c.least, c.most)
			t.Logf("%d of %d hints gave no reason", lastResorts, hints)
			if lastResorts > 2+hints/30 {
				t.Error("that is too many")
			}
		})
	}
}

// eachChoice plays a short game with some moves at random, and visits each position in which a player must choose.
func eachChoice(tb testing.TB, seed uint64, visit func(*state, View)) {
	tb.Helper()
	s := arena.Begin[*state](tb, Kind, play.Setup{Seed: seed, Rules: scorers.Rules{"hands": 2, "big_gin": true, "oklahoma": seed%3 == 2}})
	random := play.Luck(seed, -1)
	for s.Turn() != play.Nobody {
		var move play.Move
		if s.Turn() == play.House {
			move = s.Legal()[0]
		} else {
			v := s.View(s.turn).(View)
			visit(s, v)
			move = gentle{}.Choose(tb.Context(), v).Move
			if random.IntN(8) == 0 {
				move = v.Legal[random.IntN(len(v.Legal))]
			}
		}
		if _, err := s.Apply(move); err != nil {
			tb.Fatal(err)
		}
	}
}

// shownBy returns the cards that a seat was seen to take, and still holds.
func (s *state) shownBy(seat int) []piece.Card {
	return slices.DeleteFunc(slices.Clone(s.held[seat]), func(card piece.Card) bool {
		return !slices.Contains(s.history, Step{seat, Take, card})
	})
}

func TestHiddenCardsDoNotChangeTheChoice(t *testing.T) {
	random := play.Luck(1, 1)
	eachChoice(t, 1, func(s *state, v View) {
		other := play.Other(v.Seat)
		shown := s.shownBy(other)
		hidden := play.Shuffle(random, slices.Concat(play.Without(s.held[other], shown...), s.stock))
		mixed := *s
		mixed.stock = hidden[:len(s.stock)]
		mixed.held[other] = slices.Concat(shown, hidden[len(s.stock):])
		want := strong{}.Choose(t.Context(), v)
		if got := (strong{}).Choose(t.Context(), mixed.View(v.Seat)); got != want {
			t.Errorf("it chose %v, and then %v", want, got)
		}
	})
}

func TestTheQuickSortingAgreesWithTheScorer(t *testing.T) {
	for seed := range uint64(arena.Games(1000)) {
		// Few ranks make many melds that cross.
		low := 1 + int(seed%9)
		deck := play.Shuffle(play.Luck(seed, 0), play.Deck(low, low+1, low+2, low+3, low+4))
		for _, held := range [][]piece.Card{deck[:Dealt], deck[:Dealt+1]} {
			if got, want := setOf(held...).deadwood(), cards.Arrange(held, nil).Points; got != want {
				t.Fatalf("%v leaves %d, not %d", held, want, got)
			}
		}
	}
}

// position returns the view of a seat that must discard, late in a hand or early.
func position(tb testing.TB, held, discards string, history ...Step) View {
	tb.Helper()
	s := arena.Begin[*state](tb, Kind, play.Setup{})
	s.hand = hand{phase: Discarding, discards: parse(discards), history: history}
	s.held[0] = parse(held)
	rest := play.Without(play.Deck(), slices.Concat(s.held[0], s.discards)...)
	s.held[1] = rest[:Dealt]
	s.stock = rest[Dealt:]
	return s.View(0).(View)
}

func theirs(verb, codes string) (steps []Step) {
	for _, card := range parse(codes) {
		steps = append(steps, Step{1, verb, card})
	}
	return steps
}

func TestStrongMindsWhatItHasSeen(t *testing.T) {
	for _, c := range []struct {
		name string
		view View
		want []play.Move
	}{
		{"they collect kings", position(t, "2C 3C 4C 7S 7D 7H AS 2H 3D KC TH", "9S", theirs(Take, "KD KS")...), []play.Move{"discard TH"}},
		{"they collect tens", position(t, "2C 3C 4C 7S 7D 7H AS 2H 3D KC TH", "9S", theirs(Take, "TD TS")...), []play.Move{"discard KC"}},
		{"a dead pair", position(t, "2C 3C 4C 7S 7D 7H AS KC KD TH TS", "KH KS"), []play.Move{"discard KC", "discard KD"}},
		{"an early knock", position(t, "2C 3C 4C 7S 7D 7H AS AD 2H 5D KC", "QS"), []play.Move{"knock KC"}},
	} {
		if got := (strong{}).Choose(t.Context(), c.view); !slices.Contains(c.want, got.Move) {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}

func TestACanceledChoiceIsStillLegal(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	eachChoice(t, 2, func(_ *state, v View) {
		if move := (strong{}).Choose(ctx, v).Move; !v.Allows(move) {
			t.Errorf("%q is not among %q", move, v.Legal)
		}
	})
}

// A choice of knocks at the start has the most plans, and the longest hands to play out.
func BenchmarkSlowestMove(b *testing.B) {
	v := position(b, "2C 3C 4C 7S 7D 7H AS AD 2H 3D 4S", "QS")
	for b.Loop() {
		strong{}.Choose(b.Context(), v)
	}
}
