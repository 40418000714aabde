// Package form asks what happened at a table, a step at a time, and makes an entry
// of it. It holds the steps that every game's questions are built from, and knows no game.
package form

import (
	"slices"

	"headtable/display/internal/app"
	"headtable/display/internal/screens/score/edit"
	"headtable/display/internal/ui"
	"headtable/internal/files/gamelog"
	"headtable/scorers"
)

// A Script is how one scorer is asked about.
type Script struct {
	// Ask opens the first step. Side is the player who was tapped, or else whose
	// turn it is, or else blank. A pad has none, since it is asked a cell at a time.
	Ask func(f *Form, side scorers.Maybe)
	// Adjust words the pad for an adjustment, if that is not one of points.
	Adjust Wording
	// Signed lets a pad's cell be below zero.
	Signed bool
}

// Wording is what a number pad says.
type Wording struct{ Prompt, Note string }

// An Asker opens the forms for one game, and keeps whatever is half entered in them.
type Asker struct {
	*edit.Editor
	nav    *app.Nav
	keeper Keeper
	script Script

	forms map[Cell]*Form
	// taps are those that each form has had.
	taps map[Cell]formDraft
	// numbers are those of the forms, by their question, and drafts those of a pad.
	numbers map[string]*ui.Number
	drafts  map[Cell]*ui.Number
}

// A Cell is one side's place in one entry.
type Cell struct{ Entry, Side int }

// anySide stands in a cell for a form that is not about one side.
const anySide = -1

// NewAsker returns one for a game.
func NewAsker(editor *edit.Editor, nav *app.Nav, keeper Keeper, script Script) *Asker {
	a := &Asker{
		Editor: editor, nav: nav, keeper: keeper, script: script, taps: map[Cell]formDraft{},
		forms: map[Cell]*Form{}, numbers: map[string]*ui.Number{}, drafts: map[Cell]*ui.Number{},
	}
	editor.OnChange(a.changed)
	a.recall()
	return a
}

func (a *Asker) changed(before gamelog.Log) {
	clear(a.forms) // they were asked of the game as it was
	clear(a.taps)
	if len(a.Entries()) < len(before.Entries) {
		clear(a.drafts) // their rounds have moved or gone
	}
	a.keepDraft()
}

// Ask opens the form for the entry at an index, or takes up one that was left half done.
func (a *Asker) Ask(index int, side scorers.Maybe) {
	at := Cell{index, anySide}
	if side.Set {
		at.Side = side.N
	}
	if f := a.forms[at]; f != nil && len(f.steps) > 0 {
		for _, step := range slices.Clone(f.steps) {
			a.nav.Push(step.self)
		}
		return
	}
	f := a.newForm(index)
	f.cell = at
	a.forms[at] = f
	a.replay(f, side)
}

// AskNext opens the form for a new entry.
func (a *Asker) AskNext(side scorers.Maybe) { a.Ask(len(a.Entries()), side) }

// AskBy opens a form for a new entry that starts at some other question than the usual one.
func (a *Asker) AskBy(first func(*Form)) { first(a.newForm(len(a.Entries()))) }

// Adjust asks for points to add or take away, for a house rule that the scorer lacks.
func (a *Asker) Adjust() { a.AskBy((*Form).adjustment) }

// CanCorrect reports whether the entry at an index can be asked for again: it cannot once the game was over.
func (a *Asker) CanCorrect(index int) bool {
	e := a.Entries()[index]
	return !scorers.Is[scorers.Arrival](e) && !scorers.Is[scorers.Departure](e) && !a.newForm(index).Before.Finished
}

// Correct asks for the entry at an index again, starting from what it says.
func (a *Asker) Correct(index int) {
	f := a.newForm(index)
	f.correcting = true
	if scorers.Is[scorers.Adjustment](f.Old) {
		f.adjustment()
	} else {
		a.script.Ask(f, scorers.Maybe{})
	}
}

// typed returns what was left in a number pad last time. If nothing was, it starts from the number offered.
func typed[K comparable](numbers map[K]*ui.Number, key K, offered scorers.Maybe) *ui.Number {
	if left := numbers[key]; left != nil && left.Touched() {
		return left
	}
	number := &ui.Number{}
	if offered.Set {
		*number = ui.Offer(offered.N)
	}
	numbers[key] = number
	return number
}
