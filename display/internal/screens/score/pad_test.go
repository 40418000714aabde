package score_test

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"headtable/display/internal/testing/rig"
	"headtable/internal/testing/testdisk"
)

func TestNegativeScore(t *testing.T) {
	r := rig.NewPad(t, "Ann")
	r.ScoreRound("20")
	r.ScoreRound("-60")
	r.See("Ann −40")
}

func TestBlankIsNotZero(t *testing.T) {
	r := rig.NewPad(t, "Ann", "Bob", "Cy")
	r.ScoreRound("0", "", "4")
	r.See("Round 1 has no score for Bob.")
	r.ScoreRound("1", "2", "3")
	r.Tap("Sheet")
	r.See("1 0 – 4 2 1 2 3")
}

func TestCorrectAnEarlierRoundAndUndoIt(t *testing.T) {
	r := rig.NewPad(t, "Ann")
	for _, points := range []string{"10", "15", "5"} {
		r.ScoreRound(points)
	}
	r.Tap("Sheet", "Ann, 2: 15")
	r.Type("51")
	r.See("Ann will have 66.")
	r.Tap("Save", "Back")
	r.See("Ann 66")
	r.Tap("Undo")
	r.See("Take back the change to Ann’s score in round 2?")
	r.Tap("Yes, take it back")
	r.See("Ann 30")

	r = r.Restart()
	r.Tap("Go on with…", "Undo", "Yes, take it back")
	r.See("Ann 25")
}

func TestTieIsASharedWin(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Tap("Keep score", "Plain score pad", "House rules", "Play to what score?", "50", "Done")
	r.SeatPlayers("Ann", "Bob", "Cy")
	r.Tap("Start")
	r.ScoreRound("50", "50", "40") // reaching the target does not cut the round short
	r.See("Ann and Bob both win!", "Winner Ann 50 Winner Bob 50 Cy 40")
	r.Tap("Play again")
	r.See("Ann 0 Bob 0 Cy 0", "The game ends at 50.")
}

func TestLowScoreWinsInHistoryToo(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Tap("Keep score", "Plain score pad", "House rules", "Who wins?", "Lowest score", "Play to what score?", "100", "Done", "No names", "4")
	r.ScoreRound("101", "40", "62", "83")
	r.See("Player 2 wins with 40 points!")
	r.Tap("Home", "Keep score", "Past games")
	r.See("Player 2 won.")
}

func TestCorrectionThatUpsetsTheGameAsksAndLosesNothing(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Import(`{"game":"score-pad","players":["Ann","Bob"],"rules":{"target":100}}
		{"points":[15,20]} {"points":[10,10]} {"points":[5,70]}`)
	r.Tap("Keep score", "Past games", "Score pad…", "Sheet", "Ann, 1: 15")
	r.Type("150")
	r.Tap("Save")
	r.See("Ann would win instead. 2 later entries would stop counting.")
	r.Tap("Change it")
	r.See("Scores in brackets do not count", "(10) (10)")
	r.Tap("Back", "Undo", "Yes, take it back")
	r.See("Bob wins with 100 points!")
}

func TestNewGameTwiceMakesOneAndKeepsTheOld(t *testing.T) {
	r := rig.NewPad(t, "Ann", "Bob")
	r.ScoreRound("5", "6")
	r.Tap("More", "New game", "Ann", "Bob")
	start := r.Find("Start")
	r.Frame.Tap(start) // the second tap comes before the first is saved
	r.TapTarget(start)
	r.Tap("Home", "Go on with…")
	r.See("No. 2, today 2:30 pm.", "No. 1, today 2:30 pm.") // the same players, told apart
}

func TestHalfTypedNumberIsKept(t *testing.T) {
	r := rig.NewPad(t, "Ann", "Bob")
	r.Tap("Score round 1")
	r.Type("24")
	r.Tap("Home", "Go on with…")
	r.See("Typing 24")
	r.Tap("Ann")
	r.Wait(5 * time.Minute)
	r.Wait(30 * time.Second)
	r.Wait(24 * time.Hour)
	r.See("Typing 24") // and a running game's score stays up
	r.Tap("Ann", "Save")
	r.See("Ann 24")
}

func TestNumberCountsOnce(t *testing.T) {
	r := rig.NewPad(t, "Ann")
	r.ScoreRound("10")
	r.Tap("Score round 2", "7")
	save := r.Find("Save")
	r.Frame.Tap(save)
	r.TapTarget(save)
	r.See("Ann 17")
}

func TestEighthDigitIsRefused(t *testing.T) {
	r := rig.NewPad(t, "Ann")
	r.Tap("Score round 1")
	r.Type("12345678")
	r.See("1,234,567", "at most 7 digits")
}

func TestOnePoint(t *testing.T) {
	r := rig.NewPad(t, "Ann", "Bob")
	r.ScoreRound("1", "0")
	r.Tap("More", "End the game", "End it")
	r.See("Ann wins with 1 point!")
}

func TestRenameKeepsScoresAndShowsEverywhere(t *testing.T) {
	r := rig.NewPad(t, "Ann", "Rth")
	r.Tap("Home")
	r.StartPad("Rth", "Cy")
	r.ScoreRound("3", "4")
	r.Tap("More", "Change a name", "Rth")
	r.Type("ruth")
	r.Tap("Done", "In every game")
	r.See("Ruth 3")
	r.Tap("Other table")
	r.See("Ruth 0")
	r = r.Restart()
	r.Tap("Go on with…")
	r.See("Ruth and Cy", "Ann and Ruth")
}

func TestNamesAreCheckedAsTheyAreTyped(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Tap("Keep score", "Plain score pad")
	r.SeatPlayers("Mary-Jo")
	r.Tap("Type a name", "Done")
	r.See("Type a name first.")
	r.Type("mary-jo")
	r.Tap("Done")
	r.See("Mary-Jo|", "already playing")
	r.Type(strings.Repeat("w", 34))
	r.See("room for 40 characters")
}

func TestOneTapSwitchesTablesAndReachesTheRules(t *testing.T) {
	r := rig.NewPad(t, "Ann", "Bob")
	r.Tap("Home", "Learn a game", "Board", "Chess", "Keep score")
	r.SeatPlayers("Cy", "Di")
	r.Tap("Start", "Go to Score pad", "Go to Chess", "Rules")
	r.See("Chess", "Learn it in a minute")
	r.Tap("Back")
	r.See("Cy 0 Di 0")
}

func TestPutAwayGameCanBeTakenUpAgain(t *testing.T) {
	r := rig.NewPad(t, "Ann")
	r.Tap("More", "Put it away", "Put it away", "Keep score", "Past games", "Score pad…")
	r.ScoreRound("5")
	r.Tap("Home")
	r.See("Go on with")
}

func TestFullDiskKeepsTheEntryToRetry(t *testing.T) {
	testdisk.Run(t, func(disk *testdisk.Disk) {
		r := rig.At(t, rig.Small, 3, disk.Dir)
		r.StartPad("Ann")
		saved := 0
		for ; !strings.Contains(r.Text(), "Not saved: the kiosk’s storage is full."); saved++ {
			disk.Fill()
			r.ScoreRound("1")
		}
		r.Tap("Home", "Learn a game", "Dice", "Pig")
		r.See("Show me how")
		disk.Free()
		r.Tap("Home", "Go on with…", "Score round…", "Save")
		if games, err := r.Store.All(); err != nil || games[0].Totals[0] != saved {
			t.Errorf("after %d rounds: %+v, %v", saved, games, err)
		}
	})
}

func TestRulesOpenWhenNothingCanBeSaved(t *testing.T) {
	testdisk.Run(t, func(disk *testdisk.Disk) {
		disk.SetReadOnly(true)
		r := rig.At(t, rig.Small, 0, filepath.Join(disk.Dir, "data"))
		r.See("Scores cannot be saved: the kiosk’s storage is locked.")
		r.Tap("Learn a game", "Dice", "Pig", "Keep score", "No names", "2")
		r.See("Not saved")
		disk.SetReadOnly(false)
		r.Tap("Try again")
		r.See("Player 1 0")
	})
}

func TestSecondTurnInARoundIsNotTakenForACorrection(t *testing.T) {
	r := rig.NewPad(t, "Ann", "Bob")
	r.Tap("Ann", "1", "0", "Save", "Ann", "Start round 2", "7", "Save")
	r.See("Ann 17")
}

func TestInvisibleNameStillShows(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Import(`{"game":"score-pad","players":["\ufe0f","Bob"]}`)
	r.Tap("Go on with…")
	r.See("□ 0 Bob 0")
}
