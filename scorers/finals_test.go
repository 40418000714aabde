package scorers_test

import (
	"testing"

	"headtable/internal/testing/testscore"
	"headtable/scorers/pad"
)

func TestOddFinals(t *testing.T) {
	for _, c := range []struct {
		game       string
		usual, odd int
	}{{"euchre", 13, 99}, {"euchre", 0, -4}, {"cribbage", 121, 211}, {"farkle", 10_450, 104_500}, {pad.Plain.ID, 90, 900}} {
		m := testscore.Replay(t, c.game, 2, nil)
		if others := []int{40, 60}; m.IsOddFinal(c.usual, others) || !m.IsOddFinal(c.odd, others) {
			t.Errorf("%+v", c)
		}
	}
}
