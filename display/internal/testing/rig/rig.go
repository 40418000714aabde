// Package rig drives the real screens and a real database with no window, by
// the labels that a person would read. Every scene that it shows is audited.
package rig

import (
	"fmt"
	"image"
	"image/png"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"headtable/catalog"
	"headtable/display/internal/app"
	"headtable/display/internal/gfx/raster"
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens"
	"headtable/display/internal/testing/audit"
	"headtable/display/internal/ui"
	"headtable/internal/files/gamelog"
	"headtable/internal/machine/bells"
	"headtable/internal/machine/device"
	"headtable/internal/room"
	"headtable/internal/room/config"
	"headtable/internal/room/store"
)

// A Panel is a supported panel, with what is promised on it.
type Panel struct {
	scene.Panel
	audit.Limits
	// Reading is the size of rules text, by default and at its largest.
	Reading [2]scene.MM
}

func (p Panel) String() string { return fmt.Sprintf("%dx%d", p.Pixels.X, p.Pixels.Y) }

// Panels are the supported panels, from the smallest.
var Panels = []Panel{
	{scene.NewPanel(image.Pt(800, 480), 7), audit.Limits{Target: 12, Cap: 3.5}, [2]scene.MM{4.8, 9.6}},
	{scene.NewPanel(image.Pt(1280, 720), 7), audit.Limits{Target: 12, Cap: 3.5}, [2]scene.MM{4.8, 9.6}},
	{scene.NewPanel(image.Pt(1280, 800), 10), audit.Limits{Target: 15, Cap: 4.2}, [2]scene.MM{4.8, 9.6}},
	{scene.NewPanel(image.Pt(1920, 1200), 10.1), audit.Limits{Target: 15, Cap: 4.2}, [2]scene.MM{4.8, 9.6}},
	{scene.NewPanel(image.Pt(1920, 1080), 15.6), audit.Limits{Target: 20, Cap: 4.8}, [2]scene.MM{6, 12}},
}

var builtIn = sync.OnceValues(catalog.Load)

// A Rig is a kiosk under test.
type Rig struct {
	*app.App
	Panel Panel
	Dir   string
	Store *store.Store
	Frame *ui.Frame
	// OnTV is nil until [Rig.PlugTV].
	OnTV *ui.Frame
	// Taps counts the taps so far, and Swaps the times that the screens were to change places.
	Taps, Swaps int
	// Heard holds the signals that have sounded.
	Heard []bells.Signal
	// Played holds the sounds of the table so far.
	Played []device.Sound
	// Printed holds what has been sent to the printer.
	Printed []*Printout
	Machine *Machine
	// LacksPIN makes it a resident, who is left at any question about the PIN.
	LacksPIN bool
	// Shown, if it is set, is called for every scene.
	Shown func()

	tb     testing.TB
	clock  time.Time
	faults map[string]bool
}

// New starts a kiosk with an empty data folder.
func New(tb testing.TB, panel Panel, size int) *Rig {
	tb.Helper()
	return At(tb, panel, size, tb.TempDir())
}

// At starts a kiosk on a data folder.
func At(tb testing.TB, panel Panel, size int, dir string) *Rig {
	tb.Helper()
	return start(tb, panel, size, dir, false)
}

// First is [At] for a kiosk that puts the questions of a first start, if they are due.
func First(tb testing.TB, panel Panel, size int, dir string) *Rig {
	tb.Helper()
	return start(tb, panel, size, dir, true)
}

func start(tb testing.TB, panel Panel, size int, dir string, first bool) *Rig {
	tb.Helper()
	games, err := builtIn()
	if err != nil {
		tb.Fatal(err)
	}
	settings := config.Default()
	settings.Screen.TextSize = size + 1
	r := &Rig{
		Panel: panel, Dir: dir, Store: store.At(dir),
		tb: tb, clock: time.Date(2026, time.September, 16, 14, 30, 0, 0, time.UTC), faults: map[string]bool{},
	}
	tb.Cleanup(func() { _ = r.Store.Close() })
	r.Machine = NewMachine(tb.TempDir())
	now := func() time.Time { return r.clock }
	r.App = app.New(app.Options{
		Keeper:  room.Keeper{Store: r.Store, File: settings, BuiltIn: games},
		Devices: r.Machine.Set(), Printer: printer{r}, Now: now, Warm: func(time.Duration) {},
		Play:   func(sound device.Sound, _ int) { r.Played = append(r.Played, sound) },
		Random: rand.New(rand.NewPCG(1, 1)),
		Ringer: bells.NewRinger(now, func(signal bells.Signal) { r.Heard = append(r.Heard, signal) }),
	})
	r.Room.Diagonal = max(7, math.Round(panel.Diagonal()*10)/10)
	r.Load()
	r.Room.Fresh = r.Room.Fresh && first
	r.Touch()
	screens.Open(r.Parts)
	r.Settle()
	return r
}

// Restart returns a new kiosk on the same data, with nothing else kept.
func (r *Rig) Restart() *Rig {
	next := At(r.tb, r.Panel, r.Look.Size, r.Dir)
	next.LacksPIN = r.LacksPIN
	return next
}

// Import saves game logs, and goes Home.
func (r *Rig) Import(logs ...string) {
	r.tb.Helper()
	for _, text := range logs {
		log, err := gamelog.Read(strings.NewReader(text))
		if err == nil {
			log.Started = r.clock
			_, err = r.Store.Add(log)
		}
		if err != nil {
			r.tb.Fatal(err)
		}
	}
	r.GoHome()
}

// GoHome shows Home, even from a screen that has no button for it.
func (r *Rig) GoHome() {
	r.tb.Helper()
	r.Nav.Home()
	r.Settle()
}

// Settle does all outstanding work, and shows and audits the result.
func (r *Rig) Settle() {
	r.tb.Helper()
	for jobs := r.TakeJobs(); len(jobs) > 0; jobs = r.TakeJobs() {
		r.show()
		for _, job := range jobs {
			finish := job.Work()
			finish()
		}
	}
	r.show()
}

func (r *Rig) show() {
	r.tb.Helper()
	r.Arm()
	r.Frame = r.View(r.Panel.Panel)
	if r.Shown != nil {
		r.Shown()
	}
	if news := r.TakeNews(); news.Text != "" {
		r.Voice.Tell(news)
	}
	r.audit(r.Frame, r.Panel.Limits)
	if r.TV.Pixels.X > 0 {
		r.OnTV = r.Board()
		r.audit(r.OnTV, BoardLimits(r.OnTV.Panel))
	}
}

// BoardLimits asks for capitals that would be 25 mm high on a 55-inch screen.
func BoardLimits(panel scene.Panel) audit.Limits {
	return audit.Limits{Cap: scene.MM(25 * panel.Diagonal() / 55)}
}

// PlugTV plugs in a television.
func (r *Rig) PlugTV(pixels image.Point) {
	r.tb.Helper()
	r.TV.Swap = func() { r.Swaps++ }
	r.TV.Pixels = pixels
	r.Settle()
}

func (r *Rig) audit(f *ui.Frame, limits audit.Limits) {
	r.tb.Helper()
	for _, fault := range audit.Check(&f.Scene, f.Panel, limits) {
		// One report of each kind is enough for a screen.
		kind, _, _ := strings.Cut(fault, ":")
		if key := fmt.Sprintf("%T %d %s", r.Nav.Top(), r.Look.Size, kind); !r.faults[key] {
			r.faults[key] = true
			r.tb.Errorf("%T at size %d: %s\n\t%s", r.Nav.Top(), r.Look.Size, fault, textOf(f))
			if dir := os.Getenv("AUDIT_PICTURES"); dir != "" {
				r.Picture(filepath.Join(dir, strings.NewReplacer("*", "", " ", "-").Replace(r.Panel.String()+" "+key)+".png"))
			}
		}
	}
}

// Listen lets the voice get to the end of what it is saying, and returns that.
func (r *Rig) Listen() string {
	r.tb.Helper()
	said, number := r.Machine.Saying()
	r.Spoke(number)
	r.Settle()
	return plainSpaces.Replace(said)
}

// Wait lets time pass with nobody there.
func (r *Rig) Wait(d time.Duration) {
	r.tb.Helper()
	r.clock = r.clock.Add(d)
	r.Machine.uptime += d
	r.Tick()
	r.Settle()
}

// MoveClock sets the clock on by some time, with none passing, and has it trusted from then on.
func (r *Rig) MoveClock(d time.Duration) {
	r.clock = r.clock.Add(d)
	r.Machine.ClockIsLost = false
	r.Touch()
}

var plainSpaces = strings.NewReplacer("\u00a0", " ")

// Text returns the words on the screen.
func (r *Rig) Text() string { return textOf(r.Frame) }

// SeeOnTV is [Rig.See] for the television.
func (r *Rig) SeeOnTV(texts ...string) {
	r.tb.Helper()
	for _, text := range texts {
		if !strings.Contains(textOf(r.OnTV), text) {
			r.tb.Fatalf("the television does not say %q. It says: %s", text, textOf(r.OnTV))
		}
	}
}

func textOf(f *ui.Frame) string {
	var words []string
	for _, item := range f.Scene.Items {
		words = append(words, strings.Fields(plainSpaces.Replace(item.Text))...)
	}
	return strings.Join(words, " ")
}

// See fails the test unless each text is on the screen.
func (r *Rig) See(texts ...string) {
	r.tb.Helper()
	for _, text := range texts {
		if !strings.Contains(r.Text(), text) {
			r.tb.Fatalf("%T does not say %q. It says: %s", r.Nav.Top(), text, r.Text())
		}
	}
}

// Find returns the index of the target with that label, or -1. A label that
// ends in "…" matches any that starts the same.
func (r *Rig) Find(label string) int {
	start, partial := strings.CutSuffix(label, "…")
	return slices.IndexFunc(r.Frame.Scene.Targets, func(t scene.Target) bool {
		got := plainSpaces.Replace(t.Label)
		return got == label || partial && strings.HasPrefix(got, start)
	})
}

// Tap taps each label in turn, turning pages to look for it.
func (r *Rig) Tap(labels ...string) {
	r.tb.Helper()
	for _, label := range labels {
		for _, turn := range []string{"Next", "Previous"} {
			for r.Find(label) < 0 && r.Find(turn) >= 0 && r.Frame.Scene.Targets[r.Find(turn)].Role == scene.Paging {
				r.TapTarget(r.Find(turn))
			}
		}
		for range 9 {
			if r.Find(label) < 0 && r.Find("More choices") >= 0 {
				r.TapTarget(r.Find("More choices"))
			}
		}
		if r.Find(label) < 0 {
			r.tb.Fatalf("%T has no %q. It says: %s", r.Nav.Top(), label, r.Text())
		}
		r.TapTarget(r.Find(label))
	}
}

// TapTarget taps the target with that index.
func (r *Rig) TapTarget(target int) {
	r.tb.Helper()
	r.Taps++
	r.tap(target)
	r.givePIN()
}

// Drag drags the target with that label to a place, and fails the test unless it can be dropped there.
func (r *Rig) Drag(label string, to scene.Point) {
	r.tb.Helper()
	drop, found := r.Frame.Drag(r.Find(label)).DropAt(to)
	if !found {
		r.tb.Fatalf("%q cannot be dropped at %v. The screen says: %s", label, to, r.Text())
	}
	r.Touch()
	r.Frame.Drop(r.Find(label), drop)
	r.Settle()
}

func (r *Rig) tap(target int) {
	r.tb.Helper()
	r.Touch()
	r.Frame.Tap(target)
	r.Settle()
}

// Type taps the keys for some text or a number.
func (r *Rig) Type(text string) {
	r.tb.Helper()
	for _, key := range strings.ToUpper(text) {
		label := string(key)
		switch {
		case key == ' ':
			label = "Space"
		case key == '-' && r.Find("Minus") >= 0:
			label = "Minus"
		case r.Find(label) < 0 && r.Find("123") >= 0:
			r.Tap("123")
		case r.Find(label) < 0:
			r.Tap("abc")
		}
		r.Tap(label)
	}
}

// Picture writes the screen to a PNG file.
func (r *Rig) Picture(path string) {
	r.tb.Helper()
	file, err := os.Create(path)
	if err == nil {
		defer file.Close()
		err = png.Encode(file, raster.Image(r.Panel.Panel, &r.Frame.Scene))
	}
	if err != nil {
		r.tb.Fatal(err)
	}
}
