package doctor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"headtable/internal/machine/device"
	"headtable/internal/room/config"
	"headtable/internal/room/store"
	"headtable/internal/testing/must"
	"headtable/internal/testing/testdisk"
	"headtable/internal/testing/testprinter"
)

func expect(t *testing.T, got device.Finding, level device.Level, words string) {
	t.Helper()
	if got.Level != level || !strings.Contains(got.State+" "+got.Remedy, words) || (got.Remedy == "") != (level == device.Good) {
		t.Errorf("want %s with %q, got %+v", level, words, got)
	}
}

func TestStorage(t *testing.T) {
	testdisk.Run(t, func(disk *testdisk.Disk) {
		saved := store.At(disk.Dir)
		defer saved.Close()
		expect(t, storage(saved), device.Note, "of storage is left")
		disk.Fill()
		expect(t, storage(saved), device.Fault, "full")
		disk.Free()
		must.Succeed(t, saved.Close())
		disk.SetReadOnly(true)
		expect(t, storage(saved), device.Fault, "cannot be written to")
		disk.SetReadOnly(false)
		must.Succeed(t, os.Truncate(filepath.Join(disk.Dir, "headtable.db"), 0))
		expect(t, storage(saved), device.Fault, "damaged")
	})
}

func TestPrinter(t *testing.T) {
	desk := testprinter.Start(t)
	expect(t, printers(config.Printer{Server: desk.Socket}), device.Good, "desk is set up")
	expect(t, printers(config.Printer{Server: desk.Socket, Name: "office"}), device.Fault, "The printers are: desk")
	desk.Run("cupsdisable", testprinter.Name)
	expect(t, printers(config.Printer{Server: desk.Socket}), device.Fault, "Resume")
	desk.StopServer()
	expect(t, printers(config.Printer{Server: desk.Socket}), device.Fault, "Restart the kiosk")
}

func TestPinsAndSound(t *testing.T) {
	settings := config.Default()
	expect(t, pins(settings, t.TempDir()), device.Note, "No bell or button")
	settings.GPIO.Chip = "no such chip"
	settings.Bell.Pin = config.UsualBell()
	expect(t, pins(settings, t.TempDir()), device.Fault, "")
	settings.Bell.ActiveLow = true
	expect(t, pins(settings, t.TempDir()), device.Fault, "it is active-low")

	alsa := filepath.Join(t.TempDir(), "alsa.conf")
	t.Setenv("PULSE_SERVER", "unix:"+os.DevNull)
	t.Setenv("ALSA_CONFIG_PATH", alsa)
	expect(t, speaker(settings.Sound, ""), device.Note, "no speaker")
	must.Succeed(t, os.WriteFile(alsa, []byte("pcm.!default null"), 0o600))
	expect(t, speaker(settings.Sound, ""), device.Good, alsa)
	t.Setenv("PATH", "")
	expect(t, speaker(settings.Sound, ""), device.Note, "flite")
}

func TestTouchPanelIsToldFromATouchpad(t *testing.T) {
	const list = "N: Name=\"Touchpad\"\nH: Handlers=mouse0 event1\nB: PROP=5\n\nN: Name=\"ft5x06\"\nH: Handlers=mouse1 event4\nB: PROP=2\n\n"
	if name, node := touchPanel(list); name != "ft5x06" || node != "event4" {
		t.Error(name, node)
	}
}
