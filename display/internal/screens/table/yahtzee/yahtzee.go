// Package yahtzee lays out Yahtzee: the dice, and the whole card of whoever is rolling.
package yahtzee

import (
	"fmt"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table"
	"headtable/display/internal/screens/table/dicetray"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/play/cup"
	"headtable/internal/play/yahtzee"
	"headtable/internal/text/words"
)

type layout struct {
	*table.Table
	view yahtzee.View
	tray *dicetray.Tray
	// picked are the dice in the tray. They are kept only once the rest are rolled.
	picked cup.Dice
}

// New is a [table.Maker].
func New(t *table.Table) table.Layout { return &layout{Table: t, tray: dicetray.New(yahtzee.AllDice)} }

func (l *layout) Reset() {
	l.view = l.Seen().(yahtzee.View)
	l.picked = l.view.Dice.Kept()
	if l.isBetweenTurns() {
		l.picked = l.view.Dice
	}
	l.tray.Set(l.view.Dice, l.view.Throws)
}

func (l *layout) Pause() table.Pause {
	if l.view.Rolls == 0 {
		return table.Beat
	}
	return table.Look
}

// isBetweenTurns reports whether the dice on show are the last turn's.
func (l *layout) isBetweenTurns() bool { return l.view.Rolls == 0 && l.view.Turns > 0 }

func (l *layout) rollsLeft() int { return yahtzee.MostRolls - l.view.Rolls }

func (l *layout) canPick() bool { return l.IsMyTurn() && l.view.Rolls > 0 && l.rollsLeft() > 0 }

func (l *layout) Draw(f *ui.Frame, room ui.Rect) {
	if f.Class == ui.Large {
		l.drawSideBySide(f, room)
	} else {
		l.drawStacked(f, room)
	}
}

func (l *layout) drawSideBySide(f *ui.Frame, room ui.Rect) {
	room.H -= f.Margin
	left := room.CutLeft(room.W*0.39, 1.5*f.Gap)
	dicetray.DrawPlayers(f, room.CutTop(f.Bar, f.Gap), l.Table, len(l.view.Cards))
	main := left.CutBottom(f.Bar*1.2, f.Gap)
	tray := left.CutTop(left.W/yahtzee.AllDice+f.Gap/2, f.Gap)
	l.drawDice(f, dicetray.Places{Tray: tray, Cloth: left})
	l.drawCardInColumns(f, room)
	l.drawMain(f, main)
}

// drawStacked is for panels that are too low for seven rows of boxes.
func (l *layout) drawStacked(f *ui.Frame, room ui.Rect) {
	room.H -= f.Margin / 2
	card := room.CutBottom(room.H*(0.5-0.04*ui.MM(f.Class)), f.Gap/2)
	right := room.CutRight(room.W*0.46, f.Gap)
	main := right.CutBottom(max(f.Target, right.H*0.47), f.Gap/2)
	dicetray.DrawPlayers(f, right, l.Table, 2)
	tray := room.CutTop(max(f.Target+f.Gap, room.H*0.46), 0)
	l.drawDice(f, dicetray.Places{Tray: tray, Cloth: room})
	l.drawMain(f, main)
	l.drawCardInRows(f, card)
}

// toTap returns the dice that the hint would have in other places.
func (l *layout) toTap() cup.Dice {
	if verb := l.Hint().Verb(); !l.canPick() || verb != cup.Keep && verb != cup.Roll {
		return nil
	}
	return dicetray.Mismatch(l.picked, l.view.Dice.NamedBy(l.Hint()))
}

func (l *layout) drawDice(f *ui.Frame, at dicetray.Places) {
	toTap := l.toTap()
	l.tray.Draw(f, at, func(die cup.Die) dicetray.Pose {
		pose := dicetray.Pose{IsInTray: l.picked.Has(die.Place), IsLit: toTap.Has(die.Place)}
		pose.IsNext = pose.IsLit && toTap[0].Place == die.Place
		if l.canPick() {
			pose.Tap = func() { l.pick(die) }
		}
		return pose
	})
	switch {
	case l.isBetweenTurns():
		dicetray.Caption(f, at.Cloth.Inset(f.Gap, 0), l.lastFilling())
	case len(l.picked) > 0:
	case l.canPick():
		// This is not where Roll was, or a second tap on that would throw the dice away unseen.
		again := ui.Action("Roll all five again", func() { l.Play(cup.Roll) })
		if l.Hint() == cup.Roll {
			again.Ink = scene.Accent
			again.Key = input.KeyEnter
		}
		f.Button(at.Tray.Middle(at.Tray.W*0.72, f.Target), f.Control, again)
	default:
		felt.Caption(f, at.Tray, "Kept dice go here")
	}
}

func (l *layout) pick(die cup.Die) {
	if l.picked.Has(die.Place) {
		l.picked = slices.DeleteFunc(l.picked, func(d cup.Die) bool { return d.Place == die.Place })
		l.Picked(fmt.Sprintf("You put back a %d.", die.Face))
		return
	}
	l.picked = l.view.Dice.Keeping(append(l.picked, die)).Kept()
	l.Picked(fmt.Sprintf("You are keeping %s.", l.picked))
}

// drawMain draws the button that rolls, or else says why there is none.
func (l *layout) drawMain(f *ui.Frame, r ui.Rect) {
	roll := ui.Button{Label: "Roll the dice", Ink: scene.Accent, Key: input.KeyEnter, Do: func() { l.Play(cup.Roll) }}
	switch {
	case l.view.Rolls == 0 && l.IsMyTurn():
		f.Button(r, f.Control*1.3, roll)
	case l.view.Rolls == 0:
	case !l.IsMyTurn():
		dicetray.Caption(f, r, fmt.Sprintf("Roll %d of %d", l.view.Rolls, yahtzee.MostRolls))
	case l.rollsLeft() == 0 || len(l.picked) == yahtzee.AllDice:
		dicetray.Caption(f, r, "Now tap a box.")
	case len(l.picked) == 0:
		dicetray.Caption(f, r, fmt.Sprintf("%s left", words.Count(l.rollsLeft(), "roll")))
	default:
		move := yahtzee.Keeping(l.picked)
		roll.Label = fmt.Sprintf("Roll again (%d left)", l.rollsLeft())
		roll.Do = func() { l.Play(move) }
		if l.Hint() != "" && l.Hint() != move {
			roll.Key = 0
		}
		f.Button(r, f.Control*1.3, roll)
	}
}

// Judge implements [table.Judge].
func (l *layout) Judge(r *table.Result) {
	if total := l.Score().Totals[l.Seat()]; l.ShowsScores() {
		r.Feat = table.Feat{Key: "points", Value: total, Words: words.Count(total, "point")}
	}
}
