package hearts

import (
	"slices"
	"strings"
	"testing"

	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/play/tricks"
	"headtable/internal/testing/arena"
	"headtable/scorers"
)

func dealt(tb testing.TB, seed uint64, rules scorers.Rules) *state {
	tb.Helper()
	s := arena.Begin[*state](tb, Kind, play.Setup{Seed: seed, Rules: rules})
	arena.Apply(tb, s, tricks.Deal)
	return s
}

func hint(t *testing.T, s *state) play.Advice {
	if s.Turn() == play.House {
		return play.Advice{Move: s.Legal()[0]}
	}
	return strong{}.Choose(t.Context(), s.view(s.turn))
}

func cardsOf(codes string) (cards []piece.Card) {
	for code := range strings.FieldsSeq(codes) {
		cards = append(cards, play.NewMove(tricks.Play, code).Card())
	}
	return cards
}

func TestWhatMayBePlayed(t *testing.T) {
	for _, test := range []struct{ name, past, trick, hand, want string }{
		{"the first lead", "", "", "2C 5C 3D", "2C"},
		{"no points on the first trick", "", "2C", "3D QS 4H", "3D"},
		{"nothing but points", "", "2C", "QS 4H", "QS 4H"},
		{"the queen does not break hearts", "2C 3C QS 5C", "", "3D 4H", "3D"},
		{"a heart breaks them", "2C 3C 2H 5C", "", "3D 4H", "3D 4H"},
		{"nothing but hearts", "2C 3C 4C 5C", "", "4H 5H", "4H 5H"},
		{"following suit", "2C 3C 4C 5C", "9D", "3D QS", "3D"},
	} {
		var v View
		v.Hand = cardsOf(test.hand)
		v.Trick.Cards = cardsOf(test.trick)
		if test.past != "" {
			v.Past = []tricks.Trick{{Cards: cardsOf(test.past)}}
		}
		if got := v.playable(); !slices.Equal(got, cardsOf(test.want)) {
			t.Errorf("%s: may play %v, want %s", test.name, got, test.want)
		}
	}
}

func TestPassedCardsArriveOnceEveryoneHasPassed(t *testing.T) {
	s := dealt(t, 1, nil)
	for s.phase == Passing {
		if got := s.view(1).Received; len(got) > 0 {
			t.Fatalf("seat 1 sees %v too soon", got)
		}
		arena.Apply(t, s, s.Legal()[0])
	}
	left := s.view(1)
	if len(left.Hand) != InAHand || !slices.Equal(left.Received, s.view(0).Given) {
		t.Errorf("seat 1 holds %v and received %v, but seat 0 gave %v", left.Hand, left.Received, s.view(0).Given)
	}
}

func TestThePlayerKeepsAJackThatCounts(t *testing.T) {
	for seed := range uint64(100) {
		s := dealt(t, seed, scorers.Rules{jackRule: true})
		for s.phase == Passing {
			move := hint(t, s).Move
			if move.Card() == JackOfDiamonds {
				t.Fatalf("seed %d: it passed the jack", seed)
			}
			arena.Apply(t, s, move)
		}
	}
}
