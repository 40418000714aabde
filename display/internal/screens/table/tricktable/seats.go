package tricktable

import (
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

// DrawDealerButton puts it at the end of the dealer's plate.
func (t *Table) DrawDealerButton(f *ui.Frame, p Places) {
	const share = 0.5 // of the plate's height
	plate := p.Seats[t.view.Dealer]
	size := plate.H * share
	button := ui.Piece{ID: "dealer", Drawing: picture.DealerButton()}
	if room := p.Badges[t.view.Dealer]; room.W > 0 {
		corner := room.CutRight(size, 0)
		if t.side(t.view.Dealer) == north {
			corner.X += size // clear of a partner's longer name
		}
		button.Rect = corner.CutTop(size, 0)
	} else {
		// A narrow plate has the most room after its second line.
		corner := plate.CutRight(size, 0)
		button.Rect = corner.CutBottom(size, 0)
	}
	f.Piece(button)
}
