package table_test

import (
	"strings"
	"testing"

	"headtable/display/internal/testing/rig"
	"headtable/internal/play/all"
)

func TestAHintNeverCoversUndo(t *testing.T) {
	const steps = 12
	for _, kind := range all.Kinds() {
		t.Run(kind.ID, func(t *testing.T) {
			t.Parallel()
			r := rig.New(t, rig.Small, 0)
			r.Begin(r.Room.Catalog.ByID(kind.ID).Name, "My first game")
			for i := 0; i < steps && !r.IsPlayedOut(); i++ {
				if shown(r).Hint() != "" && r.Find("Undo") < 0 {
					t.Fatalf("there is no Undo beside: %s", r.Text())
				}
				r.Step()
			}
		})
	}
}

func TestAPromptLeavesOutWhatTheTableShows(t *testing.T) {
	for panel, want := range map[rig.Panel]string{rig.Large: "More Your turn. Follow with", rig.Small: "More Follow with"} {
		r := rig.New(t, panel, 0)
		r.Begin("Hearts", "New game")
		for !strings.Contains(r.Text(), "Follow with") {
			r.Step()
			playSome(r, 0)
		}
		r.See(want)
	}
}
