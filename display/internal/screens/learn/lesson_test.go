package learn_test

import (
	"slices"
	"testing"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/testing/rig"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/testing/testsize"
	"headtable/internal/text/words"
)

// TestAuditEveryLesson reads each to its end. The rig audits every screen on the way.
func TestAuditEveryLesson(t *testing.T) {
	rig.AtTheCorners(t, func(_ *testing.T, r *rig.Rig) {
		for _, game := range testsize.Sample(r.Room.Catalog.Games(), 6) {
			r.GoHome()
			r.Tap("Learn a game", words.Capital(string(game.Section)), game.Name, "Show me how")
			for next := r.WithKey(input.KeyPageOn); next >= 0; next = r.WithKey(input.KeyPageOn) {
				r.TapTarget(next)
			}
			r.See("Ready to play?")
		}
	})
}

// TestAuditEveryAnswer gives each answer while the kiosk talks, when the bar has the least room.
func TestAuditEveryAnswer(t *testing.T) {
	rig.AtTheCorners(t, func(t *testing.T, r *rig.Rig) {
		r.WithSpeaker().Look.Voice = ui.Talking
		given := 0
		for _, game := range testsize.Sample(r.Room.Catalog.Games(), 6) {
			r.GoHome()
			r.Tap("Learn a game", words.Capital(string(game.Section)), game.Name, "Show me how")
			for r.WithKey(input.KeyPageOn) >= 0 {
				if r.Find("Show me") >= 0 {
					given += giveEachAnswer(r)
				}
				r.TapTarget(r.WithKey(input.KeyPageOn))
			}
		}
		if given == 0 {
			t.Error("no answer was given")
		}
	})
}

// giveEachAnswer goes back to the question after each, and returns how many there are.
func giveEachAnswer(r *rig.Rig) (given int) {
	back := r.Frame.Scene.Targets[r.Find("Back")].Rect
	for i, target := range slices.Clone(r.Frame.Scene.Targets) {
		isUnderBar := target.Rect.Y > back.Y+back.H
		if isUnderBar && target.Role != scene.Paging {
			r.TapTarget(i)
			r.TapTarget(r.WithKey(input.KeyPageBack))
			given++
		}
	}
	return given
}
