package bunco_test

import (
	"database/sql"
	"path/filepath"
	"testing"

	"headtable/display/internal/screens/event/activity"
	"headtable/display/internal/testing/rig"
	"headtable/internal/machine/bells"
	"headtable/internal/testing/must"
	"headtable/internal/testing/testdisk"
)

// tamper changes the database behind the kiosk's back.
func tamper(t *testing.T, r *rig.Rig, statement string) {
	t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(r.Dir, "headtable.db"))
	must.Succeed(t, err)
	defer db.Close()
	if _, err := db.Exec(statement); err != nil {
		t.Fatal(err)
	}
}

const (
	hideSettings = "ALTER TABLE settings RENAME TO hidden"
	showSettings = "ALTER TABLE hidden RENAME TO settings"
)

func expectNoTrouble(t *testing.T, r *rig.Rig) {
	t.Helper()
	r.SeeNo("tell the staff")
}

func TestEveningThatCannotBeResumedIsReportedAndTriedAgain(t *testing.T) {
	r := rig.New(t, rig.Large, 0)
	r.Tap("Big games", "Bunco night", "New evening", "No names", "8")
	r.RingBell()
	tamper(t, r, "UPDATE games SET checksum = checksum + 1")
	r = r.Restart()
	r.See("Bunco night could not be resumed")

	tamper(t, r, "UPDATE games SET checksum = checksum - 1")
	r.Wait(activity.RetryAfter)
	expectNoTrouble(t, r)
	r.Bell.Press()
	r.ExpectHeard(bells.End)
}

func TestRoundThatCannotBeReadIsReportedAndTriedAgain(t *testing.T) {
	r := rig.New(t, rig.Large, 0)
	r.Tap("Big games", "Just the bell")
	r.RingBell()
	tamper(t, r, hideSettings)
	r = r.Restart()
	r.Tap("Notice")
	r.See("could not find out which round")

	tamper(t, r, showSettings)
	r.Wait(activity.RetryAfter)
	r.Tap("Home")
	expectNoTrouble(t, r)
	r.Bell.Press()
	r.ExpectHeard(bells.End)
}

func TestRoundThatCannotBeSavedIsReported(t *testing.T) {
	r := rig.New(t, rig.Large, 0)
	r.Tap("Big games", "Just the bell")
	tamper(t, r, hideSettings)
	r.RingBell()
	r.See("Roll for ones")
	r.Tap("Home")
	r.See("could not be saved")
}

func TestRoomThatCannotBeReloadedIsReportedAndTriedAgain(t *testing.T) {
	r := rig.New(t, rig.Large, 0)
	tamper(t, r, `INSERT INTO settings VALUES ('changes', '{"room.name": "\"Maple Court\""}')`)
	tamper(t, r, hideSettings)
	r.Changed()
	r.Settle()
	r.See("latest settings could not be read")

	tamper(t, r, showSettings)
	r.Tap("Learn a game", "Home")
	expectNoTrouble(t, r)
	r.See("Maple Court")
}

func TestBuncoAndTournamentsGoOnWithAFullDisk(t *testing.T) {
	testdisk.Run(t, func(disk *testdisk.Disk) {
		r := rig.At(t, rig.Small, 3, disk.Dir)
		r.OpenTournament("euchre", 8, `{"rounds":3}`)
		r.FillDisk(disk)
		r.RingBell()
		r.See("Not saved")
		r.Tap("Home", "Big games", "Bunco night", "New evening", "No names", "8")
		r.PlayBuncoRound()
		r.See("Not saved")

		disk.Free()
		r.Wait(activity.CatchUpEvery)
		if games := r.AllGames(); len(games) != 2 || games[0].Entries == 0 || len(r.SavedMatch(2).Lines) < 4 {
			t.Errorf("%+v", games)
		}
	})
}
