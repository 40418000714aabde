package form

import (
	"headtable/display/internal/app/scorebook"
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/internal/room/person"
)

// A Slot is one player's place in a round of questions.
type Slot struct {
	Name string
	// Answer is what they said. It is empty for those still to be asked.
	Answer  string
	IsAsked bool
}

// Progress returns a slot for each of some seats, in the order they are asked, as far as the one being asked.
func (f *Form) Progress(seats []int, asked int, answer func(seat int) string) (slots []Slot) {
	hasAnswered := true
	for _, seat := range seats {
		slot := Slot{Name: f.asker.Log().Players[seat], IsAsked: seat == asked}
		hasAnswered = hasAnswered && !slot.IsAsked
		if hasAnswered {
			slot.Answer = answer(seat)
		}
		slots = append(slots, slot)
	}
	return slots
}

// drawProgress cuts a strip of names and answers from the top of the body. If not all fit, it shows the latest.
func drawProgress(f *ui.Frame, body *ui.Rect, slots []Slot, roster *person.Roster) {
	strip := body.CutTop(max(ui.Height(2, f.MinCap)+3*f.Stroke, body.H*0.24), f.Gap)
	var names []string
	asked := 0
	for i, slot := range slots {
		names = append(names, slot.Name)
		if slot.IsAsked {
			asked = i
		}
	}
	cells := strip.Grid(min(len(slots), f.Fits(strip.W, ui.BoldWidth("Walter", f.MinCap)+2*f.Gap)), 1, f.Gap)
	first := max(0, asked+1-len(cells))
	room := cells[0].Inset(f.Gap, 1.5*f.Stroke)
	names, size := f.FitNames(names, roster, scorebook.NameEms, room.W, min(f.Reading, room.H*0.4/ui.Height(1, 1)))
	for i, cell := range cells {
		slot := slots[first+i]
		if slot.IsAsked {
			slot.Answer = "?"
			f.Card(cell, scene.Highlight, true)
		}
		room := cell.Inset(f.Gap, f.Stroke)
		name := room.CutTop(ui.Height(1, size), 0)
		f.Label(name, ui.Label{Text: names[first+i], Size: size, Bold: slot.IsAsked, Align: ui.Center, OneLine: true})
		f.Label(room, ui.Label{Text: slot.Answer, Size: room.H, Bold: true, Ink: scene.Heading, Align: ui.Center, OneLine: true})
	}
}
