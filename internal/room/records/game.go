// Package records holds what the store keeps, as plain values. Screens use these, and never the store itself.
package records

import (
	"crypto/rand"
	"time"

	"headtable/internal/files/gamelog"
)

// A Game is a log as it stands in the store. Treat it as read-only, and change
// it with the store's Update.
type Game struct {
	ID int64
	gamelog.Log
	// Damaged counts the entries that could not be read. They stand in the log
	// as [scorers.Unreadable].
	Damaged int

	// Token tells this game from one with its id in another database.
	Token string
	// Sequence tells this state of the game from another, such as a snapshot's.
	Sequence int64
	// Begun is zero unless the game has yet to be saved, and its date cannot be trusted.
	Begun Moment
}

// NewGame returns a game that has yet to be saved. Begun is zero if the log's date can be trusted.
func NewGame(log gamelog.Log, begun Moment) Game {
	return Game{Log: log, Token: rand.Text(), Begun: begun}
}

// Ahead returns the game with a log that could not be saved. The store's next Update writes all of it.
func (g Game) Ahead(log gamelog.Log) Game {
	g.Log = log
	g.Sequence = min(g.Sequence, 0) - 1
	return g
}

// Version is different after every change to the game.
func (g Game) Version() int64 { return g.Sequence }

// DraftName returns the name for one of the game's drafts.
func (g Game) DraftName(what string) string { return "game " + g.Token + " " + what }

// TableDraft names the draft that a game has if a tournament's table played it.
const TableDraft = "tournament"

// A Moment is a time by the computer's monotonic clock, which is right even when the date is not.
type Moment struct {
	// Boot is different each time that the computer starts, and Uptime is how long it had then been running.
	Boot   string
	Uptime time.Duration
}

// An Undated is a game that began while the clock could not be trusted.
type Undated struct {
	Game int64
	Moment
	Started time.Time
	// IsRedated means that Started has since been worked out from a clock that was trusted.
	IsRedated bool
}
