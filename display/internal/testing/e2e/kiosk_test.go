package e2e

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"headtable/display/internal/testing/rig"
	"headtable/internal/room"
	"headtable/internal/room/store"
	"headtable/internal/testing/testbuild"
)

var buildDir string

func TestMain(m *testing.M) {
	flag.Parse()
	var err error
	buildDir, err = os.MkdirTemp("", "headtable")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(buildDir)
	m.Run()
}

var build = sync.OnceValues(func() (string, error) {
	path := filepath.Join(buildDir, "kiosk")
	if out, err := testbuild.Go("build", "-o", path, "headtable/cmd/kiosk").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, out)
	}
	return path, nil
})

// A kiosk is the real program, under Xvfb.
type kiosk struct {
	*screen
	mirror
	dir     string
	config  string
	process *exec.Cmd
}

func newKiosk(tb testing.TB, panel rig.Panel, rotate int) *kiosk {
	tb.Helper()
	size := panel.Pixels
	if rotate%180 != 0 {
		size = image.Pt(size.Y, size.X)
	}
	return newKioskOn(tb, newScreen(tb, size), panel, rotate)
}

func newKioskOn(tb testing.TB, s *screen, panel rig.Panel, rotate int) *kiosk {
	tb.Helper()
	k := &kiosk{screen: s, dir: tb.TempDir()}
	k.mirror = mirror{t: tb, twin: rig.New(tb, panel, 0), rotate: rotate, glass: s.size, look: func() func(x, y int) [3]byte { return k.rgb }}
	k.setUp()
	k.usePrinter(filepath.Join(k.dir, "no-cups")) // never the desktop's own
	return k
}

// setUp spares the kiosk the questions of a first start.
func (k *kiosk) setUp() {
	saved := store.At(k.dir)
	must(k.tb, errors.Join(room.Keeper{Store: saved}.FinishSetUp(), saved.Close()))
}

func (k *kiosk) usePrinter(socket string) {
	k.config = filepath.Join(k.dir, "config.toml")
	must(k.tb, os.WriteFile(k.config, fmt.Appendf(nil, "[printer]\nserver = %q", socket), 0o600))
}

// configure adds a line to the start of the configuration file.
func (k *kiosk) configure(line string) {
	text, err := os.ReadFile(k.config)
	must(k.tb, err)
	must(k.tb, os.WriteFile(k.config, append([]byte(line+"\n"), text...), 0o600))
}

func (k *kiosk) program(args ...string) *exec.Cmd {
	k.tb.Helper()
	path, err := build()
	must(k.tb, err)
	return k.command(path, append(args, "--data", k.dir, "--config", k.config)...)
}

func (k *kiosk) launch(args ...string) {
	k.tb.Helper()
	k.process = k.program(append(args, "--diagonal", fmt.Sprint(k.twin.Room.Diagonal), "--rotate", strconv.Itoa(k.rotate))...)
	k.process.Stderr = os.Stderr
	start(k.tb, k.process)
}

func (k *kiosk) start(args ...string) {
	k.tb.Helper()
	k.launch(args...)
	k.expect(&k.twin.Frame.Scene)
}

// output runs one of the program's other commands on the same data.
func (k *kiosk) output(stdin string, args ...string) string {
	k.tb.Helper()
	cmd := k.program(args...)
	cmd.Stdin = strings.NewReader(stdin)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	must(k.tb, err)
	return string(out)
}

// moveTo returns the xdotool words that put the pointer on a label.
func (k *kiosk) moveTo(label string) []string {
	k.tb.Helper()
	x, y := k.placeOf(label)
	return []string{"mousemove", strconv.Itoa(x), strconv.Itoa(y)}
}

// click has no time between press and release.
var click = []string{"mousedown", "1", "mouseup", "1"}

// betweenTaps is long enough to tell a tap from half of a double one.
const betweenTaps = 550 * time.Millisecond

// pause has xdotool wait that long.
var pause = []string{"sleep", fmt.Sprint(betweenTaps.Seconds())}

// touch clicks a label on the real panel alone, after a pause.
func (k *kiosk) touch(label string) {
	k.tb.Helper()
	k.xdotool(slices.Concat(k.moveTo(label), pause, click)...)
}

// tap taps each label.
func (k *kiosk) tap(labels ...string) {
	k.tb.Helper()
	for _, label := range labels {
		k.tapBoth(label, k.touch)
		k.expect(&k.twin.Frame.Scene)
	}
}
