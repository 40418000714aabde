package cribbage

import (
	"slices"
	"testing"

	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/testing/arena"
	"headtable/scorers"
)

func parse(codes string) []piece.Card { return Gift(play.NewMove(Give, codes)) }

// afterGifts returns a game that is about to be cut, in which seat 0 has dealt.
func afterGifts(t *testing.T, options scorers.Rules, dealers, others, crib, starter string) *state {
	t.Helper()
	s := arena.Begin[*state](t, Kind, play.Setup{Options: options})
	held := [seats][]piece.Card{parse(dealers), parse(others)}
	s.hand = hand{phase: Cutting, kept: held, held: held, crib: parse(crib), starter: parse(starter)[0]}
	return s
}

func wantTotals(t *testing.T, s *state, want ...int) {
	t.Helper()
	if got := s.Score().Totals; !slices.Equal(got, want) {
		t.Fatalf("totals %v, want %v", got, want)
	}
}

func TestThePlay(t *testing.T) {
	s := afterGifts(t, nil, "8C 6C KC QC", "7H 8H KH 5H", "AS 2S 3S 4S", "JD")
	arena.Apply(t, s, Cut)
	wantTotals(t, s, 2, 0)
	arena.Apply(t, s, "play 7H", "play 8C", "play 8H")
	wantTotals(t, s, 4, 2)
	if _, err := s.Apply("play KC"); err == nil {
		t.Error("the count passed 31")
	}
	arena.Apply(t, s, "play 6C", Go)
	wantTotals(t, s, 5, 2)
	if s.pegs != [seats]Pegs{{4, 5}, {0, 2}} {
		t.Errorf("pegs at %v", s.pegs)
	}
	arena.Apply(t, s, Restart, "play KH", "play KC", "play 5H", Go, Restart, "play QC")
	wantTotals(t, s, 8, 3)
}

func TestThirtyOneScoresNoLastCard(t *testing.T) {
	s := afterGifts(t, nil, "QC AC 2C 3C", "KH TH 7H 9H", "AS 2S 3S 4S", "6D")
	arena.Apply(t, s, Cut, "play KH", "play QC", "play TH", "play AC", Restart)
	wantTotals(t, s, 2, 0)
}

func TestAWrongClaimStillPegsTheHand(t *testing.T) {
	s := afterGifts(t, scorers.Rules{"counting": "players"}, "2C 4C 6D KC", "7H 8C 8D JS", "AS 2S 3S 4S", "9S")
	s.held = [seats][]piece.Card{}
	s.phase = CountIsOver
	arena.Apply(t, s, Show, "claim 4", Count, Count, Count, Count, Count, Count)
	wantTotals(t, s, 0, 0)
	arena.Apply(t, s, Peg)
	wantTotals(t, s, 0, 13)
}
