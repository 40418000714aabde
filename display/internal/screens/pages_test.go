package screens_test

import (
	"regexp"
	"strings"
	"testing"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/testing/rig"
	"headtable/display/internal/ui"
	"headtable/internal/testing/testgames"
	"headtable/internal/text/typeset"
)

var capitals = regexp.MustCompile(`\p{Lu}{5}`)

// readToTheEnd turns every page, and returns the letters set at reading size or above.
func readToTheEnd(t *testing.T, r *rig.Rig) string {
	t.Helper()
	var text strings.Builder
	for {
		body := r.Frame.Body(!r.Frame.OneBar())
		size := r.Frame.Reading
		for _, item := range r.Frame.Scene.Items {
			if item.Kind == scene.Text && item.Rect.H >= size && body.Distance(item.Rect.Center()) == 0 {
				text.WriteString(item.Text)
			}
		}
		if page := r.Text(); strings.ContainsRune(page, typeset.Missing) || capitals.MatchString(page) {
			t.Errorf("a missing glyph or a run of capitals: %s", page)
		}
		if r.Find("Next") < 0 {
			return letters(text.String())
		}
		r.Tap("Next")
	}
}

var letters = strings.NewReplacer(" ", "", "-", "", "\u00a0", "").Replace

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
	everywhere(t, func(t *testing.T, r *rig.Rig) {
		withSpeaker(r) // so that the bars are at their fullest
		if size := r.Look.Size; size%(ui.TextSizes-1) == 0 && r.Frame.Reading != r.Panel.Reading[min(size, 1)] {
			t.Errorf("rules are %.1f mm, want %.1f", r.Frame.Reading, r.Panel.Reading[min(size, 1)])
		}
		r.Tap("Find a game", "All games", "Playing together")
		if !holdsInOrder(readToTheEnd(t, r), letters(strings.Join(testgames.Prose(r.Room.Catalog.Guide()), ""))) {
			t.Error("words of the guide are lost or shrunk")
		}
		r.Tap("Back")
		for _, game := range r.Room.Catalog.Games() {
			parts, err := game.Rules(nil)
			if err != nil {
				t.Fatal(err)
			}
			r.Tap(game.Name, "Full rules")
			r.See("in a minute")
			if !holdsInOrder(readToTheEnd(t, r), letters(strings.Join(testgames.Prose(parts), ""))) {
				t.Errorf("words of %s are lost or shrunk", game.Name)
			}
			r.Tap("Back", "Back")
		}
	})
}
