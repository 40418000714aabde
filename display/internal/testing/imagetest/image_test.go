package imagetest

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"headtable/internal/testing/must"
	"headtable/internal/testing/testvm"
)

var (
	folder = flag.String("folder", "", "the folder that test-files.sh made")
	arch   = flag.String("arch", "amd64", "the image's architecture")
)

// eightGigabytes is what a card that is sold as 8 GB may really hold.
const eightGigabytes = 7344 << 20

// The card's partitions.
const (
	bootPartition = iota + 1
	slotA
	slotB
	dataPartition
)

// TestUEFI takes a kiosk through its life. A step leaves its cards in the folder, so a later one can be run again by itself.
func TestUEFI(t *testing.T) {
	prepare(t)
	if !t.Run("FirstStart", firstStart) {
		return
	}
	hasUpdated := t.Run("Update", update)
	t.Run("Hang", hang)
	t.Run("DeadCard", deadCard)
	t.Run("BadUpdates", badUpdates)
	if hasUpdated {
		t.Run("PowerCuts", powerCuts)
	}
}

func prepare(t *testing.T) {
	if *folder == "" {
		t.Skip("./build.sh test-image runs this")
	}
	findNotes(t)
}

func inFolder(name string) string { return filepath.Join(*folder, name) }

func scratchCard(t *testing.T) string { return filepath.Join(t.TempDir(), "card.qcow2") }

// newCard returns one that the image has just been written to.
func newCard(t *testing.T, path string, size int64) testvm.Card {
	return testvm.WriteCard(t, path, inFolder("card.img"), size)
}

// versionOf returns the version in the bundle with that name: released, newer or hangs.
func versionOf(t *testing.T, bundle string) string {
	return strings.TrimSpace(string(must.Read(t, inFolder(bundle+".version"))))
}

func sizeOf(t *testing.T, path string) int64 {
	info, err := os.Stat(path)
	must.Succeed(t, err)
	return info.Size()
}
