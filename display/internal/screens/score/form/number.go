package form

import (
	"strconv"

	"headtable/display/internal/ui"
	"headtable/scorers"
)

// A NumberStep asks for a number.
type NumberStep struct {
	step
	// Note, if set, says what the number would mean.
	Note func(n int) string
	// Objection, if set, says why the number cannot be saved, or nothing.
	Objection func(n int) string

	pad  ui.Pad
	done func(n int)
}

// Number opens a pad. Was is the number to start with, if any.
func (f *Form) Number(title string, was scorers.Maybe, pad ui.Pad, done func(n int)) *NumberStep {
	question := title + pad.Prompt
	if f.correcting {
		question += strconv.Itoa(f.index)
	}
	f.questions = append(f.questions, question)
	pad.Number = typed(f.asker.numbers, question, was)
	n := &NumberStep{pad: pad, done: done}
	f.push(&n.step, n, title)
	n.prompt = pad.Prompt
	return n
}

// Aside is Number for a step that is left once it is answered, and starts afresh the next time.
func (f *Form) Aside(title string, was scorers.Maybe, pad ui.Pad, done func(n int)) {
	step := f.Number(title, was, pad, nil)
	question := f.questions[len(f.questions)-1]
	step.done = func(n int) {
		delete(f.asker.numbers, question)
		done(n)
	}
}

// Add adds some points to the number, and comes back to it.
func (n *NumberStep) Add(points int) {
	n.pad.Number.Add(points)
	n.form.asker.nav.BackTo(n)
}

// Offer adds a button under the note.
func (n *NumberStep) Offer(b ui.Button) { n.pad.Others = append(n.pad.Others, b) }

// At returns one of an old entry's numbers, or a blank if it has none there.
func At(numbers []int, index int) scorers.Maybe {
	if index < len(numbers) {
		return scorers.Some(numbers[index])
	}
	return scorers.Maybe{}
}

// View implements [app.Screen].
func (n *NumberStep) View(f *ui.Frame) {
	n.listen(f)
	pad := n.pad
	value, isTyped := pad.Number.Value()
	if isTyped && n.Note != nil {
		pad.Note = n.Note(value)
	}
	pad.Trouble = n.form.trouble
	pad.Typed = func() { n.form.trouble = "" }
	pad.Confirm.Do = func() {
		if isTyped {
			n.done(value)
		} else {
			n.form.trouble = "Tap a number first."
		}
	}
	if isTyped && n.Objection != nil && n.Objection(value) != "" {
		pad.Note = n.Objection(value)
		pad.Confirm.Do = nil
	}
	f.Pad(f.Draw(ui.Bars{Title: n.title}), pad)
}
