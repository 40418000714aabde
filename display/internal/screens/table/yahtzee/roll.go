package yahtzee

import (
	"fmt"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table/dicetray"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/play/cup"
	"headtable/internal/play/yahtzee"
)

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
		f.Button(r, min(f.Control*1.15, r.W*0.072), l.rollButton())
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
