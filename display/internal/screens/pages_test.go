package screens_test

import (
	"strings"
	"testing"

	"headtable/display/internal/testing/rig"
	"headtable/display/internal/ui"
	"headtable/internal/testing/must"
	"headtable/internal/testing/testgames"
)

// holdsInOrder reports whether the bytes of want all appear in got, in order:
// page furniture may come between them.
func holdsInOrder(got, want string) bool {
	for i := range len(want) {
		at := strings.IndexByte(got, want[i])
		if at < 0 {
			return false
		}
		got = got[at+1:]
	}
	return true
}

func TestAuditEveryPageOfEveryGame(t *testing.T) {
	rig.Everywhere(t, func(t *testing.T, r *rig.Rig) {
		r.WithSpeaker() // so that the bars are at their fullest
		if size := r.Look.Size; size%(ui.TextSizes-1) == 0 && r.Frame.Reading != r.Panel.Reading[min(size, 1)] {
			t.Errorf("rules are %.1f mm, want %.1f", r.Frame.Reading, r.Panel.Reading[min(size, 1)])
		}
		r.Tap("Learn a game", "Find a game", "All games", "Playing together")
		if !holdsInOrder(r.ReadToTheEnd(), rig.Letters(strings.Join(testgames.Prose(r.Room.Catalog.Guide()), ""))) {
			t.Error("words of the guide are lost or shrunk")
		}
		r.Tap("Back")
		for _, game := range r.Room.Catalog.Games() {
			parts, err := game.Rules(nil)
			must.Succeed(t, err)
			r.Tap(game.Name, "Full rules")
			r.See("in a minute")
			if !holdsInOrder(r.ReadToTheEnd(), rig.Letters(strings.Join(testgames.Prose(parts), ""))) {
				t.Errorf("words of %s are lost or shrunk", game.Name)
			}
			r.Tap("Back", "Back")
		}
	})
}
