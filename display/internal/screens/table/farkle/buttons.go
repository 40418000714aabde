package farkle

import (
	"fmt"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/play"
	"headtable/internal/play/cup"
	"headtable/internal/play/farkle"
	"headtable/internal/text/words"
)

func (l *layout) drawButtons(f *ui.Frame, r ui.Rect) {
	size := min(f.Control*1.15, r.W/20)
	switch {
	case l.Turn() == play.Nobody:
	case !l.IsMyTurn():
		felt.Caption(f, r, fmt.Sprintf("%s has the dice.", l.Name(l.Turn())))
	case !l.isChoosing():
		f.Button(r, size, l.button("Roll the dice", cup.Roll, true))
	case len(l.picked.Dice) == 0:
		f.Button(r, size, l.keepButton())
	default:
		l.drawChoice(f, r, size)
	}
}

// keepButton only moves dice to the tray, so a stray tap on it costs nothing.
func (l *layout) keepButton() ui.Button {
	offer := l.suggested()
	count := len(offer.Dice)
	label := fmt.Sprintf(words.ForCount(count, "Keep %d die for %s", "Keep %d dice for %s"), count, words.Number(offer.Points))
	b := ui.Button{Label: label, Ink: scene.Accent, Do: func() {
		l.picked = offer
		l.tellPicked()
	}}
	if l.Hint() == "" {
		b.Key = input.KeyEnter
	}
	return b
}

func (l *layout) drawChoice(f *ui.Frame, r ui.Rect, size ui.MM) {
	bank := l.picked.Dice.Move(farkle.Bank)
	rollOn := l.button(fmt.Sprintf("Roll %d more", l.picked.ToRoll), l.picked.Dice.Move(cup.Keep), l.Hint() != bank)
	if l.picked.ToRoll == farkle.AllDice {
		rollOn.Label = "Roll all six"
	}
	if l.picked.Short > 0 {
		f.Button(r, size, rollOn)
		return
	}
	stop := l.button(fmt.Sprintf("Bank %s", words.Number(l.picked.Total)), bank, l.Hint() == bank)
	f.Buttons(r.Grid(2, 1, f.Gap), size, stop, rollOn)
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
