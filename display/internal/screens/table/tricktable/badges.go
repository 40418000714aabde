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
	ground := p.Seats[seat]
	if len(badges) > 0 {
		ground = ground.Union(p.Badges[seat].Inset(0, -f.Gap/2))
	}
	felt.Plate(f, ground, t.view.Turn == seat)
	felt.Seat{Face: t.Face(seat), Name: t.Name(seat), Detail: detail}.Draw(f, p.Seats[seat])
	drawBadges(f, p.Badges[seat], badges)
}
