package gin_test

import (
	"strings"
	"testing"

	"headtable/display/internal/testing/rig"
	"headtable/internal/testing/testsize"
)

const game = "Gin Rummy"

func TestTheHintsWinTheFirstGame(t *testing.T) {
	testsize.Long(t, "it plays a whole game")
	rig.Everywhere(t, func(_ *testing.T, r *rig.Rig) {
		r.Begin(game, "My first game")
		r.PlayOut()
		r.See("You win!")
	})
}

func TestThePiecesAreTheButtons(t *testing.T) {
	r := rig.New(t, rig.Panels[len(rig.Panels)-1], 0)
	r.Begin(game, "New game")
	for !strings.Contains(r.Text(), "Tap the stock") {
		r.Step()
	}
	r.Tap("Stock")
	r.See("New", "You draw")
	card := r.Frame.Scene.Targets[len(r.Frame.Scene.Targets)-1].Label
	r.Tap(card)
	r.See("Deadwood will be")
	r.Tap(card)
	r.See("You discard the " + card)
	r.Tap("Undo")
	r.Drag(card, r.Frame.Scene.Targets[r.Find("Discards…")].Rect.Center())
	r.See("You discard the " + card)
}

func TestLayOffsAreShown(t *testing.T) {
	r := rig.New(t, rig.Panels[0], 0)
	r.Begin(game, "New game")
	for !r.IsPlayedOut() && !strings.Contains(r.Text(), "Laid off") {
		r.Step()
	}
	r.See("Laid off", "Deadwood")
	if text := r.Text(); !strings.Contains(text, "Harold lays off") && !strings.Contains(text, "You lay off") {
		t.Errorf("the screen says: %s", text)
	}
}

func TestTheFirstCardHasButtons(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Begin(game, "New game")
	r.Tap("Leave it")
	r.See("You leave the")
	r.Tap("Undo", "Take it")
	r.See("New", "Tap a card to discard.")
}
