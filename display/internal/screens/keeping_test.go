package screens_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"headtable/display/internal/screens/event/activity"
	"headtable/display/internal/testing/rig"
	"headtable/internal/event/tournament"
	"headtable/internal/room/records"
	"headtable/internal/room/store"
	"headtable/internal/testing/testdisk"
)

// fillUp leaves no room for a write, even in the pages that the store's files already have.
func fillUp(t *testing.T, r *rig.Rig, disk *testdisk.Disk) {
	t.Helper()
	for n := range 1000 {
		disk.Fill()
		if err := r.Store.Set("padding", strings.Repeat("x", n%2)); errors.Is(err, store.ErrFull) {
			disk.Fill()
			if errors.Is(r.Store.Set("padding", "y"), store.ErrFull) {
				return
			}
		}
	}
	t.Fatal("the disk never filled")
}

func allGames(t *testing.T, r *rig.Rig) []records.Summary {
	t.Helper()
	games, err := r.Store.All()
	if err != nil {
		t.Fatal(err)
	}
	return games
}

func TestBingoGoesOnWithAFullDiskAndIsSavedLater(t *testing.T) {
	testdisk.Run(t, func(disk *testdisk.Disk) {
		r := rig.At(t, small, 3, disk.Dir)
		openBingo(r, "We have a cage…", "Any line")
		fromCage(r, 1)
		fillUp(t, r, disk)
		fromCage(r, 2, 3)
		r.SeeOnTV("3 calls")
		r.Tap("Not saved")
		r.See("storage is full")
		r.Tap("All right")
		r.Wait(activity.CatchUpEvery)
		r.See("Not saved")

		disk.Free()
		r.Wait(activity.CatchUpEvery)
		notSeen(t, r, "Not saved")
		if got := calls(t, r); !slices.Equal(got, []int{1, 2, 3}) {
			t.Errorf("the disk has %v", got)
		}
	})
}

func TestBingoBeginsAndEndsOnAFullDisk(t *testing.T) {
	testdisk.Run(t, func(disk *testdisk.Disk) {
		r := rig.At(t, large, 0, disk.Dir)
		fillUp(t, r, disk)
		openBingo(r, "The kiosk calls…", "Any line")
		r.Tap("Keep calling")
		for range 4 {
			r.Wait(activity.CatchUpEvery)
		}
		r.SeeOnTV("5 calls")
		r.Tap("More", "Finish", "End it", "Home")
		r.See("An activity is not saved")
		r.Tap("Staff", "Switch off")
		r.See("its latest scores will be lost")
		r.Tap("Home")

		disk.Free()
		r.Wait(activity.CatchUpEvery)
		notSeen(t, r, "not saved")
		if games := allGames(t, r); len(games) != 1 || !games[0].Finished || len(calls(t, r)) != 5 {
			t.Errorf("%+v", games)
		}
	})
}

func TestBuncoAndTournamentsGoOnWithAFullDisk(t *testing.T) {
	testdisk.Run(t, func(disk *testdisk.Disk) {
		r := rig.At(t, small, 3, disk.Dir)
		openTournament(r, "euchre", 8, `{"rounds":3}`)
		fillUp(t, r, disk)
		ring(r)
		r.See("Not saved")
		r.Tap("Home", "Bingo & Bunco", "Bunco night", "New evening", "No names", "8")
		playRound(r)
		r.See("Not saved")

		disk.Free()
		r.Wait(activity.CatchUpEvery)
		if games := allGames(t, r); len(games) != 2 || games[0].Entries == 0 || len(savedMatch(t, r, 2).Lines) < 4 {
			t.Errorf("%+v", games)
		}
	})
}

func expectStarts(t *testing.T, r *rig.Rig, want ...string) {
	t.Helper()
	var got []string
	for _, game := range allGames(t, r) {
		got = append(got, game.Started.Format("Jan 2 15:04"))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the games began at %q, not %q", got, want)
	}
}

// playWithLostClock starts two games, twenty minutes apart, at what seems to be 2:30 on September 16.
func playWithLostClock(r *rig.Rig) {
	r.Machine.ClockIsLost = true
	startPad(r, "Ann")
	r.Wait(20 * time.Minute)
	openBingo(r, "We have a cage…", "Any line")
}

func TestGamesAreDatedAgainWhenTheNetworkSetsTheClock(t *testing.T) {
	r := rig.New(t, large, 0)
	r.Import(`{"game":"pig","players":["Ann","Bo"]}`)
	playWithLostClock(r)
	r.MoveClock(3*day + time.Hour)
	r.Wait(time.Minute)
	expectStarts(t, r, "Sep 16 14:30", "Sep 19 15:30", "Sep 19 15:50")

	// The afternoon is still today's, and its next call does not bring the old date back.
	r.GoHome()
	r.Tap("Bingo & Bunco", "Bingo")
	fromCage(r, 7)
	r.MoveClock(day) // it was set wrongly
	r.Wait(time.Minute)
	expectStarts(t, r, "Sep 16 14:30", "Sep 20 15:30", "Sep 20 15:50")

	r = r.Restart()
	notSeen(t, r, "wrong date")
	if left, err := r.Store.Undated(); left != nil || err != nil {
		t.Error(left, err)
	}
}

func TestStaffAreAskedForDatesFromBeforeARestart(t *testing.T) {
	r := rig.New(t, large, 0)
	playWithLostClock(r)
	r = r.Restart()
	r.MoveClock(5 * day)
	r.Wait(time.Minute)
	r.See("Some games may have the wrong date")
	r.Tap("Staff", "Clock", "Date and time", "Set the clock")
	r.See("2 games were played", "September 16, 2026, at 2:30 pm")
	r.Tap("Change it", "Monday, September 21", "9 pm")
	r.See("in the future")
	r.Tap("Choose again", "Friday, September 18", "1 pm", "Home")
	notSeen(t, r, "wrong date")
	expectStarts(t, r, "Sep 18 13:00", "Sep 18 13:20")
}

func TestStaffDeleteAGameAfterBeingAsked(t *testing.T) {
	r := newRoom(t)
	r.Import(`{"game":"pig","players":["Ann","Bo"]}`)
	openBingo(r, "We have a cage…", "Any line")
	r.Tap("Home", "Staff", "Delete a game", "Pig…", "Keep it", "Bingo…")
	r.See("still in progress", "No. 2")
	r.Tap("Delete it", "All right")
	notSeen(t, r, "Bingo")
	r.Tap("Home", "Bingo & Bunco", "Bingo")
	r.See("We have a cage")
	if games := allGames(t, r); len(games) != 1 || games[0].Game != "pig" {
		t.Errorf("%+v", games)
	}
	r.Tap("Home", "Staff", "Delete a game", "By number", "1", "Done", "Delete it", "All right")
	r.See("There is no saved game.")
}

func TestRestoreAsksAboutSomeoneWhoWasRemoved(t *testing.T) {
	r := newRoom(t)
	r.Import(`{"game":"pig","players":["Ruth Adler","Bo"]}`)
	r.Tap("Staff", "USB stick", "Save a backup", "All right", "Back", "People", "Ruth Adler", "Remove", "Remove", "Home")
	for _, step := range [][2]string{{"Leave them out", "Player 1"}, {"Bring them back", "Ruth Adler"}} {
		r.Tap("Staff", "USB stick", "Restore a backup")
		if r.Find("A backup on the stick") >= 0 {
			r.Tap("A backup on the stick")
		}
		r.Tap("Backup…", "Restore")
		r.See("still holds Ruth Adler")
		r.Tap(step[0], "All right")
		if got := allGames(t, r)[0].Players[0]; got != step[1] {
			t.Errorf("%s: the first seat has %s", step[0], got)
		}
	}
}

// playAtTable has the first table of a tournament keep its score on the kiosk, and returns a player there and one at the next table.
func playAtTable(t *testing.T, r *rig.Rig) (player, elsewhere string) {
	t.Helper()
	openTournament(r, "checkers", 4, `{"format":"singles"}`)
	ring(r)
	tables := tournament.ContestOf(savedMatch(t, r, 1)).Tables
	r.Tap("Table 1", "Keep score here", "Home")
	return club[tables[0][1]], club[tables[1][0]]
}

func TestTableKeepsItsGameWhenSomeoneElseIsRemoved(t *testing.T) {
	r := rig.New(t, large, 0)
	player, elsewhere := playAtTable(t, r)
	r.Tap("Staff", "People", elsewhere, "Remove", "Remove", "Home")
	r.Tap("Now: Tournament", "Table 1", "Open their score", "Score game 1", player[:3]+"…", "More", "End the game", "End it")
	if outcomes := tournament.ContestOf(savedMatch(t, r, 1)).Outcomes; len(outcomes) != 1 || !slices.Equal(outcomes[0].Winners, []int{1}) {
		t.Errorf("the outcomes are %v", outcomes)
	}
}

func TestTableWhoseGameIsDeletedCanStartAnother(t *testing.T) {
	r := rig.New(t, large, 0)
	playAtTable(t, r)
	r.Tap("Staff", "Delete a game", "Checkers:…", "Delete it", "All right", "Home", "Now: Tournament", "Table 1")
	r.See("Keep score here")
}
