package euchre

import (
	"slices"
	"strings"
	"testing"

	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/play/tricks"
	"headtable/scorers"
)

func dealt(t *testing.T, seed uint64, rules scorers.Rules) *state {
	t.Helper()
	s, err := start(play.Setup{Seed: seed, Names: []string{"Ann", "Ben", "Cora", "Dan"}, Rules: rules})
	if err != nil {
		t.Fatal(err)
	}
	apply(t, s, tricks.Deal)
	return s.(*state)
}

func apply(t *testing.T, s play.State, moves ...play.Move) {
	t.Helper()
	for _, move := range moves {
		if _, err := s.Apply(move); err != nil {
			t.Fatalf("%s: %v", move, err)
		}
	}
}

func playOut(t *testing.T, s *state) {
	for s.Turn() != play.House {
		apply(t, s, player{}.Choose(t.Context(), s.view(s.turn)).Move)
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
		apply(t, s, slices.Repeat([]play.Move{Pass}, 2*tricks.Seats-1)...)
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
	apply(t, s, CallOf('H'), Alone, Alone)
	playOut(t, s)
	apply(t, s, tricks.Score)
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

func TestThePlayerCallsAboutAsOftenAsClubPlayers(t *testing.T) {
	const hands = 1000
	var thrownIn, alone, euchred int
	for seed := range uint64(hands) {
		s := dealt(t, seed, nil)
		playOut(t, s)
		switch v := s.view(s.maker); {
		case v.Phase == ThrownIn:
			thrownIn++
		case v.TeamTricks(v.Maker) < ToMakeIt:
			euchred++
		case v.IsShort(v.Maker):
			alone++
		}
	}
	t.Logf("of %d hands, %d were thrown in, %d made alone and %d euchred", hands, thrownIn, alone, euchred)
	if thrownIn > hands/20 || alone < hands/50 || euchred > hands/4 {
		t.Error("club players throw in fewer, go alone more, or are euchred less")
	}
}
