package imagetest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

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
		must.Equal(t, "U-Boot ran", strings.Contains(pi.Console(), "U-Boot"), true)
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

// awaitService waits until the log on the card says that the kiosk is ready, in a slot.
func awaitService(t *testing.T, pi *testvm.Pi, slot string) {
	began := time.Now()
	var log string
	defer func() {
		if t.Failed() {
			t.Logf("GRUB's notes are %q. The console says:\n%s\nThe log says:\n%s", notes(pi.Card), pi.Console(), log)
		}
	}()
	until(t, "the kiosk's service starts", func() bool {
		time.Sleep(15 * time.Second)
		log = logOn(t, pi.Card)
		return strings.Contains(log, "Started headtable.service")
	})
	t.Logf("from power-on until the card's log has the service: %.0f seconds", time.Since(began).Seconds())
	must.Equal(t, "it runs from slot "+slot, strings.Contains(log, "rauc.slot="+slot), true)
}

// logOn returns as much of the journal as has reached a card that is in use.
func logOn(t *testing.T, card testvm.Card) string {
	data := card.Extract(card.Partition(dataPartition))
	defer os.Remove(data)
	dir := t.TempDir()
	// Each fails until the system has got far enough, and the log is then empty.
	_ = exec.Command("/sbin/e2fsck", "-y", "-E", "journal_only", data).Run()
	_ = exec.Command("/sbin/debugfs", "-R", "rdump /var/log/journal "+dir, data).Run()
	log, _ := exec.Command("journalctl", "--directory", filepath.Join(dir, "journal"), "--output", "short-monotonic").Output()
	return string(log)
}
