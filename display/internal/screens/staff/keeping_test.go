package staff_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"headtable/display/internal/testing/rig"
	"headtable/internal/testing/must"
)

func expectStarts(t *testing.T, r *rig.Rig, want ...string) {
	t.Helper()
	var got []string
	for _, game := range r.AllGames() {
		got = append(got, game.Started.Format("Jan 2 15:04"))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the games began at %q, not %q", got, want)
	}
}

// playWithLostClock starts two games, twenty minutes apart, at what seems to be 2:30 on September 16.
func playWithLostClock(r *rig.Rig) {
	r.Machine.ClockIsLost = true
	r.StartPad("Ann")
	r.Wait(20 * time.Minute)
	r.OpenBingo("We have a cage…", "Any line")
}

func TestGamesAreDatedAgainWhenTheNetworkSetsTheClock(t *testing.T) {
	r := rig.New(t, rig.Large, 0)
	r.Import(`{"game":"pig","players":["Ann","Bo"]}`)
	playWithLostClock(r)
	r.MoveClock(3*rig.Day + time.Hour)
	r.Wait(time.Minute)
	expectStarts(t, r, "Sep 16 14:30", "Sep 19 15:30", "Sep 19 15:50")

	// The afternoon is still today's, and its next call does not bring the old date back.
	r.GoHome()
	r.Tap("Big games", "Bingo")
	r.FromCage(7)
	r.MoveClock(rig.Day) // it was set wrongly
	r.Wait(time.Minute)
	expectStarts(t, r, "Sep 16 14:30", "Sep 20 15:30", "Sep 20 15:50")

	r = r.Restart()
	r.SeeNo("wrong date")
	if left, err := r.Store.Undated(); left != nil || err != nil {
		t.Error(left, err)
	}
}

func TestStaffAreAskedForDatesFromBeforeARestart(t *testing.T) {
	r := rig.New(t, rig.Large, 0)
	playWithLostClock(r)
	r = r.Restart()
	r.MoveClock(5 * rig.Day)
	r.Wait(time.Minute)
	r.See("Some games may have the wrong date")
	r.Tap("Staff", "Clock", "Date and time", "Set the clock")
	r.See("2 games were played", "September 16, 2026, at 2:30 pm")
	r.Tap("Change it", "Monday, September 21", "9 pm")
	r.See("in the future")
	r.Tap("Choose again", "Friday, September 18", "1 pm", "Home")
	r.SeeNo("wrong date")
	expectStarts(t, r, "Sep 18 13:00", "Sep 18 13:20")
}

func TestStaffDeleteAGameAfterBeingAsked(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Import(`{"game":"pig","players":["Ann","Bo"]}`)
	r.OpenBingo("We have a cage…", "Any line")
	r.Tap("Home", "Staff", "Delete a game", "Pig…", "Keep it", "Bingo…")
	r.See("still in progress", "No. 2")
	r.Tap("Delete it", "All right")
	r.SeeNo("Bingo")
	r.Tap("Home", "Big games", "Bingo")
	r.See("We have a cage")
	if games := r.AllGames(); len(games) != 1 || games[0].Game != "pig" {
		t.Errorf("%+v", games)
	}
	r.Tap("Home", "Staff", "Delete a game", "By number", "1", "Done", "Delete it", "All right")
	r.See("There is no saved game.")
}

func TestRestoreAsksAboutSomeoneWhoWasRemoved(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Import(`{"game":"pig","players":["Ruth Adler","Bo"]}`)
	r.Tap("Staff", "USB stick", "Save a backup", "All right", "Back", "People", "Ruth Adler", "Remove", "Remove", "Home")
	for _, step := range [][2]string{{"Bring back 0", "Player 1"}, {"Ruth Adler|Bring back 1", "Ruth Adler"}} {
		r.Tap("Staff", "USB stick", "Restore a backup")
		if r.Find("A backup on the stick") >= 0 {
			r.Tap("A backup on the stick")
		}
		r.Tap("Backup…", "Restore")
		r.See("Removed by staff")
		r.TapAll(step[0] + "|All right")
		if got := r.AllGames()[0].Players[0]; got != step[1] {
			t.Errorf("%s: the first seat has %s", step[0], got)
		}
	}
}

func TestRemovingAsksBeforeItChangesAText(t *testing.T) {
	for answer, want := range map[string][]string{
		"Leave all":                     {"Game Night", "Tea with Game Night"},
		"Change all":                    {"Tea with someone", "someone"},
		"One by one|Leave it|Change it": {"Game Night", "Tea with someone"},
	} {
		r := rig.New(t, rig.Small, 0)
		r.Enroll("Game Night")
		r.PlanEvent("Game Night", "2026-09-17T14:00", "")
		r.PlanEvent("Tea with Game Night", "2026-09-18T14:00", "")
		r.Tap("Staff", "USB stick", "Save a backup", "All right", "Back", "People", "Game Night", "Remove")
		if shown := r.ReadAll(); !strings.Contains(shown, "Tea with someone") {
			t.Errorf("staff were shown %s", shown)
		}
		r.TapAll("Choose|" + answer + "|Remove|Home|This week")
		r.See(want...)
		r.TapAll("Home|Staff|USB stick|Restore a backup|Backup…|Restore|Bring back 0|Choose|" + answer + "|All right|This week")
		r.See(want...)
	}
}

// restoreFromElsewhere starts to restore another kiosk's backup, so that this one has no mark of who has gone.
func restoreFromElsewhere(t *testing.T, r *rig.Rig) {
	t.Helper()
	old := rig.New(t, rig.Small, 0)
	old.Enroll("Al Moss", "Bo Ray", "Ruth Adler")
	old.PlanEvent("Tea with Ruth Adler", "2026-09-18T14:00", "")
	var backup strings.Builder
	must.Succeed(t, old.Store.Backup(&backup))
	r.PutOnStick("old.zip", backup.String())
	r.GoHome()
	r.Tap("Staff", "USB stick", "Restore a backup", "old.zip", "Restore")
}

func expectListed(t *testing.T, r *rig.Rig, want ...string) {
	t.Helper()
	if people, err := r.Room.Keeper.People(); err != nil || !slices.Equal(people, want) {
		t.Errorf("the list has %q, not %q: %v", people, want, err)
	}
}

func TestAuditStaffChooseWhoComesBack(t *testing.T) {
	rig.AtTheCorners(t, func(t *testing.T, r *rig.Rig) {
		r.Enroll("Al Moss")
		restoreFromElsewhere(t, r)
		r.Tap("Ruth Adler", "Bring back 1", "Leave them out", "Change it", "All right", "This week")
		r.See("someone")
		expectListed(t, r, "Al Moss", "Bo Ray")
	})
}

func TestAnEmptyKioskRestoresEveryoneUnasked(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	restoreFromElsewhere(t, r)
	r.See("The backup is restored")
	expectListed(t, r, "Al Moss", "Bo Ray", "Ruth Adler")
}
