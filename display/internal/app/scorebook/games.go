// Package scorebook holds the games that are open: it loads them, changes them,
// saves each change and takes changes back. It draws nothing and knows no disk.
package scorebook

import (
	"maps"
	"slices"
	"time"

	"headtable/internal/files/gamelog"
	"headtable/internal/room/person"
	"headtable/internal/room/records"
)

// A Saver keeps games. A method may return before its work is over, and calls done on the loop when it is.
type Saver interface {
	Load(id int64, done func(records.Game, error))
	// Add hands done the game even with an error, for a later Update to save.
	Add(log gamelog.Log, done func(records.Game, error))
	Update(before records.Game, log gamelog.Log, done func(records.Game, error))
	// Rename changes a player's name in every game.
	Rename(from, to string, done func(error))
}

// Games are those that have been opened. Each is opened once, so every screen that shows it agrees.
type Games struct {
	saver    Saver
	roster   func() *person.Roster
	open     map[int64]*Game
	onRename []func()
	onSave   []func(*Game)

	// goOnUnsaved holds the ids of the scorers whose games go on when they cannot be saved.
	goOnUnsaved []string
	unsaved     []*Game
	onUnsaved   []func()
	// lastStandIn is the id of the latest game to have begun without being saved.
	lastStandIn int64
}

// NewGames returns a set with no game open yet. Short names are chosen to differ from those on the roster.
func NewGames(saver Saver, roster func() *person.Roster) *Games {
	return &Games{saver: saver, roster: roster, open: map[int64]*Game{}}
}

// Open hands done a saved game, at once if it is open already.
func (gs *Games) Open(id int64, done func(*Game, error)) {
	if g := gs.open[id]; g != nil {
		done(g, nil)
		return
	}
	gs.saver.Load(id, func(saved records.Game, err error) {
		switch {
		case gs.open[id] != nil: // something else has opened it meanwhile
			done(gs.open[id], nil)
		case err != nil:
			done(nil, err)
		default:
			done(gs.adopt(saved), nil)
		}
	})
}

// Start saves a new game, and hands it to done.
func (gs *Games) Start(log gamelog.Log, done func(*Game, error)) {
	// The saver may read the log while its owner goes on changing it.
	log.Players = slices.Clone(log.Players)
	log.Rules = maps.Clone(log.Rules)
	log.Teams = slices.Clone(log.Teams)
	gs.saver.Add(log, func(saved records.Game, err error) {
		if err != nil {
			var goesOn bool
			saved, goesOn = gs.ahead(saved, log)
			if !goesOn {
				done(nil, err)
				return
			}
			gs.lastStandIn--
			saved.ID = gs.lastStandIn
		}
		g := gs.adopt(saved)
		g.setFault(err)
		done(g, nil)
	})
}

// maxOpen is how many games are held before those that are over are let go. It
// is more than the stack of screens can show.
const maxOpen = 64

func (gs *Games) adopt(saved records.Game) *Game {
	for _, g := range gs.open {
		if len(gs.open) > maxOpen && !g.InPlay() && g.fault == nil {
			gs.close(g)
		}
	}
	g := &Game{games: gs}
	g.take(saved)
	return g
}

func (gs *Games) close(g *Game) {
	delete(gs.open, g.ID())
	for _, do := range g.onClose {
		do()
	}
}

// CloseAll closes every game after staff have changed the saved ones, except any that
// is not saved. None may be on the screen.
func (gs *Games) CloseAll() {
	for _, g := range gs.open {
		if g.fault == nil {
			gs.close(g)
		}
	}
}

// Deleted lets go of a game that staff have deleted, saved or not.
func (gs *Games) Deleted(id int64) {
	if g := gs.open[id]; g != nil {
		g.setFault(nil)
		gs.close(g)
	}
}

// Redated gives games their new starts, by id.
func (gs *Games) Redated(starts map[int64]time.Time) {
	for id, started := range starts {
		if g := gs.open[id]; g != nil {
			g.saved.Started = started
		}
	}
}

// ForgetIDs follows the loss of a database, whose ids may now belong to other
// games. A game that is on the screen goes on, and is saved afresh at its next change.
func (gs *Games) ForgetIDs() { clear(gs.open) }

// OnSave names something to do after a change to any game has been saved.
func (gs *Games) OnSave(do func(*Game)) { gs.onSave = append(gs.onSave, do) }

// OnRename names something to do after a player has been renamed in every game.
func (gs *Games) OnRename(do func()) { gs.onRename = append(gs.onRename, do) }

// RenameEverywhere changes one of the game's players' names in every game, open or not.
func (g *Game) RenameEverywhere(from, to string, done func(error)) {
	gs := g.games
	gs.saver.Rename(from, to, func(err error) {
		if err == nil {
			gs.open[g.ID()] = g // it may have been let go while it was on the screen
			gs.renamed(from, to)
		}
		done(err)
	})
}

func (gs *Games) renamed(from, to string) {
	for _, g := range slices.Collect(maps.Values(gs.open)) {
		saved := g.saved
		saved.Players = replaced(saved.Players, from, to)
		g.take(saved)
		for i := range g.earlier {
			log := &g.earlier[i].Log
			log.Players = replaced(log.Players, from, to)
		}
	}
	for _, do := range gs.onRename {
		do()
	}
}

func replaced(names []string, from, to string) []string {
	names = slices.Clone(names)
	if at := slices.Index(names, from); at >= 0 {
		names[at] = to
	}
	return names
}
