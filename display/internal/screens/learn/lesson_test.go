package learn_test

import (
	"strings"
	"testing"

	"headtable/display/internal/testing/rig"
	"headtable/input"
)

// TestAuditEveryLesson reads each to its end. The rig audits every screen on the way.
func TestAuditEveryLesson(t *testing.T) {
	rig.AtTheCorners(t, func(_ *testing.T, r *rig.Rig) {
		for _, game := range r.Room.Catalog.Games() {
			r.GoHome()
			r.Tap("Find a game", "All games", game.Name, "Show me how")
			for next := r.WithKey(input.KeyPageOn); next >= 0; next = r.WithKey(input.KeyPageOn) {
				r.TapTarget(next)
			}
			r.See("Ready to play?")
		}
	})
}

func TestWrongTapGetsAReasonAndAnotherGo(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.TapAll("Dice|Farkle")
	r.See("2 to", "minutes", "You need")
	r.Tap("Show me how")
	for r.Find("Show me") < 0 {
		r.Tap("Next")
	}
	question := r.Text()
	var reasons []string
	for target := len(r.Frame.Scene.Targets) - 1; r.Find("Next") < 0; target-- {
		r.TapTarget(target)
		reasons = append(reasons, r.Text())
		if r.Find("Try again") >= 0 {
			r.Tap("Try again")
			r.See(question)
		}
	}
	if len(reasons) < 2 || !strings.Contains(reasons[len(reasons)-1], "Yes.") {
		t.Errorf("%q", reasons)
	}
}
