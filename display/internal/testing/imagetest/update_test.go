package imagetest

import (
	"database/sql"
	"encoding/base64"
	"os"
	"path/filepath"
	"testing"
	"time"

	_ "modernc.org/sqlite"

	"headtable/internal/testing/must"
)

// beginUpdate plugs in a stick at Home, and says yes to the update on it.
func (k *kiosk) beginUpdate(bundle, version string) {
	k.t.Helper()
	k.plugBundle(bundle)
	k.see("Version %s is on this stick", version)
	k.tap("Update")
	k.givePIN()
}

// whileUpdating waits for a moment in an update, and fails soon if the update has been given up.
func (k *kiosk) whileUpdating(what string, holds func() bool) {
	k.t.Helper()
	const betweenLooks = 20 * time.Second
	until(k.t, what, func() bool {
		if within(betweenLooks, holds) {
			return true
		}
		if page := k.read(k.Picture()); page.Says("Not updated") {
			k.t.Fatalf("before %s, the screen says: %s", what, page)
		}
		return false
	})
}

// update goes to a newer version and back again, each time with a clock that is far out. It leaves the cards for [powerCuts].
func update(t *testing.T) {
	released := versionOf(t, "released")
	newer := versionOf(t, "newer")
	k := roomKiosk(t, cutCard(0))
	k.start()
	k.seeHome()
	k.awaitProven("A")
	k.Shell("date --set 1975-06-01")
	k.beginUpdate("newer", newer)
	k.freezeAtEachCut()
	k.PlugTouch()
	k.see("The kiosk now has version %s", newer)
	k.tap("All right")
	k.awaitProven("B")
	k.expectRoom(newer)

	k.Shell("date --set 2199-06-01")
	k.plugBundle("released")
	k.see("version %s, which is older", released)
	k.tap("Go back to it")
	k.givePIN()
	k.followRestart()
	k.see("The kiosk now has version %s", released)
	k.awaitProven("A")
	k.expectRoom(released)
}

// hang installs a system whose kiosk migrates the data, and then never shows.
func hang(t *testing.T) {
	released := versionOf(t, "released")
	hangs := versionOf(t, "hangs")
	k := roomKiosk(t, scratchCard(t))
	k.start()
	k.seeHome()
	format := k.dataFormat()
	k.beginUpdate("hangs", hangs)
	k.AwaitOff()
	k.switchOn()
	k.AwaitAgent()
	k.Expect("kiosk --version", hangs)
	until(t, "the data has been migrated", func() bool { return k.dataFormat() > format })

	k.followRestart()
	k.see("Version %s did not start, so the kiosk went back to %s", hangs, released)
	must.Equal(t, "the data's format", k.dataFormat(), format)
	k.expectRoom(released)
	k.tap("All right", "Go on with", "Score round 2", "7", "Save")
	k.see("Score round 3")
	k.Expect("kiosk history --json", `"totals":[49]`)
}

// dataFormat reads a copy of the database, with its log, on this side. Only the kiosk may open the real one.
func (k *kiosk) dataFormat() (format int) {
	k.t.Helper()
	path := filepath.Join(k.t.TempDir(), "copy.db")
	for _, ending := range []string{"", "-wal"} {
		content, err := base64.StdEncoding.DecodeString(k.Shell("base64 /var/lib/headtable/headtable.db%s 2>/dev/null || true", ending))
		must.Succeed(k.t, err)
		must.Succeed(k.t, os.WriteFile(path+ending, content, 0o600))
	}
	db, err := sql.Open("sqlite", path)
	must.Succeed(k.t, err)
	defer db.Close()
	must.Succeed(k.t, db.QueryRow("PRAGMA user_version").Scan(&format))
	return format
}
