package display

import (
	"headtable/display/internal/screens/shared/whichscreen"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/machine/monitors"
)

// doubt is the question of which screen is the touch panel. It covers the screens
// and the board while it lasts, and they are as they were afterwards.
type doubt struct {
	about monitors.Arrangement
	// side is where the next touch is wanted. It takes two in a row, so that a blind poke cannot settle it.
	side whichscreen.Side
}

func (l *loop) isInDoubt() bool { return l.doubt.about.InDoubt }

// followArrangement starts the question afresh whenever the screens change.
func (l *loop) followArrangement() {
	if now := l.kiosk.Window.Arrangement(); now != l.doubt.about {
		l.doubt = doubt{about: now}
	}
}

func (l *loop) doubtView() view {
	f := ui.NewFrame(ui.Measure(l.panel, *l.app.Look))
	if l.doubt.about.Panel.Exists() {
		whichscreen.OnPanel(f, l.doubt.side, !l.doubt.about.Television.Exists(), l.touchedPanel)
	}
	// The screens' turns count up from zero.
	return view{frame: f, turn: -1}
}

func (l *loop) doubtBoard() *ui.Frame {
	f := l.app.BlankBoard()
	whichscreen.OnBoard(f, !l.doubt.about.Panel.Exists())
	return f
}

func (l *loop) touchedPanel() {
	if l.doubt.side == whichscreen.Left {
		l.doubt.side = whichscreen.Right
		return
	}
	l.kiosk.Window.Confirm()
}

// touchedElsewhere follows a finger that lifts with no tap, while there is doubt.
func (l *loop) touchedElsewhere(e input.Event) {
	l.doubt.side = whichscreen.Left
	if e.OnBoard || whichscreen.IsBoardsPlace(l.panel, l.view.point(e.X, e.Y)) {
		l.kiosk.Window.Swap()
	}
}
