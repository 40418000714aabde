package window

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"headtable/display/window/internal/canvas"
	"headtable/input"
	"headtable/internal/machine/monitors"
	"headtable/internal/testing/must"
)

var (
	panel = monitors.Monitor{Card: "card0", Name: "HDMI-A-2", Pixels: image.Pt(80, 48), Millimeters: image.Pt(340, 190)}
	tv    = monitors.Monitor{Card: "card0", Name: "HDMI-A-1", Pixels: image.Pt(128, 72), Millimeters: image.Pt(160, 90)}
)

// A room is a system whose screens a test plugs in.
type room struct {
	*Window
	t       *testing.T
	plugged []monitors.Monitor
	events  []input.Event
	// showing says what each open screen shows, by its name.
	showing map[string]string
	opened  int
	refusal error
}

func newRoom(t *testing.T, dir string, plugged ...monitors.Monitor) *room {
	r := &room{Window: &Window{}, t: t, plugged: plugged, showing: map[string]string{}}
	r.start(roomSystem{r}, Options{DataDir: dir})
	return r
}

func (r *room) plug(connected ...monitors.Monitor) {
	r.t.Helper()
	r.plugged = connected
	r.events = []input.Event{{Kind: input.Replugged}}
	if !input.Includes(r.Wait(0), input.Resized) {
		r.t.Error("the pictures were not asked for again")
	}
}

func (r *room) expect(showing string, inDoubt bool) {
	r.t.Helper()
	if got := fmt.Sprint(r.showing); got != "map["+showing+"]" || r.Arrangement().InDoubt != inDoubt {
		r.t.Errorf("got %s with doubt %v, want %s with doubt %v", got, r.Arrangement().InDoubt, showing, inDoubt)
	}
}

type roomSystem struct{ *room }

func (s roomSystem) Monitors() []monitors.Monitor                         { return slices.Clone(s.plugged) }
func (s roomSystem) OpenPanel(o monitors.Monitor) (canvas.Surface, error) { return s.open(o, "kiosk") }
func (s roomSystem) OpenBoard(o monitors.Monitor) (canvas.Surface, error) { return s.open(o, "board") }
func (roomSystem) Wake()                                                  {}
func (roomSystem) Close()                                                 {}

func (s roomSystem) Wait(timeout time.Duration) []input.Event {
	time.Sleep(timeout)
	events := s.events
	s.events = nil
	return events
}

func (s roomSystem) open(o monitors.Monitor, what string) (canvas.Surface, error) {
	if s.refusal != nil {
		return nil, s.refusal
	}
	must.Equal(s.t, "what "+o.Name+" showed before it was opened", s.showing[o.Name], "")
	s.opened++
	s.showing[o.Name] = what
	return glass{canvas.Nowhere(), canvas.NewBuffer(o.Pixels), func() { delete(s.showing, o.Name) }}, nil
}

type glass struct {
	canvas.Surface
	buffer canvas.Buffer
	close  func()
}

func (g glass) Buffer() canvas.Buffer { return g.buffer }
func (g glass) Close()                { g.close() }

func TestSwappedScreensAreKeptOnceConfirmed(t *testing.T) {
	dir := t.TempDir()
	r := newRoom(t, dir, tv, panel)
	r.expect("HDMI-A-1:board HDMI-A-2:kiosk", true)
	r.Swap()
	r.Wait(0)
	r.expect("HDMI-A-1:kiosk HDMI-A-2:board", true)
	if pixels, _ := r.Size(); pixels != tv.Pixels || r.BoardSize() != panel.Pixels {
		t.Errorf("the picture is %v, and the board %v", pixels, r.BoardSize())
	}
	newRoom(t, dir, tv, panel).expect("HDMI-A-1:board HDMI-A-2:kiosk", true)
	r.Confirm()
	newRoom(t, dir, tv, panel).expect("HDMI-A-1:kiosk HDMI-A-2:board", false)
	r.Close()
	r.expect("", false)
}

func TestPanelThatDropsOutNeverLeavesTheKioskOnTheTelevision(t *testing.T) {
	dir := t.TempDir()
	r := newRoom(t, dir, tv, panel)
	r.Confirm()
	r.plug(tv)
	r.expect("HDMI-A-1:board HDMI-A-2:kiosk", true)
	r.plug(tv, panel)
	r.expect("HDMI-A-1:board HDMI-A-2:kiosk", false)
	must.Equal(t, "screens opened", r.opened, 2)

	r = newRoom(t, dir, tv)
	r.expect("HDMI-A-1:board", true)
	r.Swap() // somebody has poked the dark panel
	r.Wait(0)
	r.expect("HDMI-A-1:kiosk", true)
	r.plug(tv, panel)
	r.expect("HDMI-A-1:board HDMI-A-2:kiosk", false)
}

func TestPullingTheWrongScreenOffersTheOther(t *testing.T) {
	r := newRoom(t, t.TempDir(), tv, panel)
	r.Swap()
	r.Wait(0)
	r.Confirm()
	r.plug(panel)
	r.expect("HDMI-A-1:kiosk HDMI-A-2:board", true)
	r.Swap()
	r.Wait(0)
	r.Confirm()
	r.expect("HDMI-A-2:kiosk", false)
	r.plug(tv, panel)
	r.expect("HDMI-A-1:board HDMI-A-2:kiosk", true)
}

func TestPanelIsTakenUpWhenItComesAndTriedUntilItOpens(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRoom(t, t.TempDir())
		r.Update(image.NewRGBA(image.Rect(0, 0, 800, 480)))
		r.Present()
		r.refusal = errors.New("another program has the panel")
		r.plug(panel)
		r.expect("", false)
		r.refusal = nil
		r.Wait(-1)
		r.expect("HDMI-A-2:kiosk", false)
	})
}
