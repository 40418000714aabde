package scorebook

import (
	"cmp"
	"slices"
	"strings"

	"headtable/internal/files/gamelog"
	"headtable/internal/room/person"
	"headtable/internal/room/records"
	"headtable/internal/text/words"
	"headtable/scorers"
)

// NameEms is how much of a name is kept in a sentence or a title.
const NameEms = 7

// A Game is one table's score as it has been saved. What its methods return must not be changed in place.
type Game struct {
	games *Games
	saved records.Game

	namer  namer
	names  []string
	match  *scorers.Match
	status scorers.Status

	// earlier holds the game as it was before each change that can be undone.
	earlier []Edit
	saving  bool
	// fault is why saved is ahead of the disk, if it is.
	fault error
	// waiting holds work that arrived during a save, and runs after it.
	waiting []func()

	onChange []func(before gamelog.Log)
	onClose  []func()
}

// take makes a saved game the one that is shown. The saver has already checked its set-up.
func (g *Game) take(saved records.Game) {
	before := g.saved
	g.file(saved)
	g.names = g.namer.bySeat(saved.Setup, g.Roster())
	g.match = g.Try(saved.Log)
	g.status = g.match.Status()
	for _, do := range g.onChange {
		do(before.Log)
	}
}

// file indexes the game under its id, which saving may have changed.
func (g *Game) file(saved records.Game) {
	if g.games.open[g.ID()] == g {
		delete(g.games.open, g.ID())
	}
	g.games.open[saved.ID] = g
	g.saved = saved
}

// OnChange names something to do after every saved change.
func (g *Game) OnChange(do func(before gamelog.Log)) { g.onChange = append(g.onChange, do) }

// OnClose names something to do when the game is let go.
func (g *Game) OnClose(do func()) { g.onClose = append(g.onClose, do) }

// ID returns the number that it is saved under, or one below zero if it has never been saved.
func (g *Game) ID() int64 { return g.saved.ID }

// Version is different after every change.
func (g *Game) Version() int64 { return g.saved.Version() }

// DraftName returns the name for one of its drafts.
func (g *Game) DraftName(what string) string { return g.saved.DraftName(what) }

// InFull returns the game with everyone's whole name, for paper. It is only to be read.
func (g *Game) InFull() *Game {
	whole := &Game{games: g.games, saved: g.saved, names: g.saved.Players}
	whole.match = whole.Try(g.saved.Log)
	whole.status = whole.match.Status()
	return whole
}

// Log returns the set-up and the entries.
func (g *Game) Log() gamelog.Log { return g.saved.Log }

// Entries returns the log's entries.
func (g *Game) Entries() []scorers.Entry { return g.saved.Entries }

// Damaged reports whether some entries could not be read.
func (g *Game) Damaged() bool { return g.saved.Damaged > 0 }

// Names returns the players' names, made short enough for a sentence.
func (g *Game) Names() []string { return g.names }

// Roster returns the room's list, from whom a short name must tell its player.
func (g *Game) Roster() *person.Roster { return g.games.roster() }

// Match returns what the entries come to, under the short names. Every change makes a new one.
func (g *Game) Match() *scorers.Match { return g.match }

// Status returns the match's status.
func (g *Game) Status() scorers.Status { return g.status }

// Scorer returns the game's scorer.
func (g *Game) Scorer() *scorers.Scorer { return g.saved.Scorer }

// InPlay reports whether it is neither finished nor put away.
func (g *Game) InPlay() bool { return !g.match.Finished && !g.saved.PutAway }

// Try returns what the game would be with another log, whose set-up must be good.
func (g *Game) Try(log gamelog.Log) *scorers.Match {
	// A latecomer has no short name until they are saved.
	log.Players = slices.Clone(log.Players)
	copy(log.Players, g.names)
	match, err := log.Replay()
	if err != nil {
		panic("session: a checked set-up was refused: " + err.Error())
	}
	return match
}

// TryEntries returns what the game would be with only those entries.
func (g *Game) TryEntries(entries ...scorers.Entry) *scorers.Match {
	return g.Try(gamelog.Log{Setup: g.saved.Setup, Entries: entries})
}

// Totals returns each side's total as it is written.
func (g *Game) Totals() []string {
	const tooWideForCommas = 1_000_000_000
	totals := make([]string, len(g.match.Totals))
	for side, total := range g.match.Totals {
		totals[side] = cmp.Or(g.status.Shown[side], words.Number(total))
		if total >= tooWideForCommas || total <= -tooWideForCommas {
			totals[side] = strings.ReplaceAll(totals[side], ",", "")
		}
	}
	return totals
}

// Has says how many points a side has: "Ann has 3 points."
func (g *Game) Has(side, points int) string {
	return g.match.Does(side, "has", "have") + " " + words.Count(points, "point") + "."
}

// A Scoreboard is a game's main screen.
type Scoreboard interface {
	Shows() *Game
}
