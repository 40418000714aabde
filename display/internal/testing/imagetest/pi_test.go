package imagetest

import (
	"path/filepath"
	"strings"
	"testing"

	"headtable/internal/testing/must"
	"headtable/internal/testing/testvm"
)

const (
	// piCardSize is a power of two, for QEMU.
	piCardSize = 8 << 30
	// tries is how often GRUB starts a system that does not work.
	tries = 3
)

// TestRaspberryPi follows the Pi's own way of starting, through U-Boot. It knows what happened by reading the card.
func TestRaspberryPi(t *testing.T) {
	prepare(t)
	if *arch != "arm64" {
		t.Skip("this is for the Pi's image")
	}
	t.Run("FirstStart", func(t *testing.T) {
		pi := testvm.NewPi(t, newCard(t, scratchCard(t), piCardSize))
		hideWatchdog(pi)
		pi.SwitchOn()
		awaitService(t, pi, "A")
		must.Equal(t, "U-Boot ran the script on the card", strings.Contains(pi.Console(), "Executing script"), true)
		must.Equal(t, "where the data partition ends", pi.Card.Partition(dataPartition).End(), piCardSize)
	})
	t.Run("BadSlot", func(t *testing.T) {
		pi := testvm.NewPi(t, newCard(t, scratchCard(t), piCardSize))
		installKernelAlone(t, pi)
		for range tries {
			pi.SwitchOn()
			pi.AwaitOff()
		}
		must.Equal(t, "the bad slot was tried three times", isNoted(pi.Card, "B_TRY=3"), true)
		hideWatchdog(pi)
		pi.SwitchOn()
		awaitService(t, pi, "A")
	})
}

// hideWatchdog takes it out of the card's device tree. QEMU's Pi has no timer in its watchdog, and restarts as soon as systemd arms that.
func hideWatchdog(pi *testvm.Pi) {
	const name = "bcm2837-rpi-3-b.dtb"
	span := pi.Card.Partition(1)
	boot := pi.Card.Extract(span)
	tree := filepath.Join(pi.Dir, name)
	pi.Host("fdtput", "--type", "s", tree, "/soc/watchdog@7e100000", "status", "disabled")
	pi.Host("mcopy", "-o", "-i", boot, tree, "::"+name)
	pi.Card.Write(span, boot)
}

// installKernelAlone puts first in order a system that loads, and then has no program to run.
func installKernelAlone(t *testing.T, pi *testvm.Pi) {
	root := filepath.Join(pi.Dir, "root")
	system := filepath.Join(pi.Dir, "system")
	pi.Host("unsquashfs", "-dest", root, pi.Card.Extract(pi.Card.Partition(slotA)), "boot")
	pi.Host("mksquashfs", root, system)
	pi.Card.Write(testvm.Span{Start: pi.Card.Partition(slotB).Start, Length: sizeOf(t, system)}, system)

	block := pi.Card.Extract(notesSpan)
	pi.Host("grub-editenv", block, "set", "ORDER=B A", "B_OK=1")
	pi.Card.Write(notesSpan, block)
}

// awaitService waits for GRUB to count a start of a slot, and for the system to clear that count, as it does once the kiosk is ready.
func awaitService(t *testing.T, pi *testvm.Pi, slot string) {
	defer func() {
		if t.Failed() {
			t.Logf("GRUB's notes are %q. The console says:\n%s", notes(pi.Card), pi.Console())
		}
	}()
	until(t, "GRUB starts slot "+slot, func() bool { return isNoted(pi.Card, slot+"_TRY=1") })
	until(t, "the kiosk's service starts", func() bool { return isProven(pi.Card, slot) })
}
