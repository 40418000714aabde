package tournament

import (
	"fmt"

	"headtable/display/internal/app/scorebook"
	"headtable/display/internal/screens/score"
	"headtable/display/internal/screens/score/questions"
	"headtable/display/internal/ui"
	"headtable/display/internal/ui/board"
	"headtable/internal/event/tournament"
	"headtable/internal/files/gamelog"
	"headtable/internal/room/records"
	"headtable/scorers"
)

// A table may keep its whole score on the kiosk. That is a game like any other, and a draft holds its id.
func (e *event) linkName(o tournament.Outcome) string {
	return e.DraftName(fmt.Sprintf("round %d, table %d", o.Round, o.Table))
}

// gameAt returns the id of a table's own game, if it has one.
func (e *event) gameAt(o tournament.Outcome) (id int64, hasOne bool) {
	hasOne = e.club.Drafts.Get(e.linkName(o), &id)
	return id, hasOne
}

// A post says which table of which tournament a game belongs to. It is kept as one of that game's drafts.
type post struct {
	Tournament int64   `json:"tournament"`
	Round      int     `json:"round"`
	Table      int     `json:"table"`
	Sides      [][]int `json:"sides"`
	// Taken is the result that was last passed on, so that one which staff change stays changed until the game does.
	Taken string `json:"taken"`
}

func postName(g *scorebook.Game) string { return g.DraftName(records.TableDraft) }

func (e *event) postAt(o tournament.Outcome) post {
	return post{Tournament: e.ID(), Round: o.Round, Table: o.Table, Sides: o.Sides}
}

// keepScoreButton does nothing if the table has no game of its own and cannot start one.
func (e *event) keepScoreButton(o tournament.Outcome) ui.Button {
	c := e.club
	if id, hasOne := e.gameAt(o); hasOne {
		return ui.Action("Open their score", func() {
			c.Nav.BackTo(e)
			c.Launcher.Open(id)
		})
	}
	log, canBeScored := e.logFor(o)
	if !canBeScored || o.Winners != nil {
		return ui.Button{}
	}
	started := func(g *scorebook.Game) {
		c.Drafts.Put(e.linkName(o), g.ID())
		c.Drafts.Put(postName(g), e.postAt(o))
		c.Nav.BackTo(e)
		c.Launcher.Open(g.ID())
	}
	return ui.Action("Keep score here", func() { c.Launcher.Start(log, started) })
}

func (e *event) logFor(o tournament.Outcome) (gamelog.Log, bool) {
	game := e.club.Room.Catalog.ByID(e.Log().For)
	if game == nil {
		return gamelog.Log{}, false
	}
	seats := e.state().SeatsAtTable
	log := score.LogFor(game)
	log.Players = board.SideOf(e.Log().Players, seated(o)...).Names
	log.Teams = scorers.Deal(seats, len(o.Sides))
	_, hasScreens := questions.StyleOf(log.Scorer.ID)
	return log, hasScreens && score.Suits(log.Setup, seats, log.Teams)
}

// seated returns a table's players in the order of their seats, so that partners sit opposite.
func seated(o tournament.Outcome) (players []int) {
	for member := range o.Sides[0] {
		for _, side := range o.Sides {
			players = append(players, side[member])
		}
	}
	return players
}
