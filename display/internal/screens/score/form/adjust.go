package form

import (
	"cmp"
	"slices"

	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/ui"
	"headtable/scorers"
)

var ofPoints = Wording{Prompt: "Points to add", Note: "Tap Minus to take points away."}

func (f *Form) adjustment() {
	old := Old[scorers.Adjustment](f)
	wording := cmp.Or(f.asker.script.Adjust, ofPoints)
	pad := ui.Pad{Prompt: wording.Prompt, Note: wording.Note, Signed: true, Confirm: ui.Button{Label: "Next"}}
	buttons := dialog.Names(f.Sides, func(side int) {
		f.Number("Adjust "+f.Sides[side], At(old.Points, side), pad, func(points int) {
			e := scorers.Adjustment{Points: make([]int, len(f.Sides))}
			e.Points[side] = points
			f.reason(e)
		})
	})
	step := f.Pick("Adjust whose score?", buttons...)
	if side := slices.IndexFunc(old.Points, func(n int) bool { return n != 0 }); 0 <= side && side < len(f.Sides) {
		step.Was = f.Sides[side]
	}
}

func (f *Form) reason(e scorers.Adjustment) {
	old := Old[scorers.Adjustment](f)
	submit := func(note string) {
		e.Note = note
		f.Submit(e)
	}
	var buttons []ui.Button
	notes := []string{"House rule", "Bonus", "Penalty", "Head start", "Correction"}
	if old.Note != "" && !slices.Contains(notes, old.Note) {
		buttons = append(buttons, ui.Answer("As before", func() { submit(old.Note) }))
	}
	for _, note := range notes {
		buttons = append(buttons, ui.Answer(note, func() { submit(note) }))
	}
	nav := f.asker.nav
	typing := &dialog.Typing{
		Nav: nav, Title: "What is it for?", Prompt: "A few words", Done: submit,
		Keys:  ui.Keyboard{Limit: scorers.MaxNoteLength, Names: true},
		Check: func(string) string { return "" },
	}
	buttons = append(buttons, ui.Action("Type a reason", func() { nav.Push(typing) }))
	f.Pick("What is it for?", buttons...).Was = old.Note
}
