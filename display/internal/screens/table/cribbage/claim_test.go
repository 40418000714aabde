package cribbage

import (
	"testing"

	"headtable/internal/play/cribbage"
	"headtable/scorers"
	"headtable/scorers/cards"
)

func TestAShortClaimIsShownWhatItMissed(t *testing.T) {
	five := cribbage.Gift("give 7H 8C 8D JS 9S")
	showing := cribbage.Showing{Combinations: cards.ShowCombinations(five[:4], five[4], false)}
	for said, want := range map[int]string{14: "", 13: "", 12: "his nobs", 10: "a run of three", 9: "2 fifteens", 0: ""} {
		showing.Claimed = scorers.Some(said)
		got := ""
		if found := missed(showing); found != nil {
			got = nameGroup(found)
		}
		if got != want {
			t.Errorf("a claim of %d missed %q, want %q", said, got, want)
		}
	}
}
