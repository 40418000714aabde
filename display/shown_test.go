package display

import (
	"os"
	"path/filepath"
	"testing"

	"headtable/internal/testing/must"
)

// startAgain has the loop count how often it says that it works, from its next picture on.
func (h *harness) startAgain() (count *int) {
	count = new(int)
	h.hasShown = false
	h.kiosk.Shown = func() { *count++ }
	return count
}

func TestAnApologyDoesNotProveTheKiosk(t *testing.T) {
	inRoom(t, nil, func(h *harness) {
		shown := h.startAgain()
		h.app.Nav.Push(broken{})
		h.guard(h.changed)
		h.pass(0)
		h.see("Something went wrong")
		if *shown != 0 {
			t.Error("the apology was taken for a working screen")
		}
		h.tap("All right", "Keep score")
		if *shown != 1 {
			t.Errorf("Home was reported %d times", *shown)
		}
	})
}

func TestHomeWithoutItsDataDoesNotProveTheKiosk(t *testing.T) {
	inRoom(t, nil, func(h *harness) {
		shown := h.startAgain()
		// A folder in the database's place can be neither opened nor mended.
		database := filepath.Join(h.kiosk.Store.Dir(), "headtable.db")
		_ = h.kiosk.Store.Close()
		_ = os.Remove(database)
		must.Succeed(t, os.Mkdir(database, 0o750))
		h.app = h.newApp()
		h.changed()
		h.pass(0)
		h.see("Learn a game")
		if *shown != 0 {
			t.Error("a kiosk with no data was taken for a working one")
		}
	})
}
