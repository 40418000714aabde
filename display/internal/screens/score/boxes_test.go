package score_test

import (
	"fmt"
	"testing"

	"headtable/display/internal/testing/rig"
	"headtable/display/internal/ui"
)

// yahtzeeFor starts a game at the score pad.
func yahtzeeFor(t *testing.T, panel rig.Panel, size int, names ...string) *rig.Rig {
	t.Helper()
	r := rig.New(t, panel, size)
	r.Tap("Keep score", "Yahtzee")
	for _, name := range names {
		r.Tap("Type a name")
		r.Type(name)
		r.Tap("Done")
	}
	r.Tap("Start")
	return r
}

func TestAnOpenBoxOnTheSheetStartsThatTurn(t *testing.T) {
	for _, panel := range rig.Panels {
		for _, size := range []int{0, ui.TextSizes - 1} {
			t.Run(fmt.Sprint(panel, " size ", size), func(t *testing.T) {
				r := yahtzeeFor(t, panel, size, "Ann", "Bob")
				r.Tap("Sheet", "Three of a Kind for Ann", "24")
				r.See("Ann: 24 in Three of a Kind.")

				r.Tap("Sheet", "Fours for Bob", "12", "Sheet")
				if r.Find("Three of a Kind for Ann") >= 0 {
					t.Error("a box that has been filled is still a button")
				}
			})
		}
	}
}

func TestALargePanelShowsTheOpenBoxesUnderTheTotals(t *testing.T) {
	r := yahtzeeFor(t, rig.Panels[len(rig.Panels)-1], 0, "Ann", "Bob")
	r.Tap("Yahtzee for Ann", "50", "Chance for Bob", "17")
	r.See("Bob: 17 in Chance.")

	r.Tap("Sixes for Ann", "Five alike again", "6", "Sixes: 30…")
	r.See("180")
}

func TestACardHasRoomForAnAdjustment(t *testing.T) {
	for _, panel := range rig.Panels {
		r := rig.New(t, panel, 0)
		r.Import(`{"game":"yahtzee","players":["Ann","Bob"]}{"adjust":[100,0]}`)
		r.GoOn()
		r.Tap("Sheet")
		r.See("Adjustments", "+100")
	}
}
