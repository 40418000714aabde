package display

import (
	"context"
	"slices"
	"strings"
	"time"
	"unicode"

	"headtable/display/internal/app"
	"headtable/display/internal/raster"
	"headtable/display/internal/scene"
	"headtable/input"
)

// patience is how long taps are held back for a save. Held taps go to the screen
// that follows it; after this long, a stuck disk must not stop people reading.
const patience = time.Second

type loop struct {
	app     *app.App
	window  Window
	panel   scene.Panel
	painter *raster.Painter
	worker  *worker
	inbox   *Inbox
	focus   focus
	taps    input.Taps[targetID]

	view    view
	pending []input.Event
	// awaited counts the jobs that taps are held for, until holdEnds at the latest.
	awaited  int
	holdEnds time.Time
}

func (l *loop) run(ctx context.Context) {
	l.changed()
	for open := true; open && ctx.Err() == nil; {
		open = l.turn()
	}
}

// turn paints, sleeps until something happens and deals with it. It reports
// whether to go on.
func (l *loop) turn() bool {
	l.paint()
	l.pending = append(l.pending, l.window.Wait(l.timeout())...)
	l.pending = append(l.pending, l.inbox.take()...)
	if slices.ContainsFunc(l.pending, func(e input.Event) bool { return e.Kind == input.Quit }) {
		return false
	}
	for _, result := range l.worker.finished() {
		if result.job.Awaited {
			l.awaited--
		}
		if result.panicked != nil {
			panic(result.panicked) // here, where what was deferred switches the bell off
		}
		result.job.Done(result.err)
		l.changed()
	}
	for len(l.pending) > 0 && !l.holding() {
		l.handle(l.pending[0])
		l.pending = l.pending[1:]
	}
	if l.app.Tick() {
		l.changed()
	}
	return true
}

func (l *loop) holding() bool { return l.awaited > 0 && l.app.Now().Before(l.holdEnds) }

func (l *loop) timeout() time.Duration {
	deadline, pending := l.app.Deadline()
	if len(l.pending) > 0 {
		deadline, pending = l.holdEnds, true
	}
	if !pending {
		return -1
	}
	return max(0, deadline.Sub(l.app.Now()))
}

func (l *loop) handle(e input.Event) {
	if e.Kind != input.Move && e.Kind != input.Fault {
		l.app.Touch()
	}
	switch e.Kind {
	case input.KeyPress:
		l.key(e.Key)
	case input.Rang:
		l.app.Host.Rang(e.Signal)
	case input.Fault:
		l.app.SetFault(e.Device, e.Text)
	default:
		l.focus.shown = false
		id, tapped := l.taps.Feed(e, &l.view)
		if !tapped {
			return
		}
		l.view.frame.Tap(l.view.find(id))
	}
	l.changed()
}

// bellKeys ring the bell when no text is being typed: a presenter's "blank" button sends one.
const bellKeys = "bB."

func (l *loop) key(key rune) {
	frame, focused, target := l.view.frame, l.focus.target(&l.view), l.view.withKey(key)
	switch {
	case key == input.KeyPrevious:
		l.focus.move(&l.view, -1)
	case key == input.KeyNext:
		l.focus.move(&l.view, 1)
	case key == input.KeySelect && focused >= 0:
		frame.Tap(focused)
	case target >= 0:
		frame.Tap(target)
	case key == input.KeySelect:
		l.focus.move(&l.view, 0)
	case frame.Typed != nil && unicode.IsPrint(key):
		frame.Typed(key)
	case key == input.KeyBell, strings.ContainsRune(bellKeys, key) && !l.view.hasPad():
		l.app.PressBell()
	}
}

// changed starts any work that was asked for, and builds the scene again.
func (l *loop) changed() {
	for _, job := range l.app.TakeJobs() {
		if job.Awaited {
			l.awaited++
			l.holdEnds = l.app.Now().Add(patience)
		}
		l.worker.add(job)
	}
	l.app.Arm()
	l.view = view{l.app.View(l.panel), l.app.Turn()}
}

func (l *loop) paint() {
	shown := &l.view.frame.Scene
	if id, pressed := l.taps.Pressed(); pressed && l.view.find(id) >= 0 {
		shown = shown.Pressing(l.view.find(id))
	} else if focused := l.focus.target(&l.view); focused >= 0 {
		shown = shown.Focusing(focused)
	}
	if l.painter.Paint(shown, l.window.Update) {
		l.window.Present()
	}
}
