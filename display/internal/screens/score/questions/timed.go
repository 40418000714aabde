package questions

import (
	"fmt"
	"slices"
	"strings"

	"headtable/display/internal/screens/score/edit"
	"headtable/display/internal/ui"
	"headtable/internal/text/words"
	"headtable/scorers"
)

// timedRound returns the moves of a pad whose rounds are played against the clock.
func timedRound(play func(*Table)) func(*Table) []ui.Button {
	return func(t *Table) []ui.Button {
		return []ui.Button{
			ui.Action("Type points", t.ScoreRound),
			ui.Action(fmt.Sprintf("Play round %d", t.Status().Round), func() { play(t) }),
		}
	}
}

// writeRow saves the round that is being played.
func (c *countdown) writeRow(row []scorers.Maybe, open bool, what string, saved func()) {
	c.table.EnterIfSure(c.table.NextRow(), c.table.RowEntry(row, open), what, edit.Then{Saved: saved})
}

// rowWith returns the round that is being played, with more points for the side whose turn it is.
func (c *countdown) rowWith(points int) []scorers.Maybe {
	row := c.table.Row(c.table.NextRow())
	row[c.side] = scorers.Some(row[c.side].N + points)
	return row
}

func warMoves(t *Table) []ui.Button {
	return []ui.Button{ui.Action("Timer", func() { t.clockWith(warControls).show() }), t.askButton(t.nextEntry())}
}

func warControls(c *countdown) controls {
	return controls{title: c.table.Title(), main: c.leaveFor("Who won?", func() { c.table.AskNext(scorers.Maybe{}) })}
}

// fairLetters leaves out those that begin too few words.
const fairLetters = "ABCDEFGHIJKLMNOPRSTW"

func playCategories(t *Table) {
	c := t.clockWith(categoriesControls)
	if c.round != t.Status().Round {
		c.newLetter()
	}
	c.show()
}

func categoriesControls(c *countdown) controls {
	return controls{
		title:  "Categories: " + c.table.Status().Hint,
		main:   c.leaveFor("Enter points", c.table.ScoreRound),
		others: []ui.Button{ui.Action("New letter", c.newLetter)},
	}
}

func (c *countdown) newLetter() {
	if len(c.letters) == len(fairLetters) {
		c.letters = ""
	}
	unused := slices.DeleteFunc([]rune(fairLetters), func(letter rune) bool { return strings.ContainsRune(c.letters, letter) })
	c.letters += string(unused[c.table.tables.random.IntN(len(unused))])
	c.round = c.table.Status().Round
	c.timer.reset()
}

func charadesMoves(t *Table) []ui.Button {
	turn := t.Status().Turn
	play := func() { t.clockWith(charadesControls).show() }
	if turn.Set {
		play = func() { playCharades(t, turn.N) }
	}
	return []ui.Button{ui.Action("Type points", t.ScoreRound), ui.Action(turnOf(t.Match().Sides, turn.N), play)}
}

func playCharades(t *Table, side int) { t.clockWith(charadesControls).showTurn(side) }

func charadesControls(c *countdown) controls {
	guessed := 1
	missed := 0
	if c.table.Match().LowWins { // the table scores the seconds taken
		guessed = int((c.timer.length - c.timer.remaining()).Seconds())
		missed = int(c.timer.length.Seconds())
	}
	return controls{
		title:  turnOf(c.table.Match().Sides, c.side),
		main:   ui.Action("Got it!", func() { c.endTurn(guessed) }),
		others: []ui.Button{ui.Action("Not guessed", func() { c.endTurn(missed) })},
	}
}

func (c *countdown) endTurn(points int) {
	row := c.rowWith(points)
	c.timer.stop()
	c.writeRow(row, c.table.Unwritten(c.table.NextRow(), row) != nil, turnOf(c.table.Match().Sides, c.side), func() {
		c.timer.reset()
		c.nav.Close(c)
	})
}

func playFishbowl(t *Table) { t.clockWith(fishbowlControls).show() }

func playFishbowlAs(t *Table, side int) { t.clockWith(fishbowlControls).showTurn(side) }

func fishbowlControls(c *countdown) controls {
	t := c.table
	team := t.Match().Sides[c.side]
	points := t.Row(t.NextRow())[c.side].N
	all := controls{
		title: fmt.Sprintf("%s: %s, %s", team, t.Status().Hint, words.Count(points, "point")),
		main:  ui.Action("Got it!", func() { c.writeRow(c.rowWith(1), true, "the last point for "+team, nil) }),
	}
	if c.timer.isUp() {
		all.main = ui.Action("Next team", c.nextTeam)
	}
	if roundHasBegun := t.NextRow() < len(t.Entries()); roundHasBegun {
		all.others = []ui.Button{ui.Action("The bowl is empty", c.emptied)}
	}
	return all
}

func (c *countdown) nextTeam() {
	if next := scorers.NextTurn(c.side, c.table.Status().Resting); next.Set {
		c.side = next.N
	}
	c.timer.reset()
}

// emptied ends a round of Fishbowl. The time that is left carries over.
func (c *countdown) emptied() {
	row := c.table.Row(c.table.NextRow())
	for side := range row {
		row[side].Set = true
	}
	c.timer.stop()
	c.writeRow(row, false, "the end of the round", func() { c.nav.Close(c) })
}
