package imagetest

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"headtable/display/internal/testing/ocr"
	"headtable/internal/testing/must"
	"headtable/internal/testing/testvm"
)

const (
	// patience only turns a hang into a failure.
	patience = 10 * time.Minute
	// screenPatience is for a screen that should come at once.
	screenPatience = 2 * time.Minute
	// glance is the pause between looks, each of which takes a core from the machine.
	glance = 300 * time.Millisecond
)

// A kiosk is a machine with a screen, which the test reads and touches as a person would.
type kiosk struct {
	*testvm.UEFI
	t        *testing.T
	reader   *ocr.Reader
	switched time.Time
	pictures int
}

func newKiosk(t *testing.T, card testvm.Card) *kiosk {
	k := &kiosk{UEFI: testvm.NewUEFI(t, testvm.Spec{Arch: *arch, Megabytes: 512}, card), t: t, reader: ocr.NewReader(t.TempDir())}
	t.Cleanup(k.explainFailure)
	return k
}

func (k *kiosk) explainFailure() {
	if !k.t.Failed() || !k.IsOn() {
		return
	}
	k.photograph(k.Picture(), "failed")
	k.t.Logf("GRUB's notes are %q", notes(k.Card))
	if k.HasAgent() {
		k.t.Log(k.Shell("journalctl -b -n 60 --no-pager -o short-monotonic"))
	}
}

func (k *kiosk) switchOn() {
	k.t.Helper()
	k.switched = time.Now()
	k.SwitchOn()
}

// awaitScreen waits until the kiosk has told the system that it shows a working screen.
func (k *kiosk) awaitScreen() {
	k.t.Helper()
	k.AwaitAgent()
	k.Shell("until [ -e /run/headtable/shown ]; do sleep 0.5; done")
	k.t.Logf("from power-on to the first screen: %.0f seconds", time.Since(k.switched).Seconds())
}

// start switches on, and waits until the kiosk can be touched.
func (k *kiosk) start() {
	k.t.Helper()
	k.switchOn()
	k.awaitScreen()
	k.PlugTouch()
}

// followRestart is start for a kiosk that is about to restart by itself.
func (k *kiosk) followRestart() {
	k.t.Helper()
	k.AwaitOff()
	k.start()
}

func (k *kiosk) awaitProven(slot string) {
	k.t.Helper()
	until(k.t, "slot "+slot+" is marked good", func() bool { return isProven(k.Card, slot) })
}

func until(t *testing.T, what string, holds func() bool) {
	t.Helper()
	if !within(patience, holds) {
		t.Fatalf("waited in vain until %s", what)
	}
}

func within(limit time.Duration, holds func() bool) bool {
	for deadline := time.Now().Add(limit); time.Now().Before(deadline); time.Sleep(glance) {
		if holds() {
			return true
		}
	}
	return false
}

func (k *kiosk) read(picture *image.RGBA) ocr.Page {
	k.t.Helper()
	page, err := k.reader.Read(picture)
	must.Succeed(k.t, err)
	return page
}

func isSame(a, b *image.RGBA) bool { return bytes.Equal(a.Pix, b.Pix) }

// awaitPage waits for a screen that is at rest and has what is wanted.
func (k *kiosk) awaitPage(wanted string, has func(ocr.Page) bool) (picture *image.RGBA, page ocr.Page) {
	k.t.Helper()
	picture = new(image.RGBA)
	isThere := func() bool {
		before := picture
		picture = k.Picture()
		if !isSame(before, picture) {
			return false
		}
		page = k.read(picture)
		return has(page)
	}
	if !within(screenPatience, isThere) {
		k.t.Fatalf("%q is not on the screen, which says: %s", wanted, page)
	}
	return picture, page
}

// see waits for some words, and keeps a picture of them.
func (k *kiosk) see(format string, args ...any) {
	k.t.Helper()
	words := fmt.Sprintf(format, args...)
	picture, _ := k.awaitPage(words, func(page ocr.Page) bool { return page.Says(words) })
	k.photograph(picture, words)
}

func (k *kiosk) seeHome() {
	k.t.Helper()
	k.see("Learn a game")
}

// tap waits for each button in turn, touches it, and waits for the screen to answer.
func (k *kiosk) tap(labels ...string) {
	k.t.Helper()
	for _, label := range labels {
		before, page := k.awaitPage(label, func(page ocr.Page) bool {
			_, found := page.Button(label)
			return found
		})
		middle, _ := page.Button(label)
		k.Touch(middle.X, middle.Y)
		if !within(screenPatience, func() bool { return !isSame(before, k.Picture()) }) {
			k.t.Fatalf("touching %q did nothing", label)
		}
	}
}

func (k *kiosk) typePIN() {
	k.t.Helper()
	k.tap("2", "5", "8", "3", "Done")
}

func (k *kiosk) givePIN() {
	k.t.Helper()
	k.see("Tap the staff PIN")
	k.typePIN()
}

// photograph saves a picture in the folder, under the test's name.
func (k *kiosk) photograph(picture *image.RGBA, caption string) {
	k.t.Helper()
	k.pictures++
	name := fmt.Sprintf("%s %02d %.40s.png", strings.ReplaceAll(k.t.Name(), "/", " "), k.pictures, caption)
	var file bytes.Buffer
	must.Succeed(k.t, png.Encode(&file, picture))
	must.Succeed(k.t, os.MkdirAll(inFolder("pictures"), 0o755))
	must.Succeed(k.t, os.WriteFile(filepath.Join(inFolder("pictures"), name), file.Bytes(), 0o644))
}

// newStick returns a FAT stick that holds some files.
func (k *kiosk) newStick(files ...string) string {
	k.t.Helper()
	stick := filepath.Join(k.t.TempDir(), "stick")
	k.Host("truncate", "--size", "2G", stick)
	k.Host("/sbin/mkfs.vfat", "-F", "32", stick)
	for _, file := range files {
		k.Host("mcopy", "-i", stick, file, "::")
	}
	return stick
}

// plug first lets the start finish, since a stick that comes before that counts as left in overnight.
func (k *kiosk) plug(stick string) {
	k.t.Helper()
	k.Shell("systemctl is-system-running --wait || true; udisksctl status; sleep 6")
	k.PlugStick(stick)
}

func (k *kiosk) plugBundle(name string) {
	k.t.Helper()
	k.plug(k.newStick(inFolder(name + ".raucb")))
}
