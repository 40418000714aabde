package farkle

import (
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
)

// A line of the card shows some dice, and what they score.
type line struct {
	// name is written where there are no faces, and otherwise only spoken.
	name   string
	faces  []int
	figure string
	isLit  bool
}

func (n line) draw(f *ui.Frame, r ui.Rect, size ui.MM) {
	ink := scene.Body
	if n.isLit {
		ink = scene.OnAccent
		f.Fill(r.Inset(-f.Gap/2, 0), f.Radius, scene.Accent)
	}
	figure := r.CutRight(ui.BoldWidth(n.figure, size)+f.Stroke, f.Gap/2)
	if len(n.faces) == 0 {
		f.Label(r, ui.Label{Text: n.name, Size: size, Ink: ink, OneLine: true})
	}
	step := min(r.H*0.9, r.W/ui.MM(max(1, len(n.faces))))
	spoken := n.name
	for _, face := range n.faces {
		f.Figure(r.CutLeft(step, 0).Middle(step*0.94, step*0.94), picture.Die(face), ink, spoken)
		spoken = ""
	}
	f.Label(figure, ui.Label{Text: n.figure, Size: size, Bold: true, Ink: ink, Align: ui.Right, OneLine: true})
}
