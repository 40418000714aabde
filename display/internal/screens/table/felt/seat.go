package felt

import (
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
)

// A Seat is one player's place at the table.
type Seat struct {
	Face *picture.Drawing
	// Detail is a few words under the name, such as "2 tricks".
	Name, Detail string
	// Total, if there is one, stands at the right end of a wide seat.
	Total   string
	HasTurn bool
}

// SeatHeight returns the least height of a seat with two lines of words.
func SeatHeight(f *ui.Frame) ui.MM { return 2*ui.Height(1, f.MinCap) + f.Gap/2 }

// Plate draws the ground for a player's name. Whoever has the turn gets a gold rim, since solid gold would look like a button.
func Plate(f *ui.Frame, r ui.Rect, hasTurn bool) {
	radius := min(f.Radius*2, r.H/2)
	if hasTurn {
		rim := f.Gap * 0.3
		f.Fill(r.Inset(-rim, -rim), radius+rim, scene.Accent)
	}
	f.Fill(r, radius, scene.Well)
}

// Draw draws the seat as a plate with its portrait at the left, or on top if r is tall or about square.
func (s Seat) Draw(f *ui.Frame, r ui.Rect) {
	const (
		ink          = scene.OnFelt
		uprightRatio = 1.3
	)
	Plate(f, r, s.HasTurn)
	room := r.Inset(f.Gap/3, f.Gap/4)
	align := ui.Left
	switch {
	case r.W < r.H*uprightRatio:
		align = ui.Center
		room = room.Inset(0, f.Gap/4)
		portrait := room.CutTop(min(room.W*0.8, room.H-2*ui.Height(1, f.MinCap)), 0)
		f.Figure(portrait, s.Face, ink, "")
	case s.Total != "":
		room = s.drawEnds(f, room)
	default:
		f.Figure(room.CutLeft(min(room.H, room.W*0.36), f.Gap/2), s.Face, ink, "")
	}
	name := ui.Label{Text: s.Name, Size: f.MinCap * 1.4, Bold: true, Ink: ink, Align: align, OneLine: true}
	if s.Detail == "" {
		f.Label(room, name)
		return
	}
	room = room.Middle(room.W, min(room.H, ui.Height(1, f.MinCap*2.6)))
	detail := room.CutBottom(max(ui.Height(1, f.MinCap), room.H*0.45), 0)
	f.Label(room, name)
	f.Label(detail, ui.Label{Text: s.Detail, Size: f.MinCap * 1.2, Ink: ink, Align: align, OneLine: true})
}

// drawEnds draws the total, and the portrait if the name can spare the width. It returns the room between them.
func (s Seat) drawEnds(f *ui.Frame, room ui.Rect) ui.Rect {
	room.CutRight(f.Gap, 0)
	spare := room.W - ui.BoldWidth(s.Name, f.MinCap) - 2*f.Gap
	size := max(f.MinCap, min(room.H*0.62, f.MinCap*1.7, spare/ui.BoldWidth(s.Total, 1)))
	total := room.CutRight(ui.BoldWidth(s.Total, size), f.Gap/2)
	f.Capitals(total, s.Total, size, scene.OnFelt)
	if room.H+total.W <= spare {
		f.Figure(room.CutLeft(room.H, 0), s.Face, scene.OnFelt, "")
	}
	room.CutLeft(f.Gap, 0)
	return room
}
