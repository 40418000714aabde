package learn

import (
	"fmt"
	"slices"
	"strings"

	"headtable/catalog"
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/art/diagram"
	"headtable/internal/art/lesson"
	"headtable/internal/art/picture"
	"headtable/internal/text/rich"
	"headtable/internal/text/words"
)

// lessonScreen shows a lesson a step at a time, and then asks what to do next.
type lessonScreen struct {
	rules  *Rules
	game   *catalog.Game
	lesson *lesson.Lesson

	// step is past the last for "Ready to play?". A leaf below 0 is the step's last.
	step, leaf int
	// answer is the one that was just tapped, while its reason is showing.
	answer *lesson.Answer

	// setter and leaves are for what is showing. They are nil when that has changed.
	setter leafSetter
	leaves []leaf
}

func (l *lessonScreen) turnTo(step, leaf int, answer *lesson.Answer) {
	l.step = step
	l.leaf = leaf
	l.answer = answer
	l.leaves = nil
}

// showing returns the step, or else the reason for an answer, with that answer lit.
func (l *lessonScreen) showing() lesson.Step {
	step := l.lesson.Steps[l.step]
	if l.answer == nil {
		return step
	}
	reason := lesson.Step{Text: rich.Text{{Text: l.answer.Reason}}, Diagram: step.Diagram}
	if l.answer.Label == "" {
		reason.Diagram = step.Diagram.Lighting(l.answer.Place)
	}
	return reason
}

// hasOneBar reports whether the steps need the room of the bottom bar.
func hasOneBar(m ui.Metrics) bool { return m.Class == ui.Small || m.Size >= 2 }

// set lays out what is showing, unless that is done.
func (l *lessonScreen) set(m ui.Metrics) {
	if l.leaves == nil || l.setter.Metrics != m {
		step := l.showing()
		l.setter = newLeafSetter(m, m.Body(!hasOneBar(m)).Inset(m.Margin/2, 0), step)
		l.leaves = l.setter.leaves(step.Text)
	}
	if l.leaf < 0 || l.leaf >= len(l.leaves) {
		l.leaf = len(l.leaves) - 1
	}
}

func (l *lessonScreen) View(f *ui.Frame) {
	if l.step == len(l.lesson.Steps) {
		l.drawEnd(f)
		return
	}
	l.set(f.Metrics)
	l.drawBars(f)

	step := l.showing()
	showing := l.leaves[l.leaf]
	l.setter.drawText(f, showing)
	if showing.picture.W == 0 {
		return
	}
	f.Figure(showing.picture, l.setter.plan.Drawing, scene.Body, step.Picture())
	var buttons []ui.Button
	for _, answer := range step.Answers {
		tap := func() { l.turnTo(l.step, 0, &answer) }
		if answer.Label != "" {
			buttons = append(buttons, ui.Answer(answer.Label, tap))
			continue
		}
		place := l.placeOf(showing, answer.Place)
		name := step.Diagram.Name(answer.Place)
		f.Tappable(scene.Target{Rect: place, Label: name}, tap, func() { f.Outline(place, name) })
	}
	if buttons != nil {
		f.Row(showing.buttons, buttons...)
	}
}

func (l *lessonScreen) placeOf(in leaf, place diagram.Place) ui.Rect {
	cell := l.setter.plan.Cells[place]
	return ui.Rect{X: in.picture.X + ui.MM(cell.X)*in.unit, Y: in.picture.Y + ui.MM(cell.Y)*in.unit, W: ui.MM(cell.W) * in.unit, H: ui.MM(cell.H) * in.unit}
}

func (l *lessonScreen) previous() ui.Button {
	b := ui.Button{Label: "Previous", Lead: picture.Left, Role: scene.Paging, Key: input.KeyPageBack}
	switch {
	case l.leaf > 0:
		b.Do = func() { l.leaf-- }
	case l.answer != nil:
		b.Do = func() { l.turnTo(l.step, -1, nil) }
	case l.step > 0:
		b.Do = func() { l.turnTo(l.step-1, 0, nil) }
	}
	return b
}

func (l *lessonScreen) next() ui.Button {
	b := ui.Button{Label: "Next", Trail: picture.Right, Ink: scene.Primary, Role: scene.Paging, Key: input.KeyPageOn}
	b.Do = func() { l.turnTo(l.step+1, 0, nil) }
	answers := l.lesson.Steps[l.step].Answers
	switch {
	case l.leaf < len(l.leaves)-1:
		b.Do = func() { l.leaf++ }
	case l.answer != nil && !l.answer.IsRight:
		b.Label = "Try again"
		b.Trail = nil
		b.Do = func() { l.turnTo(l.step, -1, nil) }
	case l.answer == nil && answers != nil:
		right := slices.IndexFunc(answers, func(a lesson.Answer) bool { return a.IsRight })
		b = ui.Button{Label: "Show me", Role: scene.Paging, Key: input.KeyPageOn, Do: func() { l.turnTo(l.step, 0, told(answers[right])) }}
	}
	return b
}

// told returns the right answer for someone who asked for it, and so has not earned a "Yes".
func told(right lesson.Answer) *lesson.Answer {
	right.Reason = strings.TrimLeft(strings.TrimPrefix(right.Reason, "Yes"), ".,! ")
	right.Reason = words.Capital(right.Reason)
	if right.Label != "" {
		right.Reason = right.Label + ". " + right.Reason
	}
	return &right
}

func (l *lessonScreen) drawBars(f *ui.Frame) {
	count := fmt.Sprintf("%d of\u00a0%d", l.step+1, len(l.lesson.Steps))
	previous := l.previous()
	next := l.next()
	widest := f.Width(ui.Button{Label: "Try again"}, f.Control) + f.Gap
	if !hasOneBar(f.Metrics) {
		f.Title(f.TopBar(l.rules.chooser.TextSize()), ui.GameName(l.game.Name))
		bar := f.Body(false)
		bar = bar.CutBottom(f.Bar, 0)
		f.Button(bar.CutRight(bar.W*0.3, f.Gap), f.Reading*1.2, next)
		f.Button(bar.CutLeft(bar.W*0.4, f.Gap), f.Reading*1.2, previous)
		f.Label(bar, ui.Label{Text: "Step " + count, Ink: scene.Muted, Align: ui.Center})
		return
	}
	if next.Ink == scene.Primary {
		next.Ink = scene.Accent // the usual green would be lost on the bar
	}
	previous.Lead = nil
	bar := f.TopBar()
	f.Button(bar.CutRight(widest, f.Gap), f.Control, next)
	f.Button(bar.CutRight(f.Width(previous, f.Control*0.9), f.Gap), f.Control, previous)
	if f.Repeat != nil {
		f.OfferRepeat(&bar)
		return
	}
	f.Label(bar.Inset(0, -f.Margin/4), ui.Label{Text: count, Size: f.Control, Ink: scene.OnBar, Align: ui.Center})
}

func (l *lessonScreen) drawEnd(f *ui.Frame) {
	again := ui.Action("Start again", func() { l.turnTo(0, 0, nil) })
	buttons := append([]ui.Button{again}, l.rules.nextSteps(l.game)...)
	buttons[len(buttons)-1].Ink = scene.Primary
	body := f.Draw(ui.Bars{Title: ui.GameName(l.game.Name), Actions: buttons})
	body = body.Middle(body.W, min(body.H, 4*f.Bar))
	f.Label(body.CutBottom(body.H*0.42, f.Gap), ui.Label{Text: "Ready to play?", Size: f.Reading * 2.2, Bold: true, Ink: scene.Heading, Align: ui.Center})
	f.Figure(body, l.rules.Emblem(l.game), scene.Body, "")
}
