package display

import (
	"log/slog"
	"runtime/debug"

	"headtable/display/internal/screens/shared/dialog"
)

// mostPanics is how many panics in a row mean that starting afresh does not help.
const mostPanics = 3

// guard does something, and after a panic switches the bell off and starts the
// screens afresh. The games are on the disk, so nothing else is needed.
func (l *loop) guard(do func()) {
	defer func() {
		p := recover()
		if p == nil {
			return
		}
		_ = l.app.Devices.Bell.Off() // a bell that cannot be reached has been reported already
		l.panics++
		if l.panics > mostPanics {
			panic(p)
		}
		slog.Error("a screen failed", "panic", p, "stack", string(debug.Stack()))
		l.guard(func() {
			l.startAfresh("Sorry", "Something went wrong, so the kiosk has gone back to the start. Your scores are safe.")
			l.apology = l.app.Nav.Top()
			l.changed()
		})
	}()
	do()
}

// startAfresh drops every screen and all that they hold, and says why over Home.
func (l *loop) startAfresh(title, text string) {
	l.replaceApp()
	dialog.Tell(l.app.Nav, title, text)
}

// startOverIfAsked keeps not even the text size of whoever was there.
func (l *loop) startOverIfAsked() {
	if !l.app.IsOver() {
		return
	}
	l.replaceApp()
	*l.app.Look = l.app.Room.UsualLook()
	l.changed()
}

func (l *loop) replaceApp() {
	l.startJobs()
	l.worker.stop() // so that the new screens read what the old ones saved
	old := l.app
	old.Voice.Hush()
	l.app = l.newApp()
	l.app.TakeOver(old)
	l.kiosk.Window.Wake() // for any results that the panic left unread
}
