// Package tournament holds the screens for running rounds of any scored game at many tables.
package tournament

import (
	"headtable/display/internal/app"
	"headtable/display/internal/screens/event/activity"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/event/tournament"
	"headtable/internal/room"
)

const title = "Tournament"

// A club is the activity, with or without a tournament going on.
type club struct{ activity.Host[*event] }

// New returns the activity that runs tournaments.
func New(k activity.Kit) activity.Activity {
	c := &club{}
	c.Host = activity.NewHost(k, title, tournament.Scorer, c.newEvent)
	k.Games.OnSave(c.passOn)
	k.Launcher.Seal(c.isSealed)
	return c
}

func (c *club) Doors() []ui.Button {
	return []ui.Button{{Label: title, Icon: picture.Trophy(), Do: c.Begin}}
}

func (c *club) Bell() (app.BellHolder, bool) { return c.Latest, c.IsRunning() }

func (c *club) Begin() {
	if c.IsRunning() {
		c.Latest.Resume(c.Latest, c.Begin)
		return
	}
	c.WithLast(func(last activity.Last) { c.Nav.Push(&welcome{c, last}) })
}

// gameName returns the name of the game with a catalog id.
func (c *club) gameName(id string) string {
	if id == "" || id == tournament.Scorer.ID {
		return title
	}
	return ui.GameName(room.NameOf(c.Room.Catalog, id))
}
