// Package farkle lays out Farkle: the dice, beside everyone's totals and the turn's points roll by roll.
package farkle

import (
	"fmt"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table"
	"headtable/display/internal/screens/table/dicetray"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/play"
	"headtable/internal/play/cup"
	"headtable/internal/play/farkle"
	"headtable/internal/text/words"
)

type layout struct {
	*table.Table
	view   farkle.View
	tray   *dicetray.Tray
	offers []farkle.Offer
	// picked is one of the offers, or has no dice.
	picked farkle.Offer
}

// New is a [table.Maker].
func New(t *table.Table) table.Layout { return &layout{Table: t, tray: dicetray.New(farkle.AllDice)} }

func (l *layout) Reset() {
	l.view = l.Seen().(farkle.View)
	l.offers = l.view.Offers()
	l.picked = farkle.Offer{}
	l.tray.Set(l.view.Run.Dice, l.view.Rolls)
}

func (l *layout) Pause() table.Pause {
	if l.view.Run.Stage == farkle.Banked {
		return table.Beat
	}
	return table.Look
}

func (l *layout) isChoosing() bool { return l.view.Run.Stage == farkle.Choosing }

func (l *layout) Draw(f *ui.Frame, room ui.Rect) {
	room.H -= f.Margin
	side := room.CutRight(room.W*(0.38-0.015*ui.MM(f.Class)), 1.5*f.Gap)
	l.drawPlayers(f, &side)
	buttons := room.CutBottom(f.Bar*1.1, f.Gap)
	tray := room.CutTop(room.W/farkle.AllDice+f.Gap/2, f.Gap/2)
	l.drawDice(f, dicetray.Places{Tray: tray, Cloth: room})
	l.drawButtons(f, buttons)
	l.drawTally(f, side)
}

// drawPlayers takes its room from the top of r.
func (l *layout) drawPlayers(f *ui.Frame, r *ui.Rect) {
	count := ui.MM(len(l.Score().Totals))
	height := min(count*f.Bar*0.8, r.H*0.42)
	dicetray.DrawPlayers(f, r.CutTop(height, 0), l.Table, 1)
	goal := ui.Label{Text: l.goal(), Size: f.MinCap * 1.2, Ink: scene.OnFelt, Align: ui.Center, OneLine: true}
	f.Label(r.CutTop(ui.Height(1, f.MinCap*(1+0.2*ui.MM(f.Class))), 0), goal)
}

func (l *layout) drawDice(f *ui.Frame, at dicetray.Places) {
	toTap := l.toTap()
	l.tray.Draw(f, at, func(die cup.Die) dicetray.Pose {
		pose := dicetray.Pose{IsInTray: die.IsKept || l.picked.Dice.Has(die.Place), IsLit: toTap.Has(die.Place)}
		pose.IsNext = pose.IsLit && toTap[0].Place == die.Place
		pose.IsDim = !die.IsKept && !l.scores(die) && l.view.Run.Stage != farkle.NotBegun
		if l.IsMyTurn() && l.isChoosing() && !die.IsKept {
			pose.Tap = func() { l.tap(die) }
		}
		return pose
	})
	if len(l.view.Run.Dice.Kept())+len(l.picked.Dice) == 0 {
		felt.Caption(f, at.Tray, "Kept dice go here")
	}
}

// drawButtons shows neither choice until a die is kept, so that none appears under the finger that rolled.
func (l *layout) drawButtons(f *ui.Frame, r ui.Rect) {
	halves := r.Grid(2, 1, f.Gap)
	size := f.Control * 1.3
	switch {
	case !l.isChoosing() && l.IsMyTurn():
		dicetray.Caption(f, halves[0], l.ending())
		f.Button(halves[1], size, l.button("Roll the dice", cup.Roll, true))
	case !l.isChoosing():
		dicetray.Caption(f, r, l.ending())
	case !l.IsMyTurn():
	case len(l.picked.Dice) == 0:
		dicetray.Caption(f, r, "The bright dice score.")
	default:
		l.drawChoice(f, halves, size)
	}
}

func (l *layout) drawChoice(f *ui.Frame, halves []ui.Rect, size ui.MM) {
	bank := l.picked.Dice.Move(farkle.Bank)
	rollOn := l.button(fmt.Sprintf("Roll %d more", l.picked.ToRoll), l.picked.Dice.Move(cup.Keep), l.Hint() != bank)
	if l.picked.ToRoll == farkle.AllDice {
		rollOn.Label = "Roll all six"
	}
	if l.picked.Short > 0 {
		dicetray.Caption(f, halves[0], fmt.Sprintf("%s more to bank", words.Number(l.picked.Short)))
		f.Button(halves[1], size, rollOn)
		return
	}
	f.Buttons(halves, size, l.button(fmt.Sprintf("Bank %s", words.Number(l.picked.Total)), bank, l.Hint() == bank), rollOn)
}

func (l *layout) button(label string, move play.Move, isMain bool) ui.Button {
	b := ui.Action(label, func() { l.Play(move) })
	if isMain {
		b.Ink = scene.Accent
	}
	if l.Hint() == move || l.Hint() == "" && isMain {
		b.Key = input.KeyEnter
	}
	return b
}
