package learn_test

import (
	"testing"

	"headtable/display/internal/testing/rig"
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
