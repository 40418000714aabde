package gin

import (
	"fmt"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/play"
	"headtable/internal/play/gin"
	"headtable/internal/text/words"
)

// drawSide shows the deadwood over the limit for a knock. Knock covers the first, and the other buttons the second.
func (l *layout) drawSide(f *ui.Frame, r ui.Rect) {
	lower := r.CutBottom(max(f.Bar, r.H*0.38), f.Gap)
	switch {
	case l.knock != "":
		l.drawButton(f, r, l.knockButton(), l.knock)
	case l.hasPicked():
		felt.Counter(f, r, "That leaves", words.Number(l.deadwood))
	default:
		felt.Counter(f, r, "Deadwood", words.Number(l.deadwood))
	}
	switch {
	case l.view.Allows(gin.Leave):
		l.drawButton(f, lower, ui.Button{Label: "Leave it"}, gin.Leave)
	case l.hasPicked():
		l.drawButton(f, lower, ui.Button{Label: "Discard"}, discardOf(l.picked))
	default:
		f.Fill(lower, f.Radius, scene.Well)
		f.Label(lower.Inset(f.Gap, 0), ui.Label{Text: l.limit(), Size: f.MinCap * 1.3, Ink: scene.OnFelt, Align: ui.Center})
	}
}

func (l *layout) limit() string {
	if l.view.Limit == 0 {
		return "Only gin ends this hand."
	}
	return fmt.Sprintf("Knock with %d\u00a0or\u00a0less.", l.view.Limit)
}

func (l *layout) knockButton() ui.Button {
	if l.knock == gin.BigGin {
		return ui.Button{Label: "Big Gin!"}
	}
	left := l.view.DeadwoodWithout(l.knock.Card())
	if left == 0 {
		return ui.Button{Label: "Gin!"}
	}
	return ui.Button{Label: "Knock", Detail: fmt.Sprintf("Deadwood %d", left)}
}

// drawButton makes it the main button if it is the hint's next step or, with no hint, the likeliest move.
func (l *layout) drawButton(f *ui.Frame, r ui.Rect, button ui.Button, move play.Move) {
	button.Do = func() { l.Play(move) }
	isMain := l.Hint() == move && (move.Card() == l.picked || move == gin.BigGin)
	if l.Hint() == "" {
		isMain = move == l.knock || l.knock == "" && l.hasPicked()
	}
	if isMain {
		button.Ink = scene.Accent
		button.Key = input.KeyEnter
	}
	f.Button(r, f.Control*1.5, button)
}
