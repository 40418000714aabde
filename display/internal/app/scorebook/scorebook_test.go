package scorebook

import (
	"errors"
	"testing"

	"headtable/internal/files/gamelog"
	"headtable/internal/room/person"
	"headtable/internal/room/records"
	"headtable/internal/room/store"
	"headtable/internal/testing/must"
	"headtable/scorers"
	"headtable/scorers/pad"
)

// slowSaver keeps nothing, and does no work until it is told to.
type slowSaver struct {
	waiting []func()
	fault   error
}

func (s *slowSaver) Load(_ int64, done func(records.Game, error)) {
	done(records.Game{}, store.ErrNotFound)
}

func (s *slowSaver) Add(log gamelog.Log, done func(records.Game, error)) {
	s.Update(records.Game{ID: 1}, log, done)
}

func (s *slowSaver) Update(game records.Game, log gamelog.Log, done func(records.Game, error)) {
	s.waiting = append(s.waiting, func() {
		game.Log = log
		done(game, s.fault)
	})
}

func (s *slowSaver) Rename(_, _ string, done func(error)) { done(nil) }

func (s *slowSaver) finish() {
	for len(s.waiting) > 0 {
		next := s.waiting[0]
		s.waiting = s.waiting[1:]
		next()
	}
}

func newPad() gamelog.Log {
	return gamelog.Log{Setup: scorers.Setup{Scorer: pad.Plain, Players: []string{"Ann", "Bob"}, Rules: scorers.Rules{"target": 100}}}
}

func start(t *testing.T, saver *slowSaver) (game *Game) {
	NewGames(saver, nobody).Start(newPad(), func(g *Game, err error) {
		succeed(t)(err)
		game = g
	})
	saver.finish()
	return game
}

func succeed(t *testing.T) func(error) {
	return func(err error) {
		must.Succeed(t, err)
	}
}

func round(g *Game, points ...int) Edit {
	log, _ := g.With(len(g.Entries()), pad.Round{Points: scorers.Each(points...).Each})
	return Edit{log, "the round"}
}

func expectTotals(t *testing.T, g *Game, want ...int) {
	t.Helper()
	must.Equal(t, "the totals", g.Match().Totals, want)
}

func TestLineUpMayChangeWhileItsGameIsBeingSaved(t *testing.T) {
	saver := &slowSaver{}
	lineup := newPad()
	var started gamelog.Log
	NewGames(saver, nobody).Start(lineup, func(g *Game, _ error) { started = g.Log() })
	lineup.Players[0] = "Cy"
	lineup.Rules["target"] = 500
	saver.finish()
	if started.Players[0] != "Ann" || started.Rules["target"] != 100 {
		t.Errorf("the game started as %+v", started.Setup)
	}
}

func TestChangeShowsOnlyOnceItIsSaved(t *testing.T) {
	saver := &slowSaver{}
	g := start(t, saver)
	g.Change(round(g, 5, 7), succeed(t))
	expectTotals(t, g, 0, 0)

	var second error
	g.Change(round(g, 1, 1), func(err error) { second = err })
	must.Fail(t, second, ErrBusy)
	g.WhenSaved(func() { g.Change(round(g, 10, 10), succeed(t)) })
	saver.finish()
	expectTotals(t, g, 15, 17)
}

func TestFailedChangeLeavesNothingToUndo(t *testing.T) {
	saver := &slowSaver{}
	g := start(t, saver)
	saver.fault = store.ErrFull
	var got error
	g.Change(round(g, 5, 7), func(err error) { got = err })
	saver.finish()
	if !errors.Is(got, store.ErrFull) || g.CanUndo() {
		t.Errorf("got %v, and CanUndo is %v", got, g.CanUndo())
	}
	expectTotals(t, g, 0, 0)
}

func TestUndoKeepsANewName(t *testing.T) {
	saver := &slowSaver{}
	g := start(t, saver)
	g.Change(round(g, 5, 7), succeed(t))
	saver.finish()
	g.RenameEverywhere("Ann", "Anne", succeed(t))

	what, undo := g.Undoing()
	undo(succeed(t))
	saver.finish()
	expectTotals(t, g, 0, 0)
	if what != "the round" || g.Names()[0] != "Anne" || g.CanUndo() {
		t.Errorf("took back %q, leaving %v", what, g.Names())
	}
}

func nobody() *person.Roster { return person.Nobody }
