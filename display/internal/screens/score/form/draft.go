package form

import (
	"image"
	"maps"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/internal/slice"
	"headtable/scorers"
)

// A form is a chain of closures, which cannot be saved. So its draft is the taps
// that it has had, and after a restart those are made again, unseen. A tap is kept
// as its answer's key, so a later version finds the same answer wherever it stands, or stops there.

// A Keeper holds drafts across a restart.
type Keeper interface {
	Get(name string, value any) bool
	Put(name string, value any)
	Drop(name string)
}

// mostTaps is more than any form needs. Past it, a draft stays as it was.
const mostTaps = 300

// A draft is all that is half entered in one game.
type draft struct {
	// Version is the state of the game that the forms were asked of.
	Version int64       `json:"version"`
	Forms   []formDraft `json:"forms,omitempty"`
	Cells   []cellDraft `json:"cells,omitempty"`
}

type formDraft struct {
	Cell    Cell        `json:"cell"`
	Answers []answerKey `json:"answers,omitempty"`
	// Labels are how format 3 kept the taps. See [Form.upgrade].
	Labels []string `json:"taps,omitempty"`
}

type cellDraft struct {
	Cell   Cell `json:"cell"`
	Number int  `json:"number"`
}

func (a *Asker) draftName() string { return a.DraftName("entry") }

// recall takes up the draft from before the last start, if the game has not changed since.
func (a *Asker) recall() {
	var d draft
	if !a.keeper.Get(a.draftName(), &d) || d.Version != a.Version() {
		return
	}
	for _, f := range d.Forms {
		a.taps[f.Cell] = f
	}
	for _, c := range d.Cells {
		a.drafts[c.Cell] = new(ui.Typed(c.Number))
	}
}

func (a *Asker) keepDraft() {
	d := draft{Version: a.Version(), Forms: slices.Collect(maps.Values(a.taps))}
	for at, number := range a.drafts {
		if value, isTyped := number.Value(); isTyped && number.Touched() {
			d.Cells = append(d.Cells, cellDraft{at, value})
		}
	}
	if d.Forms == nil && d.Cells == nil || !a.InPlay() {
		a.keeper.Drop(a.draftName())
		return
	}
	a.keeper.Put(a.draftName(), d)
}

// showing lays out the step that is on top, and returns the keys of its targets. It has none if the top is no step.
// The panel is the largest, where every answer is on one page.
func (f *Form) showing() (*ui.Frame, []answerKey) {
	frame := ui.NewFrame(ui.Measure(scene.NewPanel(image.Pt(1920, 1080), 15.6), ui.Look{}))
	top, isFound := slice.Find(f.steps, func(s *step) bool { return s.self == f.asker.nav.Top() })
	if !isFound {
		return frame, nil
	}
	frame.Back = f.asker.nav.Back
	top.self.View(frame)
	return frame, top.keys(frame)
}

// listen has the step's taps noted in the draft. Every View calls it.
func (s *step) listen(frame *ui.Frame) {
	frame.Tapped = func(place int) {
		tapped := frame.Scene.Targets[place]
		isInTopBar := tapped.Rect.Center().Y < frame.Body(false).Y
		isStepBack := tapped.Role == scene.Back && s.depth > 0
		if s.form.isReplaying || isInTopBar && !isStepBack || tapped.Role == scene.Paging {
			return
		}
		s.form.note(s.keys(frame)[place])
	}
}

// note adds some taps to the draft.
func (f *Form) note(answers ...answerKey) {
	a := f.asker
	made := a.taps[f.cell].Answers
	if a.forms[f.cell] != f || len(made)+len(answers) > mostTaps {
		return
	}
	a.taps[f.cell] = formDraft{Cell: f.cell, Answers: append(made, answers...)}
	a.keepDraft()
}

// replay opens a form and makes its taps again, as far as they still lead.
func (a *Asker) replay(f *Form, side scorers.Maybe) {
	kept := a.taps[f.cell]
	f.isReplaying = len(kept.Answers)+len(kept.Labels) > 0
	a.script.Ask(f, side)
	if !f.isReplaying {
		return
	}
	made := f.upgrade(kept.Labels)
	for _, answer := range kept.Answers {
		frame, keys := f.showing()
		place := slices.Index(keys, answer)
		if place < 0 {
			break
		}
		frame.Tap(place)
		made = append(made, answer)
	}
	a.taps[f.cell] = formDraft{Cell: f.cell, Answers: made}
	a.keepDraft()
	f.isReplaying = false
}
