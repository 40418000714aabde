package cribbage

import (
	"slices"
	"testing"

	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/scorers"
)

func parse(codes string) []piece.Card { return Gift(play.NewMove(Give, codes)) }

// afterGifts returns a game that is about to be cut, in which seat 0 has dealt.
func afterGifts(t *testing.T, options scorers.Rules, dealers, others, crib, starter string) *state {
	t.Helper()
	started, err := start(play.Setup{Names: []string{"Ann", "Ben"}, Options: options})
	if err != nil {
		t.Fatal(err)
	}
	s := started.(*state)
	held := [seats][]piece.Card{parse(dealers), parse(others)}
	s.hand = hand{phase: Cutting, kept: held, held: held, crib: parse(crib), starter: parse(starter)[0]}
	return s
}

func apply(t *testing.T, s *state, moves ...play.Move) {
	t.Helper()
	for _, move := range moves {
		if _, err := s.Apply(move); err != nil {
			t.Fatalf("%s: %v; legal are %v", move, err, s.Legal())
		}
	}
}

func wantTotals(t *testing.T, s *state, want ...int) {
	t.Helper()
	if got := s.Score().Totals; !slices.Equal(got, want) {
		t.Fatalf("totals %v, want %v", got, want)
	}
}

func TestThePlay(t *testing.T) {
	s := afterGifts(t, nil, "8C 6C KC QC", "7H 8H KH 5H", "AS 2S 3S 4S", "JD")
	apply(t, s, Cut)
	wantTotals(t, s, 2, 0)
	apply(t, s, "play 7H", "play 8C", "play 8H")
	wantTotals(t, s, 4, 2)
	if _, err := s.Apply("play KC"); err == nil {
		t.Error("the count passed 31")
	}
	apply(t, s, "play 6C", Go)
	wantTotals(t, s, 5, 2)
	if s.pegs != [seats]Pegs{{4, 5}, {0, 2}} {
		t.Errorf("pegs at %v", s.pegs)
	}
	apply(t, s, Restart, "play KH", "play KC", "play 5H", Go, Restart, "play QC")
	wantTotals(t, s, 8, 3)
}

func TestThirtyOneScoresNoLastCard(t *testing.T) {
	s := afterGifts(t, nil, "QC AC 2C 3C", "KH TH 7H 9H", "AS 2S 3S 4S", "6D")
	apply(t, s, Cut, "play KH", "play QC", "play TH", "play AC", Restart)
	wantTotals(t, s, 2, 0)
}

func TestAWrongClaimStillPegsTheHand(t *testing.T) {
	s := afterGifts(t, scorers.Rules{"counting": "players"}, "2C 4C 6D KC", "7H 8C 8D JS", "AS 2S 3S 4S", "9S")
	s.held = [seats][]piece.Card{}
	s.phase = CountIsOver
	apply(t, s, Show, "claim 4", Count, Count, Count, Count, Count, Count)
	wantTotals(t, s, 0, 0)
	apply(t, s, Peg)
	wantTotals(t, s, 0, 13)
}

func TestTheHintsWinTheFirstGame(t *testing.T) {
	game, err := play.Start(Kind, play.Setup{Seed: Kind.Teaching, Names: []string{"Ann", "Ben"}}, []int{0}, true)
	for err == nil && !game.IsOver() {
		err = game.Apply(game.Adviser()(t.Context()).Move)
	}
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(game.Score().Winners, []int{0}) {
		t.Errorf("it ended %v", game.Score().Totals)
	}
}
