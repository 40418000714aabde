package activity

import (
	"slices"
	"time"

	"headtable/display/internal/app/archive"
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/ui"
)

// CatchUpEvery is how often the kiosk tries to save an activity that it could not.
const CatchUpEvery = 15 * time.Second

// followUnsaved keeps trying to save the activities that are going on unsaved, and has Home say so.
func (l *List) followUnsaved() {
	const work = "saving an activity"
	l.kit.Clock.Cancel(l.catchUp)
	unsaved := l.kit.Games.Unsaved()
	if len(unsaved) == 0 {
		l.kit.Room.Report(work, nil, "")
		return
	}
	fault := unsaved[0].Fault()
	l.kit.Room.Report(work, fault, "An activity is not saved: "+archive.Cause(fault)+". Leave the kiosk on.")
	l.catchUp = l.kit.Clock.After(CatchUpEvery, func() {
		for _, g := range l.kit.Games.Unsaved() {
			g.CatchUp()
		}
		l.followUnsaved()
	})
}

// Tools returns the tools for the top bar, after a warning for as long as the meeting is not being saved.
func (m *Meeting) Tools(tools ...ui.Button) []ui.Button {
	fault := m.Fault()
	if fault == nil {
		return tools
	}
	explain := func() {
		dialog.Tell(m.kit.Nav, "Not being saved", "You can play on, but "+archive.Cause(fault)+
			". Tell the staff, and leave the kiosk on. It will save everything as soon as it can.")
	}
	return slices.Insert(tools, 0, ui.Button{Label: "Not saved", Ink: scene.Accent, Do: explain})
}
