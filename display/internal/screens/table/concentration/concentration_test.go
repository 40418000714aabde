package concentration_test

import (
	"strings"
	"testing"

	"headtable/display/internal/testing/rig"
	"headtable/internal/testing/testsize"
)

const game = "Concentration"

func TestTheHintsWinTheFirstGame(t *testing.T) {
	testsize.Long(t, "it plays a whole game")
	rig.Everywhere(t, func(_ *testing.T, r *rig.Rig) {
		r.Begin(game, "My first game")
		r.PlayOut()
		r.See("You found every pair!")
	})
}

func TestTheNextTapTurnsAMissBack(t *testing.T) {
	r := rig.New(t, rig.Panels[0], 0)
	r.Begin(game, "New game")
	r.Tap("Card 1", "Card 3")
	r.See("Not a pair")
	r.Tap("Card 4")
	for _, label := range []string{"Card 1", "Card 3", "Card 4, …"} {
		if r.Find(label) < 0 {
			t.Errorf("there is no %q: %s", label, r.Text())
		}
	}
}

func TestEachSizeIsPlayedAlone(t *testing.T) {
	rig.Everywhere(t, func(_ *testing.T, r *rig.Rig) {
		for _, pairs := range []string{"3 pairs", "8 pairs", "12 pairs"} {
			r.Begin(game, "Ways to play")
			r.Tap("How many…", pairs, "Done", "New game")
			r.See("Pairs: 0", "0 turns taken")
			r.PlayOut()
			r.See("You found every pair!")
		}
	})
}

func TestFriendsPlayEachSize(t *testing.T) {
	rig.Everywhere(t, func(_ *testing.T, r *rig.Rig) {
		for players, pairs := range map[string]string{"2 players": "3 pairs", "3 players": "10 pairs", "4 players": "12 pairs"} {
			r.Begin(game, "Ways to play")
			r.Tap("What is…", "Playing cards", "How many…", pairs, "Done", "With friends", players, "No names")
			r.PlayOut()
			r.See("Player 1", "Player 2")
		}
	})
}

func TestAPairCountsWhileItIsShowing(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Begin(game, "New game")
	for !strings.Contains(r.Text(), "A pair!") {
		r.Step()
	}
	r.See("Pairs: 1")
}
