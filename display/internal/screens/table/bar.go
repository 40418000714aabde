package table

import (
	"cmp"
	"strings"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/ui"
	"headtable/internal/text/rich"
)

// drawBar keeps every button in its place, whether or not it has anything to do just now.
func (t *Table) drawBar(f *ui.Frame) {
	room := f.BackBar()
	size := barTextSize(f)
	more := ui.Action("More", t.openMenu)
	f.Button(room.CutRight(f.Width(more, size), f.Gap), size, more)

	undo := ui.Action("Undo", t.undo)
	width := f.Width(undo, size)
	if f.Class == ui.Small {
		t.drawNarrowBar(f, room, undo, width)
		return
	}
	hintPlace := room.CutRight(width, f.Gap)
	undoPlace := room.CutRight(width, f.Gap)
	t.drawWords(f, room)
	f.Button(undoPlace, size, undo)
	f.Button(hintPlace, size, t.hintOrNext())
}

// drawNarrowBar puts Hint next to the line, so that a long hint can borrow its place and leave Undo alone.
// Only a long refusal takes the place of both.
func (t *Table) drawNarrowBar(f *ui.Frame, whole ui.Rect, undo ui.Button, width ui.MM) {
	size := barTextSize(f)
	wide := whole
	undoPlace := wide.CutRight(width, f.Gap)
	room := wide
	hintPlace := room.CutRight(f.Width(t.GoOn("Next"), size), f.Gap)
	switch {
	case holdsNote(f, room, t.note()):
		t.drawWords(f, room)
		f.Button(hintPlace, size, t.hintOrNext())
	case !holdsNote(f, wide, t.refusal):
		t.drawWords(f, whole)
		return
	default:
		t.drawWords(f, wide)
	}
	f.Button(undoPlace, size, undo)
}

// drawWords shows the note if there is one, and otherwise the usual line.
func (t *Table) drawWords(f *ui.Frame, r ui.Rect) {
	if note := t.note(); note != "" {
		t.drawNote(f, r, note)
		return
	}
	t.drawLine(f, r.Inset(f.Gap/2, -f.Margin/4))
}

func holdsNote(f *ui.Frame, r ui.Rect, note string) bool {
	return f.Holds(ui.Label{Text: note, Bold: true}, r.W-2*f.Gap, r.H)
}

func barTextSize(f *ui.Frame) ui.MM { return min(f.Control, f.MinCap*(1.05+0.12*ui.MM(f.Class))) }

func (t *Table) hintOrNext() ui.Button {
	if t.waitsForNext() {
		return t.GoOn("Next")
	}
	return ui.Action("Hint", t.tapHint)
}

// note returns what needs more notice than the usual line, if anything does.
func (t *Table) note() string {
	if t.refusal != "" || t.hint.isPutAway {
		return t.refusal
	}
	return cmp.Or(t.hint.nextStep, t.hint.Reason)
}

// drawNote shows a refusal or a hint's reason. A tap puts it away, or shows all of one that is too long.
func (t *Table) drawNote(f *ui.Frame, r ui.Rect, note string) {
	putAway := func() {
		t.hint.isPutAway = t.hint.isPutAway || t.refusal == ""
		t.refusal = ""
	}
	inner := r.Inset(f.Gap, 0)
	label := ui.Label{Text: note, Size: max(f.Control*1.15, f.Reading), Bold: true}
	if padded := r.Inset(1.5*f.Gap, f.Gap/3); f.Holds(label, padded.W, padded.H) {
		inner = padded
	}
	tap := putAway
	if !f.Holds(label, inner.W, inner.H) {
		label.Text = invitation(f, r, note)
		tap = func() {
			putAway()
			dialog.Tell(t.opener.nav, t.about.Name, note)
		}
	}
	f.Tappable(scene.Target{Rect: r, Label: note}, tap, func() {
		f.Card(r, scene.Highlight, false)
		f.Label(inner, wellBroken(f, inner, label))
	})
}

// invitation stands for a note that is too long, with its first sentence if that fits.
func invitation(f *ui.Frame, r ui.Rect, note string) string {
	if ends := rich.SentenceEnds(rich.Words(note)); len(ends) > 1 {
		text := joined(strings.TrimSpace(note[:ends[0]]), "Tap here for more.")
		if holdsNote(f, r, text) {
			return text
		}
	}
	return "Tap here to read why."
}
