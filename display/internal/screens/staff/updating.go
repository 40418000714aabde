package staff

import (
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"headtable/display/internal/app"
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/machine/device"
)

const (
	// progressGlance is how often the bar moves.
	progressGlance = 500 * time.Millisecond
	// lastLook is how long the full bar shows before the restart.
	lastLook    = 3 * time.Second
	fullPercent = 100
)

// stages describes each [device.Stage].
var stages = [...]struct{ name, doing string }{
	device.Checking:   {"Check", "Checking the update. Leave the stick in."},
	device.Copying:    {"Copy", "Copying the update. Leave the stick in."},
	device.Restarting: {"Restart", "The kiosk will now restart by itself."},
}

// updating shows an update's progress. It has no way out, since the kiosk is about to restart.
type updating struct {
	area    *Area
	version string
	// progress is set off the loop.
	progress atomic.Pointer[device.Progress]
	tick     *app.Alarm
}

func (s *Area) install(u update) {
	s.offered = nil
	screen := &updating{area: s, version: u.Version}
	screen.report(device.Progress{})
	screen.keepUp()
	updater := s.devices.Updater
	s.jobs.Slow.Do(func() error { return u.install(updater, screen.report) }, screen.finish)
}

func (u *updating) report(p device.Progress) { u.progress.Store(&p) }

func (u *updating) keepUp() {
	u.area.nav.Insist(u)
	u.tick = u.area.clock.After(progressGlance, u.keepUp)
}

func (u *updating) finish(err error) {
	if err != nil {
		u.giveUp(notUpdated, whyRefused(err), err)
		return
	}
	u.report(device.Progress{Stage: device.Restarting, Percent: fullPercent})
	u.area.clock.After(lastLook, u.restart)
}

func (u *updating) restart() {
	u.area.jobs.Slow.Do(u.area.devices.System.Restart, func(err error) {
		if err != nil {
			u.giveUp("Nearly done", "The update is ready. To finish, switch the kiosk off and on again.", err)
		}
	})
}

func (u *updating) giveUp(title, text string, err error) {
	slog.Warn(title, "error", err)
	u.area.clock.Cancel(u.tick)
	u.area.nav.Close(u)
	dialog.Tell(u.area.nav, title, text)
}

// Heard implements [app.Listener].
func (*updating) Heard(rune) bool { return true }

func (u *updating) View(f *ui.Frame) {
	f.Back = nil
	f.Home = nil
	f.Repeat = nil
	now := *u.progress.Load()
	body := f.Draw(ui.Bars{Title: fmt.Sprintf("Updating to version %s", u.version)})
	body = body.Middle(min(body.W-2*f.Margin, 13*f.Bar), min(body.H, 6.5*f.Bar))
	row := (body.H - 3*f.Gap) / 4
	f.Unspoken(func() { drawStages(f, body.CutTop(row*0.85, f.Gap), now.Stage) })
	f.Label(body.CutTop(row*1.15, f.Gap), ui.Label{Text: stages[now.Stage].doing, Size: f.Prominent(), Bold: true, Align: ui.Center, OneLine: true})
	drawBar(f, body.CutTop(row*0.85, f.Gap), now.Percent)
	const comfort = "Switching off does no harm. All scores and names are safe."
	f.Label(body, ui.Label{Text: comfort, Size: f.Prominent() * 0.75, Align: ui.Center})
}

// drawStages ticks those that are done, and lights the one in hand.
func drawStages(f *ui.Frame, r ui.Rect, now device.Stage) {
	for i, cell := range r.Grid(len(stages), 1, 2*f.Gap) {
		stage := device.Stage(i)
		size := f.Control * 1.2
		room := cell.Middle(ui.BoldWidth(stages[i].name, size)+2*size, cell.H)
		badge := room.CutLeft(1.4*size, size/2)
		f.Fill(cell, f.Radius, scene.Tile)
		if stage == now {
			f.Card(cell, scene.Highlight, true)
		}
		if stage < now {
			f.Figure(badge, picture.Tick, scene.Heading, "")
		} else {
			f.Capitals(badge, fmt.Sprint(i+1), size, scene.Heading)
		}
		f.Label(room, ui.Label{Text: stages[i].name, Size: size, Bold: true, OneLine: true})
	}
}

func drawBar(f *ui.Frame, r ui.Rect, percent int) {
	size := r.H / 2
	figure := r.CutRight(ui.BoldWidth("100%", size), 2*f.Gap)
	f.Capitals(figure, fmt.Sprintf("%d%%", percent), size, scene.Heading)
	f.Card(r, scene.Plain, false)
	filled := r.Inset(3*f.Stroke, 3*f.Stroke)
	// Even an empty bar has a stub, which shows that it is one.
	stub := 2 * f.Radius
	filled.W = stub + (filled.W-stub)*ui.MM(percent)/fullPercent
	f.Fill(filled, f.Radius-2*f.Stroke, scene.Primary)
}
