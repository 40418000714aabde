package cribbage

import (
	"fmt"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/play"
	"headtable/internal/play/cribbage"
	"headtable/internal/text/words"
	"headtable/scorers/cards"
)

// claimSteps are what the buttons add, as when counting aloud.
var claimSteps = []int{-1, 1, 2, 3}

// drawClaim lets the person add up their own hand.
func (l *layout) drawClaim(f *ui.Frame, keys, side ui.Rect) {
	hinted := l.hintedStep()
	var buttons []ui.Button
	for _, step := range claimSteps {
		button := ui.Action(words.Signed(step), func() {
			l.claim = min(max(l.claim+step, 0), cribbage.BestHand)
			l.Picked(words.Count(l.claim, "point") + ".")
		})
		if step == hinted {
			button.Ink = scene.Accent
			button.Key = input.KeyEnter
		}
		buttons = append(buttons, button)
	}
	f.Buttons(keys.Grid(len(buttons), 1, f.Gap), f.Prominent(), buttons...)

	done := ui.Action("That is all", func() { l.Play(play.NewMove(cribbage.Claim, l.claim)) })
	if hinted == 0 {
		done.Ink = scene.Accent
		done.Key = input.KeyEnter
	}
	f.Button(side.CutBottom(f.Bar, f.Gap), f.Control*1.3, done)
	felt.Counter(f, side, "You count", words.Number(l.claim))
}

// hintedStep returns the step toward the hint, or 0 if none is needed.
func (l *layout) hintedStep() int {
	if l.Hint() == "" {
		return 0
	}
	short := cribbage.Points(l.view.Showing().Combinations) - l.claim
	return min(max(short, slices.Min(claimSteps)), slices.Max(claimSteps))
}

// missed returns the last few combinations of one kind that would make up a short claim, if any would.
func missed(showing cribbage.Showing) []cards.Combination {
	short := cribbage.Points(showing.Combinations) - showing.Claimed.N
	if !showing.Claimed.Set || short <= 0 {
		return nil
	}
	for _, group := range slices.Backward(grouped(showing.Combinations)) {
		if each := group[0].Points; short%each == 0 && short <= cribbage.Points(group) {
			return group[len(group)-short/each:]
		}
	}
	return nil
}

func (l *layout) tellClaim(showing cribbage.Showing) string {
	said := showing.Claimed.N
	switch points := cribbage.Points(showing.Combinations); {
	case !l.IsYou(showing.Seat):
		return fmt.Sprintf("%s counts %d.", l.Name(showing.Seat), said)
	case said == points:
		return fmt.Sprintf("Yes, %d is right!", said)
	case said < points:
		return "There is more, so let us count together."
	}
	return "Not quite so many, so let us count together."
}
