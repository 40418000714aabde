package screens_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/testing/rig"
	"headtable/internal/machine/bells"
)

// eight is an evening of two tables: Ann & Cy play Bob & Di, and Ed & Gus play Flo & Hal.
const eight = `{"game":"bunco","players":["Ann","Bob","Cy","Di","Ed","Flo","Gus","Hal"]}`

func evening(t *testing.T) *rig.Rig {
	r := rig.New(t, large, 0)
	r.Import(eight)
	r.Tap("Bingo & Bunco", "Bunco night")
	return r
}

// ring taps the bell, and waits until its sign has gone and it can be rung again.
func ring(r *rig.Rig) {
	r.Tap("Ring the bell")
	r.Wait(bells.Once)
}

// firstTeamsWin taps the first team of each table that has no result.
func firstTeamsWin(r *rig.Rig) {
	for strings.Contains(r.Text(), "Who won?") {
		teams := slices.DeleteFunc(slices.Clone(r.Frame.Scene.Targets), func(t scene.Target) bool { return t.Role != scene.Choice })
		for pair := range slices.Chunk(teams, 2) {
			if !pair[0].On && !pair[1].On {
				r.Tap(pair[0].Label)
				break
			}
		}
	}
}

func seeMoves(r *rig.Rig, moves ...string) {
	r.Tap("Who moves")
	r.See(moves...)
	r.Tap("Back")
}

func playRound(r *rig.Rig) {
	ring(r)
	ring(r)
	firstTeamsWin(r)
}

func expectHeard(t *testing.T, r *rig.Rig, want ...bells.Signal) {
	t.Helper()
	if !slices.Equal(r.Heard, want) {
		t.Errorf("heard %v, want %v", r.Heard, want)
	}
}

func TestRoundCostsTwoTapsAndOneATable(t *testing.T) {
	everywhere(t, func(t *testing.T, r *rig.Rig) {
		r.Tap("Bingo & Bunco", "Bunco night", "New evening", "No names", "48")
		before := r.Taps
		playRound(r)
		if r.Taps-before != 2+12 {
			t.Errorf("a round of 12 tables took %d taps", r.Taps-before)
		}
		r.See("Who moves")
		readToTheEnd(t, r)
	})
}

func TestWholeEvening(t *testing.T) {
	r := evening(t)
	r.See("Head table Ann & Cy Bob & Di")
	r.Tap("Ring the bell")
	r.See("Roll for ones!")
	r.Wait(bells.Once)
	r.Tap("Bunco!", "Flo")
	r.See("Bunco!", "Flo has the traveling die.")
	r.Wait(bells.Once)
	ring(r)
	r.Tap("Ann & Cy", "Flo & Hal")
	seeMoves(r, "To the head table: Flo and Hal.", "To table 2: Bob and Di.")
	expectHeard(t, r, bells.Start, bells.Cheer, bells.End)
	for range 5 {
		playRound(r)
	}
	r.See("Most wins: Ann, with 6.", "Most Buncos: Flo, with 1.", "The traveling die: Flo.")
	r.Tap("The season")
	r.See("1 evening in the last year", "1. Ann 6 0 0")
	taps(r, "Back|More|Play another set|Change it")
	r.See("Set 2, round 1")
	taps(r, "More|End the evening|End it|Home|Bingo & Bunco|Bunco night|Same as last time|Start")
	r.See("Set 1, round 1", "Ann & Cy Bob & Di")
}

func TestPressesWithinFiveSecondsCountOnce(t *testing.T) {
	r := evening(t)
	r.Tap("Ring the bell")
	r.Wait(bells.Once - time.Millisecond)
	r.Tap("Ring the bell")
	r.See("Roll for ones")
	r.Tap("Rang by mistake")
	r.See("Head table Ann & Cy")
	ring(r)
	ring(r)
	r.Tap("Rang by mistake")
	r.See("Roll for ones")
	expectHeard(t, r, bells.Start, bells.Start, bells.End)
}

func TestBellWorksFromAnyScreenButNotWithResultsMissing(t *testing.T) {
	r := rig.New(t, small, 0)
	press := func() {
		r.Wait(bells.Once)
		r.Bell.Press()
		r.Settle()
	}
	r.Tap("Cards")
	press()
	r.See("The bell!")
	r.Wait(bells.Once)
	r.See("Card games")

	r.Import(eight)
	press()
	press()
	press()
	r.See("cannot start until every table has a result")
	expectHeard(t, r, bells.Plain, bells.Start, bells.End)
}

func TestPowerCutResumesTheRoundAndDoesNotRing(t *testing.T) {
	r := evening(t)
	playRound(r)
	seats := r.Text()
	r = r.Restart()
	r.Tap("Bingo & Bunco", "Bunco night")
	r.See(seats)
	ring(r)
	r = r.Restart()
	expectHeard(t, r)
	r.Tap("Bingo & Bunco", "Bunco night")
	r.See("Roll for twos")
	r = r.Restart()
	r.Bell.Press() // before anyone has opened the evening
	expectHeard(t, r, bells.End)
}

func TestTwentyOneRingsTheBell(t *testing.T) {
	r := evening(t)
	ring(r)
	r.Tap("Count points", "+2 for Ann & Cy")
	r.Tap(slices.Repeat([]string{"+5 for Bob & Di"}, 4)...)
	r.See("Ann & Cy 2", "Bob & Di 20")
	r.Tap("+1 for Bob & Di")
	r.See("Stop rolling!")
	expectHeard(t, r, bells.Start, bells.End)
}

func TestCorrectionReseatsOnlyBeforeTheNextBell(t *testing.T) {
	r := evening(t)
	playRound(r)
	taps(r, "More|Correct a result|Round 1|Flo & Hal|Keep the seats|Done")
	seeMoves(r, "To the head table: Ed and Gus.")
	taps(r, "More|Correct a result|Round 1|Bob & Di|Reseat")
	seeMoves(r, "To the head table: Bob (go back), Di (go back), Flo and Hal.", "To table 2: Ann, Cy, Ed (go back) and Gus (go back).")
	ring(r)
	taps(r, "More|Correct a result|Round 1|Ann & Cy|Done|More|Who sits where")
	seeMoves(r, "To table 2: Ann, Cy")
	taps(r, "Back|More|Standings")
	r.See("1. Ann 1 0 0")
}

func TestPeopleComeGoAndStayPut(t *testing.T) {
	r := evening(t)
	taps(r, "More|Swap two seats|Ann|Ed|More|Keep someone’s table|Ann|Table 2")
	r.See("Ann keeps table 2 all evening.")
	r.Tap("All right")
	ring(r)
	taps(r, "More|Add a latecomer|Type a name")
	r.Type("ida")
	r.Tap("Done")
	r.See("Ida will have a seat next round.")
	taps(r, "All right|More|Someone is leaving|Bob|All right")
	ring(r)
	r.See("Di & a ghost")
	firstTeamsWin(r)
	r.See("Ida")
	seeMoves(r, "(in place of Ann)")
}

func TestTakingBackABuncoHandsTheDieBack(t *testing.T) {
	r := evening(t)
	ring(r)
	taps(r, "Bunco!|Ed|Back|Bunco!|Hal|Back|More|Take back a Bunco|Hal")
	r.See("Ed has the die")
	taps(r, "Bunco!|Ann") // at the head table it is 21
	expectHeard(t, r, bells.Start, bells.Cheer, bells.Cheer, bells.End)
}

func TestJustTheBell(t *testing.T) {
	r := rig.New(t, small, 0)
	r.Tap("Bingo & Bunco", "Just the bell")
	for range 13 {
		ring(r)
	}
	r = r.Restart()
	r.Tap("Bingo & Bunco", "Bunco night")
	r.See("Set 2, round 1", "Roll for ones")
	r.Tap("Rang by mistake", "Home", "Bingo & Bunco", "Bunco night")
	r.See("Set 2", "Next: ones")
	r.Tap("Finish", "Finish", "Bingo & Bunco", "Bunco night")
	r.See("New evening")
}

func TestHomeNamesADevicesFault(t *testing.T) {
	r := rig.New(t, small, 0)
	r.SetFault("Next", "The Next button is stuck down.")
	r.Settle()
	r.See("The Next button is stuck down.")
}

func TestUndoingALatecomerAfterARestartLeavesTheRestAlone(t *testing.T) {
	r := evening(t)
	playRound(r)
	seats := r.Text()
	taps(r, "More|Add a latecomer|Type a name|I|Done")
	r = r.Restart()
	taps(r, "Bingo & Bunco|Bunco night|More|Undo|Yes, take it back")
	r.See(seats)
}

func TestCorrectingAnImportedEveningMovesNobody(t *testing.T) {
	r := rig.New(t, large, 0)
	r.Import(eight + strings.Repeat(`{"table":0,"winners":0}{"table":1,"winners":0}`, 2))
	taps(r, "Bingo & Bunco|Bunco night|More|Correct a result|Round 1|Bob & Di|Done|More|Correct a result|Round 2")
	r.See("Ann & Ed", "Cy & Gus")
}
