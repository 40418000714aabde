package tricktable

import (
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
)

// A Note is a bold line over a plain one, on a cream card.
type Note struct {
	Heading, Detail string
	// Picture, if there is one, goes at the left.
	Picture *picture.Drawing
}

// Draw draws it. The smallest panel has boxes enough, so there it has no card.
func (n Note) Draw(f *ui.Frame, r ui.Rect) {
	if f.Class == ui.Small {
		n.write(f, r, scene.OnFelt)
		return
	}
	f.Card(r, scene.Note, false)
	room := r.Inset(f.Gap/2, f.Gap/4)
	if n.Picture == nil {
		room = room.Inset(f.Gap/2, 0)
	}
	n.write(f, room.Middle(room.W, min(room.H, ui.Height(1, f.MinCap*2.6))), scene.Body)
}

func (n Note) write(f *ui.Frame, room ui.Rect, ink scene.Ink) {
	align := ui.Center
	if n.Picture != nil {
		align = ui.Left
		f.Figure(room.CutLeft(room.H*0.85, f.Gap*0.7), n.Picture, ink, "")
	}
	lower := room.CutBottom(max(ui.Height(1, f.MinCap), room.H*0.45), 0)
	f.Label(room, ui.Label{Text: n.Heading, Size: f.MinCap * 1.4, Bold: true, Ink: ink, Align: align, OneLine: true})
	f.Label(lower, ui.Label{Text: n.Detail, Size: f.MinCap * 1.2, Ink: ink, Align: align, OneLine: true})
}
