package farkle

import (
	"fmt"
	"slices"

	"headtable/display/internal/screens/table"
	"headtable/display/internal/screens/table/dicetray"
	"headtable/internal/machine/device"
	"headtable/internal/play"
	"headtable/internal/play/farkle"
	"headtable/internal/text/words"
)

func (l *layout) Prompt() string {
	switch {
	case !l.isChoosing():
		return dicetray.AskToRoll(l.Table)
	case len(l.picked.Dice) == 0:
		return "Tap dice to keep."
	case l.picked.Short > 0:
		return "Keep more, or roll again."
	case l.picked.ToRoll == farkle.AllDice:
		return "Hot dice! Bank, or roll all six."
	}
	return "Bank, or roll again."
}

func (l *layout) Tell(e play.Event) table.News {
	switch e.Move.Verb() {
	case farkle.Bank:
		return table.News{Text: l.ending(), Sound: device.PegSound}
	case farkle.Farkle:
		return table.News{Text: l.ending()}
	}
	return dicetray.Tell(l.Table, e, l.view.Run.Dice)
}

// ending says how the run on the table ended, if it has.
func (l *layout) ending() string {
	run := l.view.Run
	switch {
	case run.Stage == farkle.Banked:
		return l.Says(run.Seat, "You banked %s.", "%s banked %s.", words.Number(run.Scored))
	case run.Scored < 0:
		return fmt.Sprintf("A third Farkle costs %s.", words.Number(-run.Scored))
	case run.Stage == farkle.Farkled:
		return l.Says(run.Seat, "A Farkle! Nothing scores.", "A Farkle for %s!")
	}
	return ""
}

// goal says in a few words when the game ends.
func (l *layout) goal() string {
	score := l.Score()
	switch {
	case score.Length > 0:
		return fmt.Sprintf("Turn %d of %d", min(score.Rounds+1, score.Length), score.Length)
	case slices.Max(score.Totals) >= score.Target:
		return "Last round"
	}
	return fmt.Sprintf("Game is %s", words.Number(score.Target))
}

func (l *layout) ReadHand() string {
	if !l.isChoosing() {
		return "The dice have not been rolled yet."
	}
	run := l.view.Run
	return fmt.Sprintf("The roll is %s. This turn has %s so far.", run.Dice.Loose(), words.Count(run.Points(), "point"))
}

func (l *layout) ReadTable() string {
	return fmt.Sprintf("%s %s.", dicetray.ReadTotals(l.Table), l.goal())
}
