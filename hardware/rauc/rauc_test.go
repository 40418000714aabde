package rauc

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/godbus/dbus/v5"
	"golang.org/x/sys/unix"

	"headtable/internal/machine/device"
	"headtable/internal/testing/must"
)

var (
	old  = device.Bundle{Version: "1.0.7", DataFormat: 4}
	next = device.Bundle{Version: "1.0.8", DataFormat: 5}
)

func ignore(device.Progress) {}

func expectEnding(t *testing.T, u *Updater, want device.Ending) {
	t.Helper()
	outcome, err := u.Outcome()
	must.Succeed(t, err)
	must.Equal(t, "ending", outcome.Ending, want)
}

func expectRefusal(t *testing.T, what string, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("%s: got %v, want %v", what, err, want)
	}
}

// mountable returns a bundle that needs no dm-verity, which few build machines have.
func mountable(c *card, machine string) string {
	if unix.Access("/dev/loop-control", unix.W_OK) != nil {
		c.t.Skip("RAUC cannot mount a bundle here")
	}
	return c.write("plain.raucb", c.bundle(machine, "ours", "plain"))
}

// spoiledBundles returns the reason for refusing each, by its path.
func spoiledBundles(c *card) map[string]error {
	c.makeKey("theirs")
	good := c.bundle("headtable-pi", "ours", "verity")
	changed := func(fromEnd int) string {
		text := []byte(good)
		text[len(text)-fromEnd]++
		return string(text)
	}
	spoiled := map[string]error{
		c.write("theirs.raucb", c.bundle("headtable-pi", "theirs", "verity")):                       device.ErrOtherKey,
		c.write("signature.raucb", changed(20)):                                                     device.ErrAltered,
		c.write("version.raucb", changed(len(good)-bytes.LastIndex([]byte(good), []byte("1.0.8")))): device.ErrAltered,
		c.write("zeros.raucb", good[:len(good)/2]+string(make([]byte, len(good)/2))):                device.ErrCutShort,
	}
	for _, length := range []int{0, 3, 100, 4096, len(good) / 2, len(good) - 100, len(good) - 1} {
		spoiled[c.write(fmt.Sprintf("%d.raucb", length), good[:length])] = device.ErrCutShort
	}
	return spoiled
}

func TestInspect(t *testing.T) {
	c := newCard(t)
	u := c.kiosk(old, "first")
	found, err := u.Inspect(c.write("UPDATE É.RAUCB", c.bundle("headtable-pi", "ours", "verity")))
	if fault, _ := errors.AsType[dbus.Error](err); fault.Name == "org.freedesktop.DBus.Error.UnknownMethod" {
		t.Skip("this RAUC is older than the image's, and cannot inspect")
	}
	must.Succeed(t, err)
	must.Equal(t, "bundle", found, next)

	spoiled := spoiledBundles(c)
	spoiled[c.write("pc.raucb", c.bundle("headtable-pc", "ours", "verity"))] = device.ErrOtherMachine
	for path, want := range spoiled {
		_, err := u.Inspect(path)
		expectRefusal(t, filepath.Base(path), err, want)
	}
}

func TestSpoiledBundleChangesNothing(t *testing.T) {
	c := newCard(t)
	for path, want := range spoiledBundles(c) {
		expectRefusal(t, filepath.Base(path), c.kiosk(old, "first").Install(path, next, ignore), want)
	}
	must.Equal(t, "told the boot loader", c.toldLoader(), "")
	expectEnding(t, c.kiosk(old, "second"), device.NoNews)
}

func TestBundleThatIsRefusedOnceMountedChangesNothing(t *testing.T) {
	c := newCard(t)
	u := c.kiosk(old, "first")
	expectRefusal(t, "for a PC", u.Install(mountable(c, "headtable-pc"), next, ignore), device.ErrOtherMachine)
	c.write("check", "#!/bin/sh\nexit 1\n")
	expectRefusal(t, "unreadable", u.Install(mountable(c, "headtable-pi"), next, ignore), device.ErrAltered)
	must.Equal(t, "told the boot loader", c.toldLoader(), "")
}

func TestInstallAndWhatFollows(t *testing.T) {
	c := newCard(t)
	c.write("check", "#!/bin/sh\nsleep 1\n")
	var first *device.Progress
	must.Succeed(t, c.kiosk(old, "first").Install(mountable(c, "headtable-pi"), next, func(p device.Progress) {
		if first == nil {
			first = &p
		}
	}))
	must.Equal(t, "progress while checking", first, &device.Progress{Stage: device.Checking})
	must.Equal(t, "slot B holds the system", bytes.Equal(must.Read(t, c.path("b")), c.system), true)
	const installed = "set-state B bad\nset-primary B\n"
	must.Equal(t, "told the boot loader", c.toldLoader(), installed)

	expectEnding(t, c.kiosk(old, "first"), device.NoNews)
	expectEnding(t, c.kiosk(old, "second"), device.WentBack)
	expectEnding(t, c.kiosk(next, "second"), device.Updated)
	must.Succeed(t, c.kiosk(next, "second").Acknowledge())
	expectEnding(t, c.kiosk(next, "third"), device.NoNews)
}

func TestServiceThatDiesEndsTheInstallation(t *testing.T) {
	c := newCard(t)
	// The handler lets go of the bundle for the service, and then kills it.
	c.write("check", "#!/bin/sh\numount -l \"$RAUC_BUNDLE_MOUNT_POINT\"\nkill -KILL $PPID\n")
	expectRefusal(t, "killed", c.kiosk(old, "first").Install(mountable(c, "headtable-pi"), next, ignore), errStopped)
}

func TestUpdateThatWasCutOff(t *testing.T) {
	u := &Updater{Running: old, Dir: t.TempDir(), Boot: "second"}
	expectEnding(t, u, device.NoNews)
	must.Succeed(t, u.amend(func(a *attempt) { *a = attempt{Version: next.Version, Boot: "first"} }))
	expectEnding(t, u, device.CutOff)
}

func TestOnlyANewerFormatRulesOutTheOtherSystem(t *testing.T) {
	c := newCard(t)
	u := c.kiosk(next, "second")
	must.Succeed(t, u.RuleOutFallback())
	must.Succeed(t, u.amend(func(a *attempt) { a.FallbackFormat = old.DataFormat }))
	must.Succeed(t, c.kiosk(old, "second").RuleOutFallback())
	must.Equal(t, "told the boot loader", c.toldLoader(), "")
	for range 2 {
		must.Succeed(t, u.RuleOutFallback())
		must.Equal(t, "told the boot loader", c.toldLoader(), "set-state A good\nset-state B bad\n")
	}
}

func TestProgressOnlyRises(t *testing.T) {
	var progress device.Progress
	for _, look := range []struct {
		now  step
		read float64
		want device.Progress
	}{
		{step{100, "Installing failed.", 1}, 0, device.Progress{}},
		{step{40, "Determining target install group done.", 2}, 0.5, device.Progress{Percent: 17}},
		{step{40, "Updating slots", 2}, 1, device.Progress{Percent: 35}},
		{step{70, "Copying image to rootfs.1", 3}, 1, device.Progress{Stage: device.Copying, Percent: 67}},
		{step{100, "Installing failed.", 1}, 0, device.Progress{Stage: device.Copying, Percent: 67}},
	} {
		progress = advance(progress, look.now, look.read)
		must.Equal(t, look, progress, look.want)
	}
}

func TestShareReadIsThatOfTheBundle(t *testing.T) {
	devices := t.TempDir()
	must.Equal(t, "with no device", shareRead(devices), 0)
	for path, text := range map[string]string{
		"dm-0/dm/name": "other\n", "dm-0/size": "10\n", "dm-0/stat": "1 0 9 0\n",
		"dm-1/dm/name": bundleDevice + "\n", "dm-1/size": "8000\n", "dm-1/stat": "     52     0    2000    31   0\n",
	} {
		path = filepath.Join(devices, path)
		must.Succeed(t, os.MkdirAll(filepath.Dir(path), 0o700))
		must.Succeed(t, os.WriteFile(path, []byte(text), 0o600))
	}
	must.Equal(t, "share", shareRead(devices), 0.25)
}
