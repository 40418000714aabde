package scorebook

import (
	"slices"

	"headtable/internal/files/gamelog"
	"headtable/internal/room/records"
)

// LetGoOnUnsaved has a scorer's games go on when they cannot be saved, since a whole room would have to stop.
func (gs *Games) LetGoOnUnsaved(scorer string) { gs.goOnUnsaved = append(gs.goOnUnsaved, scorer) }

// ahead returns a game with a log that the saver failed to keep, if it is one that goes on regardless.
func (gs *Games) ahead(game records.Game, log gamelog.Log) (_ records.Game, goesOn bool) {
	setup, err := log.Resolve()
	log.Setup = setup
	return game.Ahead(log), err == nil && slices.Contains(gs.goOnUnsaved, log.Scorer.ID)
}

// Fault returns why the game is ahead of what is saved, or nil if it is not.
func (g *Game) Fault() error { return g.fault }

// Unsaved returns the games that are ahead of what is saved.
func (gs *Games) Unsaved() []*Game { return slices.Clone(gs.unsaved) }

// OnUnsaved names something to do whenever [Games.Unsaved] changes.
func (gs *Games) OnUnsaved(do func()) { gs.onUnsaved = append(gs.onUnsaved, do) }

func (g *Game) setFault(err error) {
	gs := g.games
	wasSaved := g.fault == nil
	g.fault = err
	if wasSaved == (err == nil) {
		return
	}
	gs.unsaved = slices.DeleteFunc(gs.unsaved, func(other *Game) bool { return other == g })
	if err != nil {
		gs.unsaved = append(gs.unsaved, g)
	}
	for _, do := range gs.onUnsaved {
		do()
	}
}

// CatchUp tries again to save a game that is ahead. Play goes on meanwhile.
func (g *Game) CatchUp() {
	if g.saving || g.fault == nil {
		return
	}
	tried := g.Version()
	g.games.saver.Update(g.saved, g.saved.Log, func(saved records.Game, err error) {
		if err == nil && g.fault != nil && g.Version() == tried {
			saved.Log = g.saved.Log
			g.file(saved)
			g.setFault(nil)
		}
	})
}
