package tricktable

import (
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/play/tricks"
)

// Places says where things go on one panel. They stay there for the whole game.
type Places struct {
	// Seats holds each seat's plate, and Badges any room on it or beside it for badges.
	Seats, Badges [tricks.Seats]ui.Rect
	// Score and Status are the top corners. A game with a long hand has no Status, and its Score is over the end of the fan.
	Score, Status ui.Rect
	// Middle is for the trick, or else for a decision.
	Middle ui.Rect
	// trickCard is the most that a card of the trick may be wide.
	trickCard ui.MM
	// Remark is for a few words on the trick, and Backs for the cards that a seat holds. Each is empty where there is no room.
	Remark ui.Rect
	Backs  [tricks.Seats]ui.Rect
	// Corner is for the one button that makes no decision, so that a second tap there does no harm.
	// On the smallest panel it is only for when the seats are not drawn.
	Corner ui.Rect
	// Beside the column that has the Corner, Wide is the rest of the felt. Above and Below are the rest of that column.
	// They are for when the seats are not drawn.
	Wide, Above, Below ui.Rect
	// Hand runs to the bottom of the panel. Its cards are CardWidth wide.
	Hand      ui.Rect
	CardWidth ui.MM
	// IsFanned bends a long hand into an arc, with its suits apart.
	IsFanned bool
}

// These are shares of the felt's width.
const (
	columnWidth = 0.265
	// footWidth is for what stands on either side of a short hand.
	footWidth = 0.225
)

// sideWidth is for the seats at the left and right, and slimWidth for seats that have less to say.
var (
	sideWidth = [...]ui.MM{ui.Small: 0.25, ui.Medium: 0.25, ui.Large: 0.235}
	slimWidth = [...]ui.MM{ui.Small: 0.24, ui.Medium: 0.23, ui.Large: 0.2}
)

// acrossWidth gives the seat across more room, to say that it is a partner's.
var acrossWidth = [...]ui.MM{ui.Small: 0.35, ui.Medium: 0.31, ui.Large: 0.29}

// seatHeight is a share of the felt's height.
const seatHeight = 0.135

// These are shares of the felt's height.
var (
	handHeight = [...]ui.MM{ui.Small: 0.37, ui.Medium: 0.39, ui.Large: 0.41}
	widestCard = [...]ui.MM{ui.Small: 0.28, ui.Medium: 0.285, ui.Large: 0.275}
)

// shortHand is the most cards that leave room for a seat beside them.
const shortHand = 6

// heldScale is how much larger the cards of a short hand are than those of the trick.
const heldScale = 1.2

// Lay divides the felt.
func (t *Table) Lay(f *ui.Frame, room ui.Rect) (p Places) {
	plateHeight := max(room.H*seatHeight, felt.SeatHeight(f))
	p.Wide = room
	p.Wide.CutBottom(f.Margin, 0)
	column := p.Wide.CutRight(room.W*columnWidth, 2*f.Gap)
	p.CardWidth = min(room.H*widestCard[f.Class], felt.WidestInFan(room.W, t.fullHand))
	p.Hand = room.CutBottom(room.H*handHeight[f.Class], f.Gap)
	// Only a lifted card rises into the gap, and the rest then show whole.
	p.Hand.Y -= f.Gap
	p.Hand.H += f.Gap
	p.Above = column.CutTop(room.H-f.Gap, 2*f.Gap)
	p.Corner = p.Above.CutBottom(max(plateHeight, f.Bar), f.Gap)
	p.Below = column

	var s seating
	switch {
	case t.fullHand > shortHand:
		s = p.seatByLongHand(f, room, plateHeight)
	case f.Class == ui.Small:
		s = p.seatClosely(f, room, plateHeight)
	default:
		s = p.seatAroundHand(f, room, plateHeight)
	}
	p.trickCard = p.CardWidth
	if !p.IsFanned {
		p.trickCard /= heldScale
	}
	for seat := range tricks.Seats {
		p.Seats[seat] = s.plates[t.side(seat)]
		p.Badges[seat] = s.badges[t.side(seat)]
		p.Backs[seat] = s.backs[t.side(seat)]
	}
	return p
}

// A seating holds the places of the plates, their badges and their cards, by side.
type seating struct{ plates, badges, backs [tricks.Seats]ui.Rect }

// layTop puts the corners at the ends of the top row, and returns the plate between them.
func (p *Places) layTop(f *ui.Frame, top ui.Rect) ui.Rect {
	plate := top.Middle(top.W*acrossWidth[f.Class], top.H)
	cornerWidth := top.W * sideWidth[f.Class]
	if f.Class == ui.Small {
		cornerWidth = (top.W-plate.W)/2 - 3*f.Gap
	}
	p.Score = top.CutLeft(cornerWidth, 0)
	p.Status = top.CutRight(cornerWidth, 0)
	return plate
}

// fanLength is in card widths. It lets the suits of a full hand stand apart, and a few more cards show whole.
// On the largest panel it also leaves every card wide enough for one tap.
var fanLength = [...]ui.MM{ui.Small: 9.2, ui.Medium: 9.2, ui.Large: 9.6}

// fanHeight is in card widths, from the top of the hand to the lowest corner of a sunk card at its end.
var fanHeight = picture.CardHeight + drops[Sunk] + endSag + 0.04

// seatByLongHand fans the hand across the whole felt. The others sit along the top, which leaves
// clear felt over the ends of the fan: for the player at the left, and for the goal at the right.
func (p *Places) seatByLongHand(f *ui.Frame, room ui.Rect, height ui.MM) (s seating) {
	room.H -= f.Gap
	p.IsFanned = true
	p.CardWidth = min(p.CardWidth, p.Hand.W/fanLength[f.Class], (p.Hand.H+f.Gap/2)/fanHeight)
	if f.Class != ui.Large {
		// These have no margin to spare under the fan.
		p.Hand.Y -= f.Gap
		p.Hand.H += f.Gap
	}

	width := room.W * slimWidth[f.Class]
	top := room.CutTop(height, f.Gap)
	s.plates[north] = top.Middle(width, height)
	s.plates[west] = top.CutLeft(width, 0)
	s.plates[east] = top.CutRight(width, 0)
	left := room.CutLeft(width, 2*f.Gap)
	right := room.CutRight(width, 2*f.Gap)
	p.Middle = room

	badgeWidth, badgeHeight := badgeSize(f)
	s.plates[south] = left.CutBottom(height, 0)
	s.badges[south] = left.CutBottom(badgeHeight, 0)
	s.badges[south].Y -= f.Gap / 4
	p.Score = right.CutBottom(height+f.Gap, 0)
	p.Score.Y += f.Gap / 2

	beside := ui.Rect{X: s.plates[north].Right(), Y: top.Y + f.Gap/2, W: badgeWidth + f.Gap, H: height - f.Gap}
	s.badges[north] = beside
	if f.Class != ui.Large {
		s.badges[west] = ui.Rect{X: left.X, Y: top.Bottom(), W: width, H: badgeHeight}
		s.badges[east] = ui.Rect{X: right.X, Y: top.Bottom(), W: width, H: badgeHeight}
		return s
	}
	beside.X = left.Right()
	s.badges[west] = beside
	beside.X = right.X - beside.W
	s.badges[east] = beside
	s.backs[west] = left.CutTop(height, 0)
	s.backs[east] = right.CutTop(height, 0)
	return s
}

// seatAroundHand puts the player and the remark beside a short hand, which leaves the sides to the opponents and their cards.
func (p *Places) seatAroundHand(f *ui.Frame, room ui.Rect, height ui.MM) (s seating) {
	width := room.W * sideWidth[f.Class]
	s.plates[north] = p.layTop(f, room.CutTop(height, f.Gap))
	leftFoot := p.Hand.CutLeft(room.W*footWidth, 1.5*f.Gap)
	leftFoot.CutBottom(f.Margin, 0)
	s.plates[south] = leftFoot.CutBottom(height, 0)
	rightFoot := p.Hand.CutRight(room.W*footWidth, 1.5*f.Gap)
	rightFoot.CutBottom(f.Margin, 0)
	p.Remark = rightFoot.CutBottom(height+f.Gap, 0)
	// The narrower hand keeps its strips wide enough for one tap.
	p.CardWidth = min(p.CardWidth, p.Hand.W-(shortHand-1)*f.Target-f.Gap/4)
	// Every rank still shows when one card is lifted and stands apart.
	p.CardWidth = min(p.CardWidth, p.Hand.W/(1+apart+(shortHand-2)*picture.CardLeftStrip))
	for _, side := range []int{west, east} {
		column := room
		column.W = width
		if side == east {
			column.X = room.Right() - width
		}
		// The cards may reach into the gap over the hand.
		column.H += f.Gap
		column.CutTop(max(0, column.H-2*height-1.5*f.Gap), 0)
		s.plates[side] = column.CutTop(height, f.Gap)
		s.backs[side] = column
	}
	p.Middle = room.Inset(width+1.5*f.Gap, 0)
	return s
}

// seatClosely is for a short hand on the smallest panel. The player's plate is beside the hand.
func (p *Places) seatClosely(f *ui.Frame, room ui.Rect, height ui.MM) (s seating) {
	width := room.W * sideWidth[f.Class]
	s.plates[north] = p.layTop(f, room.CutTop(height, 1.5*f.Gap))
	s.plates[west] = room.CutLeft(width, 0).Middle(width, height)
	s.plates[east] = room.CutRight(width, 0).Middle(width, height)
	// The dealer's tag may be over either.
	s.plates[west].Y += 2 * f.Gap
	s.plates[east].Y += 2 * f.Gap
	p.Middle = room
	foot := p.Hand.CutLeft(width, 2.5*f.Gap)
	foot.CutBottom(f.Margin, 0)
	s.plates[south] = foot.CutBottom(height, 0)
	return s
}
