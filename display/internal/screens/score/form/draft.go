package form

import (
	"image"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/scorers"
)

// A form is a chain of closures, which cannot be saved. So its draft is the taps
// that it has had, and after a restart those are made again, unseen.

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
	Cell Cell     `json:"cell"`
	Taps []string `json:"taps"`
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
		a.taps[f.Cell] = f.Taps
	}
	for _, c := range d.Cells {
		a.drafts[c.Cell] = new(ui.Typed(c.Number))
	}
}

func (a *Asker) keepDraft() {
	d := draft{Version: a.Version()}
	for at, taps := range a.taps {
		d.Forms = append(d.Forms, formDraft{at, taps})
	}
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

// listen has the step's taps noted in the draft. Every View calls it.
func (s *step) listen(frame *ui.Frame) {
	f := s.form
	a := f.asker
	if f.isReplaying || a.forms[f.cell] != f {
		return
	}
	frame.Tapped = func(target scene.Target) {
		leavesForm := target.Role == scene.Home || target.Role == scene.Back && s.depth == 0
		if leavesForm || target.Role == scene.Paging || len(a.taps[f.cell]) == mostTaps {
			return
		}
		a.taps[f.cell] = append(a.taps[f.cell], target.Label)
		a.keepDraft()
	}
}

// noteStepsBack puts in the draft a way back that nobody tapped, so that later taps are made again on the right step.
func (f *Form) noteStepsBack(steps int) {
	a := f.asker
	if a.forms[f.cell] != f || len(a.taps[f.cell])+steps > mostTaps {
		return
	}
	a.taps[f.cell] = append(a.taps[f.cell], slices.Repeat([]string{"Back"}, steps)...)
	a.keepDraft()
}

// replay opens a form and makes its taps again, as far as they still lead.
func (a *Asker) replay(f *Form, side scorers.Maybe) {
	// On the largest panel, every answer is on one page.
	roomy := ui.Measure(scene.NewPanel(image.Pt(1920, 1080), 15.6), ui.Look{})
	taps := a.taps[f.cell]
	f.isReplaying = len(taps) > 0
	a.script.Ask(f, side)
	for made, label := range taps {
		frame := ui.NewFrame(roomy)
		frame.Back = a.nav.Back
		a.nav.Top().View(frame)
		at := slices.IndexFunc(frame.Scene.Targets, func(t scene.Target) bool { return t.Label == label })
		if at < 0 || !slices.Contains(f.steps, a.nav.Top()) {
			a.taps[f.cell] = taps[:made]
			break
		}
		frame.Tap(at)
	}
	f.isReplaying = false
}
