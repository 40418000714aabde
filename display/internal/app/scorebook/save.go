package scorebook

import (
	"errors"

	"headtable/internal/files/gamelog"
	"headtable/internal/room/records"
)

// ErrBusy means that another change to the game is still on its way.
var ErrBusy = errors.New("the last change is still being saved")

// An Edit is a new state for a game.
type Edit struct {
	Log gamelog.Log
	// What names the change, and completes "Take back ...?".
	What string
}

// Save writes a log. The game shows it only once it is safe, unless it is an activity, which goes on unsaved if it must.
func (g *Game) Save(log gamelog.Log, done func(error)) {
	if g.saving {
		done(ErrBusy)
		return
	}
	g.saving = true
	g.games.saver.Update(g.saved, log, func(saved records.Game, err error) {
		g.saving = false
		err = g.settle(log, saved, err)
		done(err)
		if err == nil {
			g.games.saved(g)
		}
		g.runWaiting()
	})
}

func (gs *Games) saved(g *Game) {
	for _, do := range gs.onSave {
		do(g)
	}
}

// settle takes up the outcome of a save, and returns the error if the change is lost.
func (g *Game) settle(log gamelog.Log, saved records.Game, err error) error {
	if err != nil {
		var goesOn bool
		saved, goesOn = g.games.ahead(g.saved, log)
		if !goesOn {
			return err
		}
	}
	saved.Started = g.saved.Started // the log may be from before the game was dated again
	g.take(saved)
	g.setFault(err)
	return nil
}

// WhenSaved does something as soon as no change is on its way.
func (g *Game) WhenSaved(do func()) {
	g.waiting = append(g.waiting, do)
	g.runWaiting()
}

func (g *Game) runWaiting() {
	for len(g.waiting) > 0 && !g.saving {
		next := g.waiting[0]
		g.waiting = g.waiting[1:]
		next()
	}
}
