package concentration_test

import (
	"fmt"
	"testing"

	"headtable/display/internal/testing/rig"
	"headtable/display/internal/ui"
)

const game = "Concentration"

// everywhere runs a test on each panel at each text size, or under -short on the smallest at the largest.
func everywhere(t *testing.T, test func(*testing.T, *rig.Rig)) {
	t.Helper()
	for i, panel := range rig.Panels {
		for size := range ui.TextSizes {
			if !testing.Short() || i == 0 && size == ui.TextSizes-1 {
				t.Run(fmt.Sprint(panel, " size ", size), func(t *testing.T) { test(t, rig.New(t, panel, size)) })
			}
		}
	}
}

func TestTheHintsWinTheFirstGame(t *testing.T) {
	everywhere(t, func(t *testing.T, r *rig.Rig) {
		r.Begin(game, "My first game")
		r.PlayOut()
		r.See("You found every pair!")
	})
}
