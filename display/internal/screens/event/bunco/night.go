// Package bunco holds the screens for running a Bunco night from the head table.
package bunco

import (
	"headtable/display/internal/app"
	"headtable/display/internal/app/archive"
	"headtable/display/internal/app/scorebook"
	"headtable/display/internal/screens/event/activity"
	"headtable/display/internal/screens/learn"
	"headtable/display/internal/screens/score"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/screens/shared/look"
	"headtable/display/internal/screens/shared/printdialog"
	"headtable/display/internal/screens/shared/reader"
	"headtable/display/internal/ui"
	"headtable/display/internal/ui/board"
	"headtable/internal/art/picture"
	"headtable/internal/event/bunco"
	"headtable/internal/files/gamelog"
)

const title = "Bunco night"

// A night is the activity: an evening with names, one with just the bell, or neither.
type night struct {
	nav      *app.Nav
	voice    *app.Voice
	clock    *app.Clock
	room     *app.RoomState
	archive  *archive.Archive
	launcher *score.Launcher
	rules    *learn.Rules
	reader   *reader.Opener
	chooser  *look.Chooser
	prints   *printdialog.Service
	caller   *caller
	floor    *activity.Floor
	meet     func(*scorebook.Game) *activity.Meeting

	evening  *evening
	justBell *justBell
}

// New returns Bunco night.
func New(k activity.Kit) activity.Activity {
	n := &night{
		nav: k.Nav, voice: k.Voice, clock: k.Clock, room: k.Room, archive: k.Archive, launcher: k.Launcher, rules: k.Rules,
		reader: k.Reader, chooser: k.Chooser, prints: k.Prints,
		caller: &caller{k.Caller}, floor: k.Floor, meet: k.Meet,
	}
	n.justBell = &justBell{nav: k.Nav, archive: k.Archive, clock: k.Clock, room: k.Room, caller: n.caller, floor: k.Floor}
	n.justBell.load()
	return n
}

func (n *night) Name() string { return title }

func (n *night) Scorer() string { return bunco.Scorer.ID }

func (n *night) Doors() []ui.Button {
	doors := []ui.Button{{Label: title, Icon: picture.Icon("dice"), Do: n.Begin}}
	if n.running() == nil {
		doors = append(doors, ui.Button{Label: "Just the bell", Icon: picture.Bell, Do: n.justBell.begin})
	}
	return doors
}

func (n *night) UnderWay() (activity.Happening, bool) {
	if n.justBell.on {
		return n.justBell, true
	}
	return n.evening, n.evening != nil
}

// running returns the evening that the bell belongs to, if any.
func (n *night) running() *evening {
	if n.evening == nil || n.evening.Match().Finished || n.justBell.on {
		return nil
	}
	return n.evening
}

func (n *night) Bell() (app.BellHolder, bool) {
	if e := n.running(); e != nil {
		return e, true
	}
	return n.justBell, n.justBell.on
}

func (n *night) Reset() {
	n.evening = nil
	n.justBell.load()
}

func (n *night) Resume(g *scorebook.Game) {
	if n.evening == nil || n.evening.Match().Finished {
		n.evening = n.newEvening(g)
	}
}

func (n *night) Screen(g *scorebook.Game) app.Screen {
	if n.evening != nil && n.evening.Game == g {
		return n.evening
	}
	return n.newEvening(g)
}

func (n *night) newEvening(g *scorebook.Game) *evening {
	e := &evening{night: n, Meeting: n.meet(g), onPanel: board.NewPages(n.clock), onTV: board.NewPages(n.clock)}
	e.OnAdded = e.announce
	return e
}

func (n *night) Begin() {
	switch e := n.running(); {
	case e != nil:
		e.Resume(e, n.Begin)
	case n.justBell.on:
		n.nav.Push(n.justBell)
	default:
		show := func(last activity.Last) { n.nav.Push(&welcome{n, last}) }
		n.archive.LastPlayed(bunco.Scorer.ID, dialog.IfRead(n.nav, func(log gamelog.Log) { show(activity.LastOf(log)) }))
	}
}
