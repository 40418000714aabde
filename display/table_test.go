package display

import (
	"testing"
	"time"

	"headtable/display/internal/screens/table"
	"headtable/input"
	"headtable/internal/play/all"
	"headtable/internal/testing/testsize"
)

func TestSelectAloneFollowsTheHintsAloudAndNeverLeavesTheGame(t *testing.T) {
	for _, kind := range testsize.Sample(all.Kinds(), 4) {
		t.Run(kind.ID, func(t *testing.T) {
			inRoom(t, nil, func(h *harness) {
				h.app.Look.LessMotion = true
				h.press(input.KeyTalk)
				h.choose("Play here")
				name := h.app.Room.Catalog.ByID(kind.ID).Name
				for !h.hasTarget(name) {
					h.choose("Next")
				}
				h.choose(name, "My first game")
				game := h.app.Nav.Top().(*table.Table)
				for range 20 {
					said := h.listen()
					h.pass(time.Second)
					said += h.listen()
					if h.app.Nav.Top() != game {
						t.Fatalf("it left the game: %s", h.text())
					}
					if !game.IsMyTurn() {
						continue
					}
					if hinted := h.scene().Targets[h.view.withKey(input.KeyEnter)]; h.focused() != hinted.Label || said == "" {
						t.Fatalf("the ring is on %q, not %q, and it said %q", h.focused(), hinted.Label, said)
					}
					h.press(input.KeySelect)
				}
			})
		})
	}
}
