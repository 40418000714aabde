package cribbage_test

import (
	"strings"
	"testing"

	"headtable/display/internal/testing/rig"
	"headtable/internal/testing/testsize"
)

const game = "Cribbage"

func TestTheHintsWinTheFirstGame(t *testing.T) {
	testsize.Long(t, "it plays a whole game")
	rig.Everywhere(t, func(_ *testing.T, r *rig.Rig) {
		r.Begin(game, "My first game")
		r.PlayOut()
		r.See("You win!")
	})
}

func stepUntil(t *testing.T, r *rig.Rig, label string) {
	t.Helper()
	for r.Find(label) < 0 {
		if r.IsPlayedOut() {
			t.Fatalf("the game ended with no %q", label)
		}
		r.Step()
	}
}

func TestAHandTakesOneTapToGoOn(t *testing.T) {
	r := rig.New(t, rig.Panels[0], 0)
	r.Begin(game, "My first game")
	r.Taps = 0
	stepUntil(t, r, "Next hand")
	const toGive, toPlay = 3, 4
	if r.Taps != toGive+toPlay {
		t.Errorf("a hand took %d taps", r.Taps)
	}
	r.See("In all", "Edith needs")
}

func TestCountingForYourself(t *testing.T) {
	rig.Everywhere(t, func(t *testing.T, r *rig.Rig) {
		r.Tap("Play here", game, "Ways to play", "Who counts…", "I count it myself", "Done", "New game")
		stepUntil(t, r, "That is all")
		r.Tap("+1", "That is all")
		r.See("count together", "You said")
		stepUntil(t, r, "That is all")
		for r.Find("That is all") >= 0 {
			r.Step()
		}
		r.See("is right!")
	})
}

func TestGentlePlayHasNoLoser(t *testing.T) {
	r := rig.New(t, rig.Panels[1], 0)
	r.Look.IsGentle = true
	r.Begin(game, "New game")
	stepUntil(t, r, "Next hand")
	if strings.Contains(r.Text(), "Edith needs") {
		t.Errorf("the screen says: %s", r.Text())
	}
}
