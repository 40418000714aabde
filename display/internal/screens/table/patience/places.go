package patience

import (
	"slices"

	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
	"headtable/internal/play/patience"
	"headtable/internal/slice"
)

// places are where the piles lie. They are the same for the whole game.
type places struct {
	stock ui.Rect
	// waste is the first of the cards that are spread there.
	waste ui.Rect
	// cellRack holds the cells.
	cellRack ui.Rect
	cells    []ui.Rect
	// home is the box round the foundations.
	home        ui.Rect
	foundations []ui.Rect
	// giveUp is for a button that hides the foundations while a hint offers it.
	giveUp ui.Rect
	// columns run down to the bottom of the panel.
	columns []ui.Rect
	spacing spacing
}

// A spacing says how a column is spread while it has room. Its measures are in widths of a card.
type spacing struct {
	// step is what shows of a covered card.
	step ui.MM
	// tail is the room that the last card keeps, until the steps are as tight as they go.
	tail ui.MM
}

// The tails. A whole card has some felt under it, and the least is a card's top line with a margin.
const (
	wholeCard = picture.CardHeight + 0.1
	leastTail = 0.6
)

// measure puts the piles above the columns, where people expect them.
func measure(f *ui.Frame, room ui.Rect, l patience.Layout) places {
	if len(l.Cells) > 0 {
		return racksAbove(f, room, l)
	}
	return pilesAbove(f, room, l)
}

// racksAbove stands the cells and the foundations in two racks. Whole cards would take the height that the columns need.
func racksAbove(f *ui.Frame, room ui.Rect, l patience.Layout) (at places) {
	const (
		across      = 8
		cardShare   = 0.83 // of a column's part of the felt
		divideShare = 0.04 // of the felt's width
	)
	rackWidth := room.W * (1 - divideShare) / 2
	top := room.CutTop(rackWidth*picture.RackHeight/picture.RackWidth, f.Gap)
	at.cellRack = top.CutLeft(rackWidth, 0)
	at.cells = slots(at.cellRack)
	at.home = top.CutRight(rackWidth, 0)
	at.foundations = slots(at.home)
	at.giveUp = at.home.Middle(at.home.W/2, max(at.home.H, f.Target))
	at.stock = at.cells[0] // the deal comes from there
	at.columns = lanes(room, len(l.Columns), room.W/across*cardShare)

	// Columns keep the step of the deal for as long as they can, so that their rows line up.
	dealt := ui.MM(ui.Groups(l.DeckSize(), len(l.Columns)))
	step := (room.H/at.columns[0].W - wholeCard) / (dealt - 1)
	at.spacing = spacing{step: max(easyUp, min(roomyUp, step)), tail: leastTail}
	return at
}

func slots(rack ui.Rect) (slots []ui.Rect) {
	width := rack.W / picture.RackWidth
	rack.CutTop(width*picture.SlotTop, 0)
	gap := width * picture.RackGap
	return rack.CutTop(width*picture.SlotHeight, 0).Inset(gap, 0).Grid(picture.RackSlots, 1, gap)
}

func pilesAbove(f *ui.Frame, room ui.Rect, l patience.Layout) (at places) {
	const (
		across      = 7
		heightShare = 0.25 // of the felt's height, for the width of a card
		widthShare  = 0.88 // of a column's part of the felt
		pileShare   = 0.9  // of a card in a column
	)
	width := min(room.H*heightShare, room.W/across*widthShare)
	top := room.CutTop(width*pileShare*picture.CardHeight, f.Gap*1.3)
	piles := lanes(top, across, width*pileShare)
	at.stock = piles[0]
	at.waste = piles[1]
	at.foundations = piles[across-len(piece.Suits):]
	at.home = at.foundations[0].Union(piles[across-1])
	at.giveUp = at.home.Middle(2*width, max(top.H/2, f.Target))
	at.columns = lanes(room, len(l.Columns), width)
	at.spacing = spacing{step: roomyUp, tail: wholeCard}
	return at
}

// lanes spaces some strips of one width evenly across a room.
func lanes(room ui.Rect, count int, width ui.MM) []ui.Rect {
	return slice.Map(room.Grid(count, 1, 0), func(part ui.Rect) ui.Rect { return part.Middle(width, part.H) })
}

// The steps from one card of a column to the next, in widths of a card.
const (
	roomyDown = 0.27
	tightDown = 0.04
	roomyUp   = 0.68
	easyUp    = 0.42
	tightUp   = 0.39
)

// tucked says which cards of a column show only an edge. Those are the hidden ones, and as many from the inside of a run
// as must give way for the other ranks to be legible. The card that is lit never does.
func tucked(f *ui.Frame, lane ui.Rect, column patience.Column, lit piece.Card) []bool {
	isTucked := slices.Repeat([]bool{true}, len(column.Down))
	length := ui.MM(len(column.Down))*tightDown + ui.MM(len(column.Up)-1)*tightUp + picture.CardTopStrip
	longest := lane.H / (f.MinCap / picture.CardRank)
	head := len(column.Up) - len(column.Run())
	for up, card := range column.Up {
		givesWay := length > longest && up > head && card != lit
		if givesWay {
			length -= tightUp - tightDown
		}
		isTucked = append(isTucked, givesWay)
	}
	return isTucked
}

// spread returns the place of every card in a column. As the column grows its steps tighten,
// and then its last card runs off the panel. Only a very long one must also shrink.
func spread(lane ui.Rect, s spacing, isTucked []bool) (cards []ui.Rect) {
	var edges, faces ui.MM
	for _, showsEdge := range isTucked[:max(0, len(isTucked)-1)] {
		if showsEdge {
			edges++
		} else {
			faces++
		}
	}
	roomy := edges*roomyDown + faces*s.step
	tight := edges*tightDown + faces*tightUp
	width := min(lane.W, lane.H/(tight+picture.CardTopStrip))

	slack := ui.MM(0)
	if roomy > tight {
		spare := lane.H/width - tight - s.tail
		slack = max(0, min(1, spare/(roomy-tight)))
	}
	place := felt.CardAt(lane.Center().X-width/2, lane.Y, width)
	for _, showsEdge := range isTucked {
		cards = append(cards, place)
		if showsEdge {
			place.Y += width * (tightDown + slack*(roomyDown-tightDown))
		} else {
			place.Y += width * (tightUp + slack*(s.step-tightUp))
		}
	}
	return cards
}
