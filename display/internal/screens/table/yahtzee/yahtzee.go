// Package yahtzee lays out Yahtzee: the dice, and the whole card of whoever is rolling.
package yahtzee

import (
	"fmt"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table"
	"headtable/display/internal/screens/table/dicetray"
	"headtable/display/internal/ui"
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
	room.H -= f.Margin
	if f.Class == ui.Large {
		l.drawWithTray(f, room)
	} else {
		l.drawLow(f, room)
	}
}

func (l *layout) drawWithTray(f *ui.Frame, room ui.Rect) {
	left := room.CutLeft(room.W*0.43, 1.5*f.Gap)
	dicetray.DrawPlayers(f, &left, l.Table, 2)
	main := left.CutBottom(f.Bar, f.Gap)
	at := l.tray.PlacesIn(f, left)
	l.drawDice(f, at)
	if l.view.Rolls == 0 {
		l.drawCup(f, at.Cloth)
	}
	l.drawCardAsList(f, room)
	l.drawMain(f, main)
}

// drawLow has no height for a tray, or for a heading on the card.
func (l *layout) drawLow(f *ui.Frame, room ui.Rect) {
	left := room.CutLeft(room.W*0.365, 1.5*f.Gap)
	dicetray.DrawPlayers(f, &left, l.Table, 1)
	main := left.CutBottom(f.Target, f.Gap)
	if l.view.Rolls == 0 {
		l.drawCup(f, left)
	} else {
		l.drawDice(f, dicetray.Places{Cloth: left})
	}
	if l.IsMyTurn() {
		l.drawMain(f, main)
	} else {
		l.drawTab(f, main, room)
	}
	l.drawCardAsTiles(f, room)
}

// drawCup draws the cup, above how the last turn ended.
func (l *layout) drawCup(f *ui.Frame, r ui.Rect) {
	if l.isBetweenTurns() {
		size := f.MinCap * (1 + 0.15*ui.MM(f.Class))
		filling := ui.Label{Text: l.lastFilling(), Size: size, Ink: scene.OnFelt, Align: ui.Center}
		f.Label(r.CutBottom(ui.Height(2, size), 0), filling)
	}
	dicetray.DrawCup(f, r.Inset(0, f.Gap/2), l.Table)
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
	if l.Hint() == yahtzee.Keeping(l.picked) {
		l.Coach("Good. Now roll again.")
		return
	}
	l.Picked(fmt.Sprintf("You are keeping %s.", l.picked))
}

// Judge implements [table.Judge].
func (l *layout) Judge(r *table.Result) {
	if total := l.Score().Totals[l.Seat()]; l.ShowsScores() {
		r.Feat = table.Feat{Key: "points", Value: total, Words: words.Count(total, "point")}
	}
}
