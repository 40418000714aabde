// Package tournament holds the screens for running rounds of any scored game at many tables.
package tournament

import (
	"headtable/display/internal/app"
	"headtable/display/internal/app/archive"
	"headtable/display/internal/app/scorebook"
	"headtable/display/internal/screens/event/activity"
	"headtable/display/internal/screens/score"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/screens/shared/look"
	"headtable/display/internal/screens/shared/printdialog"
	"headtable/display/internal/screens/shared/reader"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/event/tournament"
	"headtable/internal/files/gamelog"
	"headtable/internal/room"
)

const title = "Tournament"

// A club is the activity, with or without a tournament going on.
type club struct {
	nav      *app.Nav
	voice    *app.Voice
	clock    *app.Clock
	room     *app.RoomState
	archive  *archive.Archive
	drafts   *archive.Drafts
	games    *scorebook.Games
	launcher *score.Launcher
	reader   *reader.Opener
	chooser  *look.Chooser
	prints   *printdialog.Service
	caller   *activity.Caller
	floor    *activity.Floor
	meet     func(*scorebook.Game) *activity.Meeting

	event *event
}

// New returns tournaments.
func New(k activity.Kit) activity.Activity {
	c := &club{
		nav: k.Nav, voice: k.Voice, clock: k.Clock, room: k.Room, archive: k.Archive, drafts: k.Drafts, games: k.Games,
		launcher: k.Launcher, reader: k.Reader, chooser: k.Chooser, prints: k.Prints, caller: k.Caller, floor: k.Floor, meet: k.Meet,
	}
	k.Games.OnSave(c.passOn)
	k.Launcher.Seal(c.isSealed)
	return c
}

func (c *club) Name() string { return title }

func (c *club) Scorer() string { return tournament.Scorer.ID }

func (c *club) Doors() []ui.Button {
	return []ui.Button{{Label: title, Icon: picture.Trophy(), Do: c.Begin}}
}

func (c *club) isRunning() bool { return c.event != nil && c.event.InPlay() }

func (c *club) UnderWay() (activity.Happening, bool) { return c.event, c.event != nil }

func (c *club) Bell() (app.BellHolder, bool) { return c.event, c.isRunning() }

func (c *club) Reset() { c.event = nil }

func (c *club) Resume(g *scorebook.Game) {
	if !c.isRunning() {
		c.event = c.newEvent(g)
	}
}

func (c *club) Screen(g *scorebook.Game) app.Screen { return c.eventFor(g) }

func (c *club) eventFor(g *scorebook.Game) *event {
	if c.event != nil && c.event.Game == g {
		return c.event
	}
	return c.newEvent(g)
}

func (c *club) Begin() {
	if c.isRunning() {
		c.event.Resume(c.event, c.Begin)
		return
	}
	c.archive.LastPlayed(tournament.Scorer.ID, dialog.IfRead(c.nav, func(log gamelog.Log) { c.welcome(activity.LastOf(log)) }))
}

// gameName returns the name of the game with a catalog id.
func (c *club) gameName(id string) string {
	if id == "" || id == tournament.Scorer.ID {
		return title
	}
	return ui.GameName(room.NameOf(c.room.Catalog, id))
}
