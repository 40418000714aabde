package euchre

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

func playOut(t *testing.T, s *state) {
	for s.Turn() != play.House {
		arena.Apply(t, s, gentle{}.Choose(t.Context(), s.view(s.turn)).Move)
	}
}

func cardsOf(codes string) (cards []piece.Card) {
	for code := range strings.FieldsSeq(codes) {
		cards = append(cards, play.NewMove(tricks.Play, code).Card())
	}
	return cards
}

func TestOnlyAStuckDealerMayNotPass(t *testing.T) {
	for _, isStuck := range []bool{false, true} {
		s := dealt(t, 1, scorers.Rules{"stick_the_dealer": isStuck})
		arena.Apply(t, s, slices.Repeat([]play.Move{Pass}, 2*tricks.Seats-1)...)
		if _, err := s.Apply(Pass); (err != nil) != isStuck || (s.phase == ThrownIn) == isStuck {
			t.Errorf("stuck is %v: the last pass gave %v, in phase %d", isStuck, err, s.phase)
		}
	}
}

func TestALoneDefenderScoresFourForAEuchre(t *testing.T) {
	s := dealt(t, 1, scorers.Rules{"defend_alone": true})
	defender := tricks.LeftOf(s.turn)
	s.upcard = cardsOf("9H")[0]
	s.hands[s.turn] = cardsOf("9C TC QC 9S TS")
	s.hands[defender] = cardsOf("JH JD AH KH QH")
	arena.Apply(t, s, CallOf('H'), Alone, Alone)
	playOut(t, s)
	arena.Apply(t, s, tricks.Score)
	if got := s.Score().Totals[TeamOf(defender)]; got != 4 || len(s.table.Past[0].Cards) != 2 {
		t.Errorf("the defender scored %d, from tricks such as %v", got, s.table.Past[0])
	}
}

func TestARefusalExplainsTheLeftBower(t *testing.T) {
	v := View{Phase: Playing}
	v.Ranking = withTrump('H')
	v.Hand = cardsOf("JD 9D")
	v.Trick.Cards = cardsOf("AD")
	if err := v.refusal("play JD"); !strings.Contains(err.Error(), "left bower") {
		t.Errorf("the refusal is %q", err)
	}
}
