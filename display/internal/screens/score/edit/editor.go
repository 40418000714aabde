// Package edit changes an open game on behalf of any screen. It asks first about a
// change that is unusual or upsets the result, and says so if one cannot be made.
package edit

import (
	"errors"

	"headtable/display/internal/app"
	"headtable/display/internal/app/archive"
	"headtable/display/internal/app/scorebook"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/screens/shared/people"
	"headtable/display/internal/screens/shared/pin"
	"headtable/internal/files/gamelog"
	"headtable/internal/text/words"
	"headtable/scorers"
)

// An Editor is a game, with the means to change it.
type Editor struct {
	*scorebook.Game
	// Announce, if it is set, is told what each saved change was.
	Announce func(what string)
	// IsSealed, if it is set, reports whether the result stands, so that only staff may change it.
	IsSealed func() bool

	nav    *app.Nav
	people *people.Picker
	gate   *pin.Gate
}

// New returns an editor for a game.
func New(g *scorebook.Game, nav *app.Nav, picker *people.Picker, gate *pin.Gate) *Editor {
	return &Editor{Game: g, nav: nav, people: picker, gate: gate}
}

// Then is what happens after an attempt to change a game. Either part may be left out.
type Then struct {
	Saved func()
	// Failed shows why not. Without it, a message is shown with a way to try again.
	Failed func(why string)
}

// Enter saves an entry at an index, unless the scorer refuses it. If what is
// empty, the entry's own working names it for Undo.
func (e *Editor) Enter(index int, entry scorers.Entry, what string, then Then) {
	log, index := e.With(index, entry)
	line := e.Try(log).Lines[index]
	if line.Refused != nil {
		e.Refuse(words.Sentence(line.Refused), then)
		return
	}
	if what == "" {
		what = scorebook.Describe(line)
	}
	e.Apply(log, what, then)
}

// EnterIfSure is Enter, after asking about an entry that is very unusual.
func (e *Editor) EnterIfSure(index int, entry scorers.Entry, what string, then Then) {
	enter := func() { e.Enter(index, entry, what, then) }
	log, at := e.With(index, entry)
	e.IfSure(e.Try(log).Lines[at].Doubt, nil, enter)
}

// IfSure asks about a doubt, if there is one, before it goes on. Revise, which may be nil, follows a no.
func (e *Editor) IfSure(doubt string, revise, goOn func()) {
	if doubt == "" {
		goOn()
		return
	}
	dialog.Ask(e.nav, "Is that right?", doubt,
		dialog.Answer{Label: "No, change it", Do: revise},
		dialog.Answer{Label: "Yes, it is right", Do: goOn})
}

// Apply saves a log, asking first if it upsets later entries or the result. What names the change for Undo.
func (e *Editor) Apply(log gamelog.Log, what string, then Then) {
	if _, err := log.Resolve(); err != nil {
		e.Refuse(words.Sentence(err), then)
		return
	}
	change := func(done func(error)) {
		e.Change(scorebook.Edit{Log: log, What: what}, func(err error) {
			if err == nil && e.Announce != nil {
				e.Announce(what)
			}
			done(err)
		})
	}
	warning := e.Consequences(log)
	if warning == "" {
		e.attempt(change, then)
		return
	}
	dialog.Confirm(e.nav, "Before you change it", warning, "Go back", "Change it", func() { e.attempt(change, then) })
}

// attempt is the way to every change, so it asks for the PIN where that is needed.
func (e *Editor) attempt(save func(done func(error)), then Then) {
	if e.IsSealed != nil && e.IsSealed() {
		e.gate.Guard(func() { e.run(save, then) })
		return
	}
	e.run(save, then)
}

// run runs one of the game's ways of saving, and deals with its failure.
func (e *Editor) run(save func(done func(error)), then Then) {
	save(func(err error) {
		switch {
		case errors.Is(err, scorebook.ErrBusy):
			e.Refuse("The last change is still being saved. Try again in a moment.", then)
		case err != nil && then.Failed != nil:
			then.Failed(archive.NotSaved(err))
		case err != nil:
			e.offerRetry(err, func() { e.run(save, then) })
		case then.Saved != nil:
			then.Saved()
		}
	})
}

func (e *Editor) offerRetry(err error, retry func()) {
	failedAt := e.Match()
	dialog.Confirm(e.nav, "Not saved", archive.NotSaved(err),
		"Leave it", "Try again", func() {
			if e.Match() == failedAt { // or else it would undo whatever has been saved since
				retry()
			}
		})
}

// Refuse says why a change cannot be made.
func (e *Editor) Refuse(why string, then Then) {
	if then.Failed != nil {
		then.Failed(why)
		return
	}
	dialog.Tell(e.nav, "That cannot be right", why)
}

// Remove takes out the entry at an index.
func (e *Editor) Remove(index int) {
	e.Apply(e.Log().Without(index), "the removal of an entry", Then{})
}

// AskUndo offers to take back the last change.
func (e *Editor) AskUndo() {
	what, undo := e.Undoing()
	dialog.Confirm(e.nav, "Undo", "Take back "+what+"?", "No, keep it", "Yes, take it back", func() { e.attempt(undo, Then{}) })
}

// AskPutAway offers to stop the game with no winner, and go Home.
func (e *Editor) AskPutAway() {
	putAway := func(done func(error)) {
		log := e.Log()
		log.PutAway = true
		e.Save(log, done)
	}
	dialog.Confirm(e.nav, "Put it away?", "Nobody wins. The game is kept under Past games, and you can go on with it later.",
		"Play on", "Put it away", func() { e.attempt(putAway, Then{Saved: e.nav.Home}) })
}

// ChangeHouseRules opens the game's house rules.
func (e *Editor) ChangeHouseRules() {
	rules := func() scorers.Rules { return e.Log().Rules }
	OpenHouseRules(e.nav, e.Scorer(), rules, func(key string, value any) {
		if rules()[key] != value {
			e.Apply(e.Log().WithRule(key, value), "the change to the house rules", Then{})
		}
	})
}
