package display

import (
	"image"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"headtable/display/internal/app"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/machine/bells"
	"headtable/internal/machine/device"
	"headtable/internal/machine/monitors"
	"headtable/internal/room"
	"headtable/internal/room/config"
	"headtable/internal/testing/must"
)

type fakeWindow struct {
	events chan []input.Event
	frames int
	waits  int
}

func (w *fakeWindow) Size() (pixels, mm image.Point)    { return image.Pt(800, 480), image.Point{} }
func (w *fakeWindow) Update(*image.RGBA)                {}
func (w *fakeWindow) Present()                          { w.frames++ }
func (w *fakeWindow) Adjust(bool, float64)              {}
func (w *fakeWindow) BoardSize() image.Point            { return image.Point{} }
func (w *fakeWindow) UpdateBoard(*image.RGBA)           {}
func (w *fakeWindow) PresentBoard()                     {}
func (w *fakeWindow) Arrangement() monitors.Arrangement { return monitors.Arrangement{} }
func (w *fakeWindow) Confirm()                          {}
func (w *fakeWindow) Swap()                             {}
func (w *fakeWindow) Wake()                             { w.events <- nil }

func (w *fakeWindow) Wait(timeout time.Duration) []input.Event {
	w.waits++
	var expired <-chan time.Time
	if timeout >= 0 {
		expired = time.After(timeout)
	}
	select {
	case events := <-w.events:
		return events
	case <-expired:
		return nil
	}
}

// slowSaver has one key that saves slowly and one that counts.
type slowSaver struct {
	app          *app.App
	takes        time.Duration
	saved, count atomic.Int32
}

func (s *slowSaver) View(f *ui.Frame) {
	save := func() {
		s.app.Jobs.Awaited.Do(func() error { time.Sleep(s.takes); return nil }, func(error) { s.saved.Add(1) })
	}
	f.Row(f.Body(false), ui.Button{Label: "Save", Key: 's', Do: save}, ui.Button{Label: "Count", Key: 'c', Do: func() { s.count.Add(1) }})
}

func runLoop(t *testing.T, test func(w *fakeWindow, screen *slowSaver)) {
	synctest.Test(t, func(t *testing.T) {
		w := &fakeWindow{events: make(chan []input.Event, 8)}
		a := app.New(app.Options{
			Keeper: room.Keeper{File: config.Default()}, Devices: device.None(), Ringer: bells.NewRinger(time.Now), Now: time.Now,
		})
		screen := &slowSaver{app: a}
		a.Room.Config.Screen.DimMinutes = 0
		a.Room.Config.Screen.NightFrom = 0
		a.Room.Config.Screen.NightUntil = 0
		a.Nav.Push(screen)
		l := newLoop(Kiosk{Window: w, Inbox: &Inbox{}}, func() *app.App { return a })
		go l.run(t.Context())
		synctest.Wait()
		test(w, screen)
		w.events <- []input.Event{{Kind: input.Quit}}
		l.worker.stop()
	})
}

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func TestIdleLoopNeitherWakesNorPaints(t *testing.T) {
	runLoop(t, func(w *fakeWindow, _ *slowSaver) {
		pass(24 * time.Hour)
		if w.frames != 1 || w.waits != 1 {
			t.Errorf("%d frames and %d waits in an idle day", w.frames, w.waits)
		}
	})
}

func TestTapsWaitForASaveButNotForAStuckDisk(t *testing.T) {
	keys := []input.Event{{Kind: input.KeyPress, Key: 's'}, {Kind: input.KeyPress, Key: 'c'}}
	runLoop(t, func(w *fakeWindow, s *slowSaver) {
		s.takes = 200 * time.Millisecond
		w.events <- keys
		pass(199 * time.Millisecond)
		must.Equal(t, "the taps that overtook the save", s.count.Load(), 0)
		pass(time.Millisecond)
		if s.saved.Load() != 1 || s.count.Load() != 1 {
			t.Error("the held tap did not follow the save")
		}
		s.takes = time.Minute
		w.events <- keys
		pass(patience)
		if s.saved.Load() != 1 || s.count.Load() != 2 {
			t.Error("a stuck disk held a tap for too long")
		}
	})
}

func TestResizedWindowIsPaintedAgainEvenWhileTapsAreHeld(t *testing.T) {
	runLoop(t, func(w *fakeWindow, s *slowSaver) {
		s.takes = 500 * time.Millisecond
		w.events <- []input.Event{{Kind: input.KeyPress, Key: 's'}}
		pass(time.Millisecond)
		before := w.frames
		w.events <- []input.Event{{Kind: input.Resized}}
		pass(time.Millisecond)
		must.Equal(t, "the frames", w.frames, before+1)
	})
}
