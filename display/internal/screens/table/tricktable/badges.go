package tricktable

import (
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
)

// A Badge stands for some cards that a seat has taken: their suit, and a count or a rank.
type Badge struct {
	Suit byte
	Text string
}

// mostBadges is how many a seat has room for.
const mostBadges = 2

// badgeSize has room for the longest text, which is "+13".
func badgeSize(f *ui.Frame) (width, height ui.MM) {
	height = ui.Height(1, f.MinCap)
	return ui.BoldWidth("+13", f.MinCap) + height*1.2, height
}

// drawBadges draws them side by side if they fit, and otherwise one over the other.
func drawBadges(f *ui.Frame, room ui.Rect, badges []Badge) {
	if len(badges) == 0 {
		return
	}
	gap := f.Gap / 2
	width, height := badgeSize(f)
	columns := len(badges)
	rows := 1
	if room.W < mostBadges*width+gap {
		columns = 1
		rows = len(badges)
	}
	block := room.Middle((width+gap)*ui.MM(columns)-gap, (height+gap)*ui.MM(rows)-gap)
	for i, place := range block.Grid(columns, rows, gap) {
		badges[i].draw(f, place)
	}
}

func (b Badge) draw(f *ui.Frame, r ui.Rect) {
	f.Fill(r, r.H/4, scene.Note)
	r = r.Inset(r.H/10, 0)
	f.Figure(r.CutRight(r.H*0.9, 0), picture.Suit(b.Suit), scene.Body, "")
	f.Capitals(r, b.Text, r.H*0.6, scene.Body)
}

// DrawBadgedSeat draws a seat with its plate stretched round its badges, so that they are plainly that seat's.
func (t *Table) DrawBadgedSeat(f *ui.Frame, p Places, seat int, detail string, badges []Badge) {
	if len(badges) > 0 {
		f.Fill(p.Seats[seat].Union(p.Badges[seat].Inset(0, -f.Gap/2)), 2*f.Radius, scene.Well)
	}
	t.DrawSeat(f, p, seat, t.Name(seat), detail)
	drawBadges(f, p.Badges[seat], badges)
}

// DrawOwnSeat draws the player's plate and badges in one line. They lie over the foot of a fan, so draw that first.
func (t *Table) DrawOwnSeat(f *ui.Frame, p Places, detail string, badges []Badge) {
	seat := t.view.Seat
	plate := p.Seats[seat]
	badgeRoom := p.Badges[seat]
	badgeRoom.W *= ui.MM(len(badges)) / mostBadges
	ground := plate
	if len(badges) > 0 {
		ground = plate.Union(badgeRoom.Inset(-f.Gap, 0))
	}
	felt.Plate(f, ground, t.view.Turn == seat)
	room := plate.Inset(f.Gap/4, f.Gap/4)
	f.Figure(room.CutLeft(room.H, f.Gap/2), t.Face(seat), scene.OnFelt, "")
	room.CutRight(f.Gap, 0)
	label := ui.Label{Text: t.Name(seat), Size: room.H / ui.Height(1, 1), Bold: true, Ink: scene.OnFelt, OneLine: true}
	f.Label(room.CutLeft(ui.BoldWidth(label.Text, label.Size)+f.Stroke, 0), label)
	f.Label(room, ui.Label{Text: detail, Size: label.Size, Ink: scene.OnFelt, Align: ui.Right, OneLine: true})
	drawBadges(f, badgeRoom, badges)
}
