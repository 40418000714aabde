// Package yahtzee lays out Yahtzee: the dice, and the whole card of whoever is rolling.
package yahtzee

import (
	"fmt"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table"
	"headtable/display/internal/screens/table/dicetray"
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
	// hasWarned means that a hasty tap on Roll has been turned down since the last roll.
	hasWarned bool
}

// New is a [table.Maker].
func New(t *table.Table) table.Layout { return &layout{Table: t, tray: dicetray.New(yahtzee.AllDice)} }

func (l *layout) Reset() {
	l.view = l.Seen().(yahtzee.View)
	l.picked = l.view.Dice.Kept()
	if l.isBetweenTurns() {
		l.picked = l.view.Dice
	}
	l.hasWarned = false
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
	left := room.CutLeft(room.W*0.43, 1.5*f.Gap)
	dicetray.DrawPlayers(f, left.CutTop(dicetray.PlayersHeight(f, l.Table), f.Gap), l.Table, 2)
	main := left.CutBottom(f.Bar*1.1, f.Gap/2)
	tray := left.CutTop(left.W/yahtzee.AllDice, f.Gap/2)
	l.drawDice(f, dicetray.Places{Tray: tray, Cloth: left})
	if l.view.Rolls == 0 {
		l.drawCup(f, left.Inset(0, f.Gap))
	}
	l.drawCardInColumns(f, room)
	l.drawMain(f, main)
}

// drawStacked is for panels that are too low for seven rows of boxes.
func (l *layout) drawStacked(f *ui.Frame, room ui.Rect) {
	room.H -= f.Margin / 2
	card := room.CutBottom(room.H*l.cardShare(f), 0)
	strip := room.CutBottom(dicetray.PlayersHeight(f, l.Table)+f.Gap*0.7, f.Gap*0.7)
	tab := strip.CutLeft(strip.W*0.37, 2*f.Gap)
	tab.H += f.Stroke
	strip.H -= f.Gap * 0.7
	dicetray.DrawPlayers(f, strip, l.Table, 2)
	main := room.CutRight(room.W*0.29, f.Gap)
	if l.view.Rolls == 0 {
		l.drawCup(f, room)
	} else {
		l.drawDice(f, dicetray.Places{Cloth: room})
	}
	l.drawMain(f, main.Middle(main.W, min(main.H, f.Bar*1.6)))
	l.drawCardInRows(f, card, tab)
}

// cardShare returns how much of a low panel's height the card has.
func (l *layout) cardShare(f *ui.Frame) ui.MM {
	switch {
	case f.Class != ui.Small:
		return 0.48
	case len(l.Score().Totals) > 2:
		// The names take two rows, and the dice must stay large enough to tap.
		return 0.54
	}
	return 0.56
}

// drawCup draws the cup, beside how the last turn ended.
func (l *layout) drawCup(f *ui.Frame, r ui.Rect) {
	if !l.isBetweenTurns() {
		dicetray.DrawCup(f, r, l.Table)
		return
	}
	dicetray.DrawCup(f, r.CutLeft(min(r.H, r.W*0.4), f.Gap), l.Table)
	dicetray.Caption(f, r.Inset(f.Gap, 0), l.lastFilling())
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
	switch {
	case !l.IsMyTurn() && l.view.Rolls == 0:
	case !l.IsMyTurn():
		dicetray.Caption(f, r, fmt.Sprintf("Roll %d of %d", l.view.Rolls, yahtzee.MostRolls))
	case l.rollsLeft() == 0:
		dicetray.Caption(f, r, "No rolls left")
	case len(l.picked) == yahtzee.AllDice && l.view.Rolls > 0:
		dicetray.Caption(f, r, "Now tap a box.")
	default:
		f.Button(r, min(f.Control*1.3, r.W*0.115), l.rollButton())
	}
}

func (l *layout) rollButton() ui.Button {
	b := ui.Button{Label: "Roll the dice", Ink: scene.Accent, Key: input.KeyEnter, Do: func() { l.Play(cup.Roll) }}
	if l.view.Rolls == 0 {
		return b
	}
	b.Label = fmt.Sprintf("Roll again (%d\u00a0left)", l.rollsLeft())
	b.Do = l.rollAgain
	if l.Hint() != "" && l.Hint() != yahtzee.Keeping(l.picked) {
		b.Key = 0
	}
	return b
}

// rollAgain asks first if all five would go before there was time to look at them, since that is most often a tremor.
func (l *layout) rollAgain() {
	isHasty := len(l.picked) == 0 && !l.HasLooked() && l.Hint() != cup.Roll
	if isHasty && !l.hasWarned {
		l.hasWarned = true
		l.Refuse("No dice are kept. Tap again to roll all five.")
		return
	}
	l.Play(yahtzee.Keeping(l.picked))
}

// Judge implements [table.Judge].
func (l *layout) Judge(r *table.Result) {
	if total := l.Score().Totals[l.Seat()]; l.ShowsScores() {
		r.Feat = table.Feat{Key: "points", Value: total, Words: words.Count(total, "point")}
	}
}
