package e2e

import (
	"flag"
	"testing"

	"headtable/display/internal/testing/rig"
)

var desktopDir = flag.String("desktop", "", "the folder of a virtual machine that has a desktop")

// TestDesktopTouch needs a whole machine, because Xvfb takes no touch panel.
func TestDesktopTouch(t *testing.T) {
	if *desktopDir == "" {
		t.Skip("./build.sh test-touch runs this")
	}
	program, err := build()
	must(t, err)
	a := newAppliance(t, *desktopDir, map[string]string{"kiosk": program})
	a.Boot()
	defer a.logIfFailed()
	a.PlugTouch()

	const start = "systemd-run -q -E DISPLAY=:0 -E HOME=/root -p Restart=on-failure -p RestartSec=2 -p StartLimitBurst=100"
	a.Shell(start + " Xorg -nocursor -noreset -s 1")
	a.until("X starts", func() bool { return a.Shell("DISPLAY=:0 xset q >/dev/null 2>&1 && echo up || true") == "up" })
	// Openbox may never show a window that opens while it is starting.
	a.Shell(start + " openbox --startup 'touch /root/ready'")
	a.until("the desktop starts", func() bool { return a.Shell("ls /root/ready 2>/dev/null || true") != "" })
	a.Shell("DISPLAY=:0 xset s reset")
	a.Shell(start + " -u kiosk /root/kiosk run --diagonal 7")

	a.twin = rig.First(t, small, 0, t.TempDir())
	a.expect(&a.twin.Frame.Scene)
	a.tap("Skip", "Keep score", "Plain score pad", "No names", "1", "Score round 1", "4", "4", "2", "Save", "Home")
	a.Expect("HOME=/root /root/kiosk history --json", `"totals":[442]`)

	// X was told to blank the screen after a minute.
	a.Shell("sleep 80")
	a.expect(&a.twin.Frame.Scene)
}
