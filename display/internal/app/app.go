// Package app is what all screens share, in small parts that a screen asks for by
// name: [Nav], [Jobs], [Voice], [Clock], [Bell], [Sounds], [TV], [Backups] and [RoomState].
//
// An [App] ties the parts together. Only the loop holds one, so no screen can
// call what is meant for the loop. Everything here runs on the loop's goroutine.
package app

import (
	"math/rand/v2"
	"time"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/internal/machine/bells"
	"headtable/internal/machine/device"
	"headtable/internal/machine/printqueue"
	"headtable/internal/room"
)

// Options are what an app is made from.
type Options struct {
	Keeper  room.Keeper
	Devices device.Set
	Printer printqueue.Printer
	// Ringer sounds the bell and the speaker. Warm gets the speaker ready for a sound within some time.
	Ringer *bells.Ringer
	Warm   func(within time.Duration)
	// Play, if it is set, makes a sound of the table at a volume of -1, 0 or 1.
	Play   func(sound device.Sound, volume int)
	Now    func() time.Time
	Random *rand.Rand
}

// Parts are handed to the code that makes the screens. Each screen keeps only those that it uses.
type Parts struct {
	Nav     *Nav
	Jobs    *Jobs
	Voice   *Voice
	Clock   *Clock
	Bell    *Bell
	Sounds  *Sounds
	TV      *TV
	Room    *RoomState
	Backups *Backups
	// Look is the text size, colors and voice that the person at the kiosk has chosen.
	Look    *ui.Look
	Devices device.Set
	Printer printqueue.Printer
	// Random is behind every draw and shuffle. Only a test gives one that can be foreseen.
	Random *rand.Rand
}

// An App is the kiosk as the loop sees it.
type App struct {
	Parts
	presence *presence
	// asking is the latest screen to have asked whether anyone is there.
	asking *stillThere
}

// New returns an app with no screen yet, in a room that has changed nothing.
func New(o Options) *App {
	presence := &presence{now: o.Now}
	jobs := newJobs()
	state := newRoomState(o.Keeper, jobs, o.Devices.Apply)
	voice := &Voice{device: o.Devices.Voice, jobs: jobs, look: state.look, presence: presence}
	clock := &Clock{now: o.Now, zone: o.Devices.System.Zone, sure: o.Devices.System.Sure, uptime: o.Devices.System.Uptime}
	return &App{presence: presence, Parts: Parts{
		Nav:     &Nav{voice: voice, presence: presence},
		Jobs:    jobs,
		Voice:   voice,
		Clock:   clock,
		Bell:    &Bell{ringer: o.Ringer, warm: o.Warm},
		Sounds:  &Sounds{play: o.Play, look: state.look},
		TV:      &TV{},
		Room:    state,
		Backups: &Backups{jobs: jobs, clock: clock, room: state, presence: presence, sticks: o.Devices.Sticks},
		Look:    state.look,
		Devices: o.Devices,
		Printer: o.Printer,
		Random:  o.Random,
	}}
}

// TakeOver keeps what must outlive the screens of the app that this one replaces.
func (a *App) TakeOver(old *App) {
	*a.Look = *old.Look
	a.Room.deviceFaults = old.Room.deviceFaults
	a.Nav.turn += old.Nav.turn
	a.Voice.ready = old.Voice.ready
	a.Voice.number = old.Voice.number
}

// View builds the frame for the screen on top.
func (a *App) View(panel scene.Panel) *ui.Frame {
	f := ui.NewFrame(ui.Measure(panel, *a.Look))
	if !a.Nav.AtHome() {
		f.Back = a.Nav.Back
		f.Home = a.Nav.Home
	}
	if a.Voice.Talking() {
		f.Repeat = func() { a.Voice.repeats = true }
	}
	a.Nav.Top().View(f)
	return f
}

// Turn identifies the screen that is showing. It changes with every move, so
// that a tap meant for one screen is not taken for the next.
func (a *App) Turn() int { return a.Nav.turn }

// Changed follows a change to the data that another program has made.
func (a *App) Changed() {
	a.Room.Reload()
	if home, refreshes := a.Nav.stack[0].(Refresher); refreshes {
		home.Refresh()
	}
}

// Plugged follows the arrival of a USB stick. Home hears of it, whatever is showing.
func (a *App) Plugged() {
	a.Backups.lookSoon()
	if watcher, watches := a.Nav.stack[0].(StickWatcher); watches {
		watcher.Plugged()
	}
}

// Heard offers a key to the screen on top, and reports whether that has dealt with it.
func (a *App) Heard(key rune) bool {
	listener, listens := a.Nav.Top().(Listener)
	return listens && listener.Heard(key)
}
