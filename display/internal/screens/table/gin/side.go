package gin

import (
	"fmt"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/play"
	"headtable/internal/play/gin"
)

// drawSide shows the buttons, or while there are none, what is being played for.
// Knock is the lower one, so that a double tap on Take it cannot end the hand.
func (l *layout) drawSide(f *ui.Frame, r ui.Rect) {
	halves := r.Grid(1, 2, f.Gap*1.2)
	upper := halves[0]
	lower := halves[1]
	if l.view.Allows(gin.Leave) {
		l.drawButton(f, upper, ui.Button{Label: "Take it"}, gin.Take)
		l.drawButton(f, lower, ui.Button{Label: "Leave it"}, gin.Leave)
		return
	}
	switch target := l.view.Score.Target; {
	case l.hasPicked():
		l.drawButton(f, upper, ui.Button{Label: "Discard"}, discardOf(l.picked))
	case target > 0 && l.ShowsScores():
		goal := ui.Label{Text: l.Ending(), Size: captionSize(f), Bold: true, Ink: scene.OnFelt, Align: ui.Center}
		f.Label(upper.CutBottom(captionHeight(f), 0), goal)
	}
	if l.knock == "" {
		drawReminder(f, lower, l.limit())
		return
	}
	l.drawButton(f, lower, l.knockButton(), l.knock)
}

func drawReminder(f *ui.Frame, r ui.Rect, text string) {
	f.Label(r.Inset(f.Gap, 0), ui.Label{Text: text, Size: captionSize(f), Ink: scene.OnFelt, Align: ui.Center})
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
	return ui.Button{Label: "Knock", Detail: fmt.Sprintf("with %d", left)}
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
	f.Button(r, f.Control*1.3, button)
}
