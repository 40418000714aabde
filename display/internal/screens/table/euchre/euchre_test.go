package euchre_test

import (
	"strings"
	"testing"
	"time"

	"headtable/display/internal/screens/table"
	"headtable/display/internal/testing/rig"
	"headtable/internal/play/euchre"
	"headtable/internal/room"
)

func seen(r *rig.Rig) euchre.View { return r.Nav.Top().(*table.Table).Seen().(euchre.View) }

// stepUntil follows the hints until the player has the turn in some phase.
func stepUntil(r *rig.Rig, phase euchre.Phase) euchre.View {
	for {
		if v := seen(r); v.Phase == phase && v.Turn == v.Seat {
			return v
		}
		r.Step()
	}
}

func TestTheHintsWinTheFirstGame(t *testing.T) {
	rig.Everywhere(t, func(t *testing.T, r *rig.Rig) {
		r.Begin("Euchre", "My first game")
		r.PlayOut()
		r.See("You and Nora win!")
	})
}

func TestASecondTapOnPickItUpDoesNotGoAlone(t *testing.T) {
	r := rig.New(t, rig.Panels[0], 0)
	r.Begin("Euchre", "My first game")
	stepUntil(r, euchre.FirstRound)
	finger := r.Frame.Scene.Targets[r.Find("Pick it up")].Rect.Center()
	r.Tap("Pick it up")
	if got := r.Frame.Scene.Hit(finger); got != r.Find("With Nora") {
		t.Errorf("target %d is under the finger", got)
	}
	r.Tap("Go alone")
	r.See("Sits out", "You, alone")
}

func TestNothingIsUnderTheFingerAfterNextHand(t *testing.T) {
	r := rig.New(t, rig.Panels[0], 0)
	r.Begin("Euchre", "My first game")
	for r.Find("Next hand") < 0 {
		r.Step()
	}
	r.See("Game is 10")
	finger := r.Frame.Scene.Targets[r.Find("Next hand")].Rect.Center()
	r.Tap("Next hand")
	r.Wait(10 * time.Second)
	if got := r.Frame.Scene.Hit(finger); got >= 0 {
		t.Errorf("%q is under the finger", r.Frame.Scene.Targets[got].Label)
	}
}

func TestGentlePlayShowsNoScore(t *testing.T) {
	rig.AtTheCorners(t, func(t *testing.T, r *rig.Rig) {
		r.Look.IsGentle = true
		r.Begin("Euchre", "New game")
		for ; !r.IsPlayedOut(); r.Step() {
			if strings.Contains(r.Text(), "They") {
				t.Fatalf("the score shows: %s", r.Text())
			}
		}
	})
}

func TestADefenderMayGoAloneWhereTheHouseAllowsIt(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.ChangeRoom(func(k room.Keeper) error {
		return k.Arrange(func(s *room.Shelf) { s.House["euchre"] = room.House{"defend_alone": true, "stick_the_dealer": true} })
	})
	r.Begin("Euchre", "New game")
	stepUntil(r, euchre.DefenderChooses)
	r.See("Will you defend alone?")
	r.Tap("Go alone")
	r.See("Sits out")
	r.PlayOut()
}
