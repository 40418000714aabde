package e2e

import (
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"headtable/display/internal/raster"
	"headtable/display/internal/rig"
	"headtable/display/internal/scene"
)

var buildDir string

func TestMain(m *testing.M) {
	flag.Parse()
	var err error
	if buildDir, err = os.MkdirTemp("", "headtable"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(buildDir)
	m.Run()
}

var build = sync.OnceValues(func() (string, error) {
	path := filepath.Join(buildDir, "kiosk")
	if out, err := exec.Command("go", "build", "-tags", "x11,opengl21", "-o", path, "headtable/cmd/kiosk").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, out)
	}
	return path, nil
})

// A kiosk is the real program, with a twin in this process that takes the same
// taps. The twin says where each label is, and what every pixel should be.
type kiosk struct {
	*screen
	twin    *rig.Rig
	dir     string
	config  string
	rotate  int
	process *exec.Cmd
}

func newKiosk(tb testing.TB, panel rig.Panel, rotate int) *kiosk {
	tb.Helper()
	size := panel.Pixels
	if rotate%180 != 0 {
		size = image.Pt(size.Y, size.X)
	}
	k := &kiosk{screen: newScreen(tb, size), twin: rig.New(tb, panel, 0), dir: tb.TempDir(), rotate: rotate}
	k.usePrinter(filepath.Join(k.dir, "no-cups")) // never the desktop's own
	return k
}

func (k *kiosk) usePrinter(socket string) {
	k.config = filepath.Join(k.dir, "config.toml")
	must(k.tb, os.WriteFile(k.config, fmt.Appendf(nil, "[printer]\nserver = %q", socket), 0o600))
}

func (k *kiosk) program(args ...string) *exec.Cmd {
	k.tb.Helper()
	path, err := build()
	must(k.tb, err)
	return k.command(path, append(args, "--data", k.dir, "--config", k.config)...)
}

func (k *kiosk) launch(args ...string) {
	k.tb.Helper()
	k.process = k.program(append(args, "--diagonal", fmt.Sprintf("%.1f", k.twin.Panel.Diagonal()), "--rotate", strconv.Itoa(k.rotate))...)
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
	cmd.Stdin, cmd.Stderr = strings.NewReader(stdin), os.Stderr
	out, err := cmd.Output()
	must(k.tb, err)
	return string(out)
}

// onPanel returns where a pixel of the picture is on the turned panel.
func (k *kiosk) onPanel(x, y int) (int, int) {
	last := k.size.Sub(image.Pt(1, 1))
	switch k.rotate {
	case 90:
		return last.X - y, x
	case 180:
		return last.X - x, last.Y - y
	case 270:
		return y, last.Y - x
	}
	return x, y
}

// expect waits for the window to show the scene. Shapes that are painted in
// bands may round a little differently from those painted whole.
func (k *kiosk) expect(s *scene.Scene) {
	k.tb.Helper()
	want := raster.Image(k.twin.Panel.Panel, s)
	same := func() bool {
		for y := range want.Rect.Dy() {
			for x := range want.Rect.Dx() {
				for channel, got := range k.rgb(k.onPanel(x, y)) {
					if diff := int(got) - int(want.Pix[want.PixOffset(x, y)+channel]); diff < -24 || diff > 24 {
						return false
					}
				}
			}
		}
		return true
	}
	if !eventually(5*time.Millisecond, same) {
		path := filepath.Join(os.TempDir(), "headtable-unexpected.png")
		k.save(path)
		k.tb.Fatalf("the window (saved in %s) does not show: %s", path, k.twin.Text())
	}
}

func (k *kiosk) save(path string) {
	k.tb.Helper()
	file, err := os.Create(path)
	must(k.tb, err)
	defer file.Close()
	must(k.tb, (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(file, k.picture()))
}

// moveTo returns the xdotool words that put the pointer on a label.
func (k *kiosk) moveTo(label string) []string {
	k.tb.Helper()
	at := k.twin.Find(label)
	if at < 0 {
		k.tb.Fatalf("there is no %q in: %s", label, k.twin.Text())
	}
	centre := k.twin.Frame.Scene.Targets[at].Rect.Centre()
	sx, sy := k.twin.Panel.Density()
	x, y := k.onPanel(int(float64(centre.X)*sx), int(float64(centre.Y)*sy))
	return []string{"mousemove", strconv.Itoa(x), strconv.Itoa(y)}
}

// click has no time between press and release.
var click = []string{"mousedown", "1", "mouseup", "1"}

// tap taps each label, after the pause that tells a tap from half of a double one.
func (k *kiosk) tap(labels ...string) {
	k.tb.Helper()
	for _, label := range labels {
		k.xdotool(append(append(k.moveTo(label), "sleep", "0.55"), click...)...)
		k.twin.Tap(label)
		k.expect(&k.twin.Frame.Scene)
	}
}
