package learn

import (
	"fmt"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/art/picture"
	"headtable/internal/slice"
)

func (l *lessonScreen) previous() ui.Button {
	b := ui.Button{Label: "Previous", Lead: picture.Left, Role: scene.Paging, Key: input.KeyPageBack}
	switch {
	case l.leaf > 0:
		b.Do = func() { l.turnTo(l.step, l.leaf-1, l.answer) }
	case l.answer != nil:
		b.Do = func() { l.turnTo(l.step, lastLeaf, nil) }
	case l.step > 0:
		b.Do = func() { l.turnTo(l.step-1, 0, nil) }
	}
	return b
}

const showMe = "Show me"

// next offers the answer to a question, until that has been found.
func (l *lessonScreen) next() ui.Button {
	b := ui.Button{Label: "Next", Trail: picture.Right, Ink: scene.Accent, Role: scene.Paging, Key: input.KeyPageOn}
	step := l.lesson.Steps[l.step]
	isSolved := l.answer != nil && l.answer.IsRight
	switch {
	case l.leaf < len(l.leaves)-1:
		b.Do = func() { l.turnTo(l.step, l.leaf+1, l.answer) }
	case step.Answers != nil && !isSolved:
		b = ui.Button{Label: showMe, Role: scene.Paging, Key: input.KeyPageOn}
		b.Do = func() { l.turnTo(l.step, 0, solution(step)) }
	default:
		b.Do = func() { l.turnTo(l.step+1, 0, nil) }
	}
	return b
}

func (l *lessonScreen) drawBars(f *ui.Frame) {
	if hasOneBar(f.Metrics) {
		l.drawOneBar(f)
		return
	}
	f.Title(f.TopBar(l.listenButton(), l.rules.chooser.TextSize()), ui.GameName(l.game.Name))
	bar := f.Body(false)
	bar = bar.CutBottom(f.Bar, 0)
	f.Button(bar.CutRight(bar.W*0.3, f.Gap), f.Reading*1.2, l.next())
	f.Button(bar.CutLeft(bar.W*0.4, f.Gap), f.Reading*1.2, l.previous())
	l.drawProgress(f, bar, "Step %d of\u00a0%d", scene.Muted)
}

func (l *lessonScreen) drawOneBar(f *ui.Frame) {
	next := l.next()
	previous := l.previous()
	previous.Lead = nil
	listen := l.listenButton()
	longestListen := readToMe
	if f.Repeat != nil {
		listen = f.RepeatButton()
		longestListen = listen.Label
	}
	bar := f.TopBar()

	// Each button has the room of its longest label, so that none moves.
	labels := []string{showMe, previous.Label}
	if listen.Do != nil {
		labels = append(labels, longestListen)
	}
	forProgress := f.Bar + f.Gap
	widths := widthsWithin(f.Metrics, bar.W-forProgress, labels)
	f.Button(bar.CutRight(widths[0], f.Gap), f.Control, next)
	f.Button(bar.CutRight(widths[1], f.Gap), f.Control, previous)
	if listen.Do != nil {
		f.Button(bar.CutRight(min(widths[2], bar.W-forProgress), f.Gap), f.Control, listen)
	}
	l.drawProgress(f, bar, "%d of\u00a0%d", scene.OnBar)
}

// widthsWithin returns the widths of buttons with those labels, at the largest size that fits them in a row.
func widthsWithin(m ui.Metrics, room ui.MM, labels []string) []ui.MM {
	widths := make([]ui.MM, len(labels))
	for size := m.Control * 0.9; ; size *= 0.96 {
		for i, label := range labels {
			widths[i] = m.Width(ui.Button{Label: label}, max(size, m.MinCap))
		}
		if size <= m.MinCap || slice.Total(widths)+m.Gap*ui.MM(len(labels)) <= room {
			return widths
		}
	}
}

// drawProgress says which step this is. An answer's mark takes that place if the leaf has no room for it.
func (l *lessonScreen) drawProgress(f *ui.Frame, r ui.Rect, format string, ink scene.Ink) {
	if l.answer != nil && l.leaves[l.leaf].mark.W == 0 {
		side := min(r.W, r.H)
		markFor(l.answer).draw(f, r.Middle(side, side))
		return
	}
	label := ui.Label{Text: fmt.Sprintf(format, l.step+1, len(l.lesson.Steps)), Size: f.Control, Ink: ink, Align: ui.Center}
	r = r.Inset(0, -f.Margin/4)
	if f.Holds(label, r.W, r.H) {
		f.Label(r, label)
	}
}
