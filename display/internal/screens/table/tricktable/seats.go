package tricktable

import (
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
)

// The sides of the table, going left from the player.
const (
	south = iota
	west
	north
	east
)

// DrawSeat draws one player, with a few words under the name.
func (t *Table) DrawSeat(f *ui.Frame, p Places, seat int, name, detail string) {
	felt.Seat{Face: t.Face(seat), Name: name, Detail: detail, HasTurn: t.view.Turn == seat}.Draw(f, p.Seats[seat])
}

// DrawBacks fans so many cards face down under a seat, where there is room for them.
func DrawBacks(f *ui.Frame, p Places, seat, count int) {
	const (
		step = 0.45 // card widths
		turn = 7    // degrees
		sag  = 0.03 // card widths, by the square of the distance from the middle card
	)
	room := p.Backs[seat]
	if room.W == 0 {
		return
	}
	width := (room.H - f.Gap/2) / picture.CardHeight
	// A long hand spreads no more than a short one.
	ease := min(1, shortHand/ui.MM(count+1))
	for i := range count {
		bend := (ui.MM(i) - ui.MM(count-1)/2) * ease
		back := felt.Back("", felt.CardAt(room.Center().X+width*(bend*step-0.5), room.Y+width*bend*bend*sag, width))
		back.Angle = float64(bend) * turn
		f.Piece(back)
	}
}

// HasDealerTag reports whether there is room for a tag by the dealer's plate. The smaller panels have none in the top row.
func (t *Table) HasDealerTag(f *ui.Frame) bool {
	return f.Class == ui.Large || t.side(t.view.Dealer) != north
}

// DrawDealerTag puts the word over the dealer's plate, or beside it in the top row.
func (t *Table) DrawDealerTag(f *ui.Frame, p Places) {
	const word = "Dealer"
	plate := p.Seats[t.view.Dealer]
	tag := plate.Middle(ui.BoldWidth(word, f.MinCap)+2*f.Gap, ui.Height(1, f.MinCap)+f.Gap/3)
	if t.side(t.view.Dealer) == north {
		tag.X = plate.Right() + f.Gap*0.8
	} else {
		tag.Y = plate.Y - tag.H - f.Gap*0.8
	}
	f.Fill(tag, tag.H/2, scene.Note)
	f.Label(tag, ui.Label{Text: word, Size: f.MinCap, Bold: true, Align: ui.Center, OneLine: true})
}
