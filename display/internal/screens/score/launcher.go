// Package score holds the screens that every game's score has: the line-up, the
// standings and the sheet. Package questions says how each game differs.
package score

import (
	"cmp"

	"headtable/catalog"
	"headtable/display/internal/app"
	"headtable/display/internal/app/archive"
	"headtable/display/internal/app/scorebook"
	"headtable/display/internal/screens/learn"
	"headtable/display/internal/screens/score/questions"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/screens/shared/look"
	"headtable/display/internal/screens/shared/people"
	"headtable/display/internal/screens/shared/pin"
	"headtable/display/internal/screens/shared/printdialog"
	"headtable/internal/files/gamelog"
	"headtable/internal/text/words"
	"headtable/scorers"
	"headtable/scorers/all"
	"headtable/scorers/pad"
)

// Dependencies are the other screens and services that the score leads to.
type Dependencies struct {
	Archive *archive.Archive
	Drafts  *archive.Drafts
	Games   *scorebook.Games
	People  *people.Picker
	Rules   *learn.Rules
	Chooser *look.Chooser
	Prints  *printdialog.Service
	Gate    *pin.Gate
}

// A Launcher starts new games, and opens saved ones.
type Launcher struct {
	nav    *app.Nav
	voice  *app.Voice
	clock  *app.Clock
	room   *app.RoomState
	uses   Dependencies
	tables *questions.Tables

	delegates map[string]Delegate
	// lineups holds the games being set up.
	lineups map[string]*lineup
	// starting keeps a second tap from starting a second game.
	starting bool
}

// A Delegate has screens of its own for one scorer's games.
type Delegate interface {
	// Begin stands in for the line-up.
	Begin()
	// Screen stands in for the standings.
	Screen(*scorebook.Game) app.Screen
}

// NewLauncher returns one with no delegates.
func NewLauncher(p app.Parts, uses Dependencies) *Launcher {
	l := &Launcher{
		nav: p.Nav, voice: p.Voice, clock: p.Clock, room: p.Room, uses: uses,
		tables:    questions.NewTables(p, uses.People, uses.Drafts, uses.Gate),
		delegates: map[string]Delegate{},
		lineups:   map[string]*lineup{},
	}
	uses.Games.OnRename(l.Reset)
	return l
}

// Delegate hands over a scorer's games.
func (l *Launcher) Delegate(scorer string, to Delegate) { l.delegates[scorer] = to }

// Seal names the games that only staff may change.
func (l *Launcher) Seal(isSealed func(*scorebook.Game) bool) { l.tables.IsSealed = isSealed }

// Reset drops the line-ups that were begun, whose names may have changed.
func (l *Launcher) Reset() { clear(l.lineups) }

// Begin sets up a new score for a game, or for no game in particular if it is nil.
func (l *Launcher) Begin(g *catalog.Game) {
	if g != nil && l.delegates[g.Scorer] != nil {
		l.delegates[g.Scorer].Begin()
		return
	}
	l.Gather(g, Gathering{})
}

// start saves a new game, and shows it in place of the screen that asked for it.
func (l *Launcher) start(from app.Screen, like gamelog.Log) {
	l.Start(like, func(g *scorebook.Game) {
		delete(l.lineups, lineupKey(like))
		l.nav.Replace(from, l.screenFor(g))
	})
}

// Start saves a new game with no line-up, and hands it to started. If it cannot, it says why.
func (l *Launcher) Start(like gamelog.Log, started func(*scorebook.Game)) {
	if l.starting {
		return
	}
	log := gamelog.Log{Setup: like.Setup, For: like.For, Started: l.clock.Wall(), Entries: like.Entries}
	if _, err := log.Resolve(); err != nil {
		dialog.Tell(l.nav, "Not started", words.Sentence(err))
		return
	}
	l.starting = true
	l.uses.Games.Start(log, func(g *scorebook.Game, err error) {
		l.starting = false
		if err != nil {
			dialog.Confirm(l.nav, "Not started", archive.NotSaved(err), "Leave it", "Try again", func() { l.Start(like, started) })
			return
		}
		started(g)
	})
}

// Open shows a saved game.
func (l *Launcher) Open(id int64) {
	l.uses.Games.Open(id, dialog.IfRead(l.nav, func(g *scorebook.Game) { l.nav.Push(l.screenFor(g)) }))
}

// LogFor returns the start of a game's log, under the room's house rules. It has no players yet.
func LogFor(g *catalog.Game) gamelog.Log {
	log := gamelog.Log{Setup: scorers.Setup{Scorer: all.Lookup(cmp.Or(g.Scorer, pad.Plain.ID)), Rules: g.House(), Items: g.Items()}}
	if log.Scorer.ID != g.ID {
		log.For = g.ID
	}
	return log
}

// screenFor returns a game's main screen.
func (l *Launcher) screenFor(g *scorebook.Game) app.Screen {
	if delegate := l.delegates[g.Scorer().ID]; delegate != nil {
		return delegate.Screen(g)
	}
	return newStandings(l, l.tables.For(g))
}
