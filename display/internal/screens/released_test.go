package screens_test

import (
	"os"
	"slices"
	"testing"

	"headtable/display/internal/testing/rig"
	"headtable/internal/event/bingo"
	"headtable/internal/event/bunco"
	"headtable/internal/event/tournament"
	"headtable/internal/testing/must"
)

// The games that the release left in progress.
const (
	releasedBingo      = 62
	releasedBunco      = 63
	releasedTournament = 64
)

// upgraded starts a kiosk on what the last release stored, and opens the list of activities.
func upgraded(t *testing.T) *rig.Rig {
	dir := t.TempDir()
	must.Succeed(t, os.CopyFS(dir, os.DirFS("../../../internal/testing/released/testdata/format-3/folder")))
	r := rig.At(t, rig.Large, 0, dir)
	r.Tap("Big games")
	return r
}

func TestReleasedBingoGoesOn(t *testing.T) {
	r := upgraded(t)
	r.Tap("Bingo")
	r.FromCage(20)
	must.Equal(t, "the calls", bingo.CallingOf(r.SavedMatch(releasedBingo)).Calls, []int{7, 62, 33, 20})
}

func TestReleasedBuncoGoesOn(t *testing.T) {
	r := upgraded(t)
	r.Tap("Bunco night")
	r.See("Set 1, round 2")
	r.RingBell()
	r.FirstTeamsWin()
	if results := bunco.EveningOf(r.SavedMatch(releasedBunco)).Results; len(results) != 6 {
		t.Errorf("two rounds at three tables gave %v", results)
	}
}

func TestReleasedTableReportsToItsTournament(t *testing.T) {
	r := upgraded(t)
	r.TapAll("Tournament|Table 2|Open their score|Score hand 1|Agnes & Peggy|5")
	r.TapAll("More|End the game|End it|Home|Big games|Tournament")
	outcomes := tournament.ContestOf(r.SavedMatch(releasedTournament)).Outcomes
	if len(outcomes) != 2 || !slices.Equal(outcomes[1].Winners, []int{0}) {
		t.Errorf("the outcomes are %v", outcomes)
	}
}
