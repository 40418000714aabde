// Package app is the state that all screens share: which are open, how they
// look, and the work that they have asked to be done off the loop.
package app

import (
	"slices"
	"time"

	"headtable/catalog"
	"headtable/display/internal/scene"
	"headtable/display/internal/ui"
	"headtable/internal/config"
	"headtable/internal/peal"
	"headtable/internal/printing"
)

// A Screen draws itself, and says what each of its targets does. Screens are
// pointers, and run only on the loop.
type Screen interface {
	View(f *ui.Frame)
}

// A Refresher is a screen that fetches what it shows whenever it comes to the top.
type Refresher interface {
	Refresh()
}

// An App is the kiosk, less its window.
type App struct {
	Catalog *catalog.Catalog
	Config  config.Config
	Look    ui.Look
	// Now tells the time; tests replace it.
	Now func() time.Time
	// Ringer sounds the bell and the speaker, and Warm gets the speaker ready for
	// a sound within some time. Both are silent unless set.
	Ringer  *peal.Ringer
	Warm    func(within time.Duration)
	Host    Host
	Printer printing.Printer

	stack []Screen
	// turn counts changes of what the same place on the screen means.
	turn   int
	jobs   []Job
	idle   idleness
	alarms []*Alarm
	faults map[string]string
}

// New returns an app with no screen yet: push Home first.
func New(games *catalog.Catalog, settings config.Config) *App {
	a := &App{Catalog: games, Config: settings, Now: time.Now, Ringer: peal.NewRinger(time.Now), Warm: func(time.Duration) {},
		faults: map[string]string{}}
	a.Look = a.roomLook()
	return a
}

func (a *App) roomLook() ui.Look {
	themes := map[string]scene.Theme{"light": scene.Light, "dark": scene.Dark, "yellow": scene.Yellow}
	return ui.Look{Size: a.Config.Screen.TextSize - 1, Theme: themes[a.Config.Screen.Theme]}
}

// View builds the frame for the screen on top.
func (a *App) View(panel scene.Panel) *ui.Frame {
	f := ui.NewFrame(ui.Measure(panel, a.Look))
	if len(a.stack) > 1 {
		f.Back, f.Home = a.Back, a.Home
	}
	a.Top().View(f)
	return f
}

// Holds reports whether s is open, even if other screens are over it.
func (a *App) Holds(s Screen) bool { return slices.Contains(a.stack, s) }

// Top returns the screen that is showing.
func (a *App) Top() Screen { return a.stack[len(a.stack)-1] }

// Turn identifies the screen that is showing. It changes with every move, so
// that a tap meant for one screen is not taken for the next.
func (a *App) Turn() int { return a.turn }

// maxDepth bounds the stack, which following links round in a circle would grow for ever.
const maxDepth = 32

// Push opens a screen over the one that is showing.
func (a *App) Push(s Screen) {
	if len(a.stack) == maxDepth {
		a.stack = slices.Delete(a.stack, 1, 2)
	}
	a.show(append(a.stack, s))
}

// Back closes the screen that is showing, unless it is Home.
func (a *App) Back() { a.show(a.stack[:max(1, len(a.stack)-1)]) }

// Home closes every other screen.
func (a *App) Home() { a.show(a.stack[:1]) }

// Replace puts next in the place of s and whatever is over it. Like BackTo and
// Close it does nothing if s has gone, as it may have by the time a save is done.
func (a *App) Replace(s, next Screen) {
	if at := slices.Index(a.stack, s); at > 0 {
		a.show(append(a.stack[:at], next))
	}
}

// BackTo closes whatever is over s.
func (a *App) BackTo(s Screen) {
	if at := slices.Index(a.stack, s); at >= 0 {
		a.show(a.stack[:at+1])
	}
}

// Raise shows s, whether or not it is open already.
func (a *App) Raise(s Screen) {
	if a.Holds(s) {
		a.BackTo(s)
	} else {
		a.Push(s)
	}
}

// Close closes s and whatever is over it.
func (a *App) Close(s Screen) {
	if at := slices.Index(a.stack, s); at > 0 {
		a.show(a.stack[:at])
	}
}

func (a *App) show(stack []Screen) {
	clear(stack[len(stack):cap(stack)])
	a.stack = stack
	a.turn++
	if s, ok := a.Top().(Refresher); ok {
		s.Refresh()
	}
}
