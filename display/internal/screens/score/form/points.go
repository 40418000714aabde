package form

import (
	"fmt"

	"headtable/display/internal/screens/score/edit"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/ui"
	"headtable/internal/slice"
	"headtable/internal/text/words"
	"headtable/scorers"
)

// ScoreRound asks for each blank of a pad's round in turn.
func (a *Asker) ScoreRound() {
	index := a.NextRow()
	side := 0
	if unwritten := a.Unwritten(index, a.Row(index)); unwritten != nil {
		side = unwritten[0]
	}
	a.nav.Push(&points{game: a, cell: Cell{index, side}, wholeRound: true})
}

// ScoreCell asks for one of a pad's cells.
func (a *Asker) ScoreCell(at Cell) { a.nav.Push(&points{game: a, cell: at}) }

// ScorePlayer opens one player's cell. If they have a score in the open round,
// this may be a correction or their next turn, and only they know which.
func (a *Asker) ScorePlayer(side int) {
	open := func() {
		if !a.Match().Finished {
			a.ScoreCell(Cell{a.NextRow(), side})
		}
	}
	index := a.NextRow()
	row := a.Row(index)
	if !row[side].Set {
		open()
		return
	}
	round := a.RoundOf(index)
	closeRound := func() {
		a.Enter(index, a.RowEntry(row, false), fmt.Sprintf("the end of round %d", round), edit.Then{Saved: open})
	}
	name := a.Match().Sides[side]
	dialog.Ask(a.nav, name, fmt.Sprintf("Round %d already has %s for %s.", round, words.Count(row[side].N, "point"), name),
		dialog.Answer{Label: "Change that", Do: open},
		dialog.Answer{Label: fmt.Sprintf("Start round %d", round+1), Do: closeRound})
}

// Typing says what has been typed for a side in a pad's round and not saved, or nothing.
func (a *Asker) Typing(side int) string {
	draft := a.drafts[Cell{a.NextRow(), side}]
	if draft == nil || !draft.Touched() {
		return ""
	}
	return "Typing " + draft.String()
}

// points is the number pad for one cell of a score pad. Each number is saved as
// it is confirmed, so a round may be written down over minutes.
type points struct {
	game *Asker
	cell Cell
	// wholeRound goes on to the next player with no score.
	wholeRound bool
	typed      *ui.Number
	trouble    string
}

func (p *points) old() scorers.Maybe { return p.game.Row(p.cell.Entry)[p.cell.Side] }

func (p *points) name() string { return p.game.Match().Sides[p.cell.Side] }

func (p *points) round() int { return p.game.RoundOf(p.cell.Entry) }

func (p *points) View(f *ui.Frame) {
	g := p.game
	if p.typed == nil {
		p.typed = typed(g.drafts, p.cell, p.old())
	}
	pad := ui.Pad{
		Number: p.typed, Prompt: "Points for " + p.name(), Note: p.note(), Trouble: p.trouble, Signed: g.script.Signed, Adds: true,
		Confirm: ui.Action("Save", p.confirm),
		Others:  []ui.Button{ui.Action("Leave blank", p.leaveBlank)},
		Typed:   p.keyed,
	}
	if p.cell.Entry < g.NextRow() {
		pad.Others = []ui.Button{ui.Action("Blank", p.leaveBlank), ui.Action("Remove round", p.removeRound)}
	}
	f.Pad(f.Draw(ui.Bars{Title: fmt.Sprintf("Round %d: %s", p.round(), p.name())}), pad)
}

func (p *points) keyed() {
	p.trouble = ""
	p.game.keepDraft()
}

func (p *points) note() string {
	total := p.game.Match().Totals[p.cell.Side]
	if value, isTyped := p.typed.Value(); isTyped && p.typed.Touched() && p.counts() {
		return fmt.Sprintf("%s will have %s.", p.name(), words.Number(total-p.old().N+value))
	}
	return p.game.Has(p.cell.Side, total)
}

// counts reports whether the cell's round is part of the totals.
func (p *points) counts() bool {
	lines := p.game.Match().Lines
	return p.cell.Entry >= len(lines) || lines[p.cell.Entry].Refused == nil
}

func (p *points) confirm() {
	if value, isTyped := p.typed.Value(); isTyped {
		p.write(scorers.Some(value))
	} else {
		p.trouble = "Tap the points first, or 0 for none."
	}
}

func (p *points) leaveBlank() { p.write(scorers.Maybe{}) }

func (p *points) removeRound() {
	p.game.nav.Back()
	p.game.Remove(p.cell.Entry)
}

func (p *points) write(value scorers.Maybe) {
	g := p.game
	index := p.cell.Entry
	row := g.Row(index)
	row[p.cell.Side] = value
	next := p.nextBlank(row)

	// A round stays open until everyone has a score, or has been left blank in turn.
	askedEveryone := p.wholeRound && !next.Set
	open := index == g.NextRow() && g.Unwritten(index, row) != nil && !askedEveryone
	isNew := index == len(g.Entries())
	if value == p.old() && (isNew || open == g.RoundAt(index).Open) {
		p.goOn(next)
		return
	}

	entry := g.RowEntry(row, open)
	then := edit.Then{Saved: func() { p.goOn(next) }, Failed: func(why string) { p.trouble = why }}
	if p.counts() {
		g.IfSure(p.doubt(entry, value), nil, func() { g.Enter(index, entry, p.describe(value), then) })
		return
	}
	log, _ := g.With(index, entry)
	g.Apply(log, p.describe(value), then) // a round that does not count may be mended all the same
}

// doubt returns the scorer's doubt about the row, unless that is about another cell, which has been asked about already.
func (p *points) doubt(row scorers.Entry, value scorers.Maybe) string {
	g := p.game
	lineFor := func(entry scorers.Entry) scorers.Line {
		log, at := g.With(p.cell.Entry, entry)
		return g.Try(log).Lines[at]
	}
	if line := lineFor(row); !line.Blame.Seat.Set {
		return line.Doubt
	}
	alone := make([]scorers.Maybe, len(g.Match().Sides))
	alone[p.cell.Side] = value
	return lineFor(g.RowEntry(alone, true)).Doubt
}

// nextBlank returns the side to ask about after this one, if any.
func (p *points) nextBlank(row []scorers.Maybe) scorers.Maybe {
	side, isFound := slice.Find(p.game.Unwritten(p.cell.Entry, row), func(side int) bool { return p.wholeRound && side > p.cell.Side })
	return scorers.Maybe{N: side, Set: isFound}
}

func (p *points) goOn(next scorers.Maybe) {
	g := p.game
	delete(g.drafts, p.cell)
	g.keepDraft()
	if next.Set {
		g.nav.Replace(p, &points{game: g, cell: Cell{p.cell.Entry, next.N}, wholeRound: true})
	} else {
		g.nav.Close(p)
	}
}

func (p *points) describe(value scorers.Maybe) string {
	switch {
	case p.old().Set:
		return fmt.Sprintf("the change to %s’s score in round %d", p.name(), p.round())
	case !value.Set:
		return fmt.Sprintf("%s’s blank in round %d", p.name(), p.round())
	}
	return fmt.Sprintf("%s’s %s in round %d", p.name(), words.Count(value.N, "point"), p.round())
}
