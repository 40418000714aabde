package klondike

import (
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
	"headtable/internal/play/klondike"
)

// places are where the piles lie. They are the same for the whole game.
type places struct {
	stock ui.Rect
	// waste is the first of the cards that are spread there.
	waste ui.Rect
	// tray holds the foundations.
	tray        ui.Rect
	foundations []ui.Rect
	// columns run down to the bottom of the panel.
	columns []ui.Rect
}

// measure puts the piles above the columns, where people expect them, on a panel that can spare the height.
func measure(f *ui.Frame, room ui.Rect, l klondike.Layout) places {
	if f.Class == ui.Large {
		return pilesAbove(f, room, l)
	}
	return pilesBeside(f, room, l)
}

func pilesAbove(f *ui.Frame, room ui.Rect, l klondike.Layout) (at places) {
	const (
		across    = 7
		cardShare = 0.25 // of the felt's height
		pileShare = 0.9  // of a card in a column
	)
	gap := f.Gap * 0.65
	width := min(room.H*cardShare, (room.W-across*gap)/across)
	room = room.Middle(room.W-2*gap, room.H)
	top := room.CutTop(width*pileShare*picture.CardHeight, 2.5*gap)
	var piles []ui.Rect
	for _, cell := range top.Grid(across, 1, gap) {
		piles = append(piles, cell.Middle(width*pileShare, cell.H))
	}
	at.stock = piles[0]
	at.waste = piles[1]
	at.foundations = piles[across-len(piece.Suits):]
	at.tray = at.foundations[0].Union(piles[across-1]).Inset(-gap, -gap)
	for _, cell := range room.Grid(len(l.Columns), 1, gap) {
		at.columns = append(at.columns, cell.Middle(width, cell.H))
	}
	return at
}

func pilesBeside(f *ui.Frame, room ui.Rect, l klondike.Layout) (at places) {
	const rows = 3 // the stock's, and two of foundations
	gap := f.Gap * 0.65
	columns := ui.MM(len(l.Columns))
	sideCards := 2 + picture.CardLeftStrip*ui.MM(l.TurnCount-1)
	width := (room.W - (columns+5)*gap) / (columns + sideCards)
	sideWidth := min(width, (room.H-f.Margin/2-7*gap)/(rows*picture.CardHeight))

	side := room.CutLeft(sideCards*sideWidth+3*gap, 3.5*gap)
	side.H -= f.Margin / 2
	at.stock = felt.CardAt(side.X+gap, side.Y, sideWidth)
	at.waste = felt.CardAt(at.stock.Right()+gap, at.stock.Y, sideWidth)
	at.tray = side.CutBottom(2*at.stock.H+3*gap, 0)
	at.foundations = at.tray.Middle(2*sideWidth+gap, 2*at.stock.H+gap).Grid(2, 2, gap)

	// A short deck has few columns, whose cards would otherwise be too tall to spread.
	const leastHigh = 2.2
	for _, cell := range room.Grid(len(l.Columns), 1, gap*1.3) {
		at.columns = append(at.columns, cell.Middle(min(cell.W, cell.H/leastHigh/picture.CardHeight), cell.H))
	}
	return at
}

// The steps from one card of a column to the next, in widths of a card.
const (
	roomyDown = 0.28
	tightDown = 0.04
	roomyUp   = 0.45
	tightUp   = 0.39
)

// spread returns the place of every card in a column, the hidden ones first. As the column grows
// its steps tighten, then its last card runs off the panel, and only then do its cards shrink.
func spread(lane ui.Rect, column klondike.Column) (cards []ui.Rect) {
	down := ui.MM(len(column.Down))
	covered := ui.MM(max(0, len(column.Up)-1))
	roomy := down*roomyDown + covered*roomyUp
	tight := down*tightDown + covered*tightUp
	width := min(lane.W, lane.H/(tight+picture.CardTopStrip))

	slack := ui.MM(0)
	if roomy > tight {
		const clearance = 0.1
		spare := lane.H/width - tight - picture.CardHeight - clearance
		slack = max(0, min(1, spare/(roomy-tight)))
	}
	place := felt.CardAt(lane.Center().X-width/2, lane.Y, width)
	for range column.Down {
		cards = append(cards, place)
		place.Y += width * (tightDown + slack*(roomyDown-tightDown))
	}
	for range column.Up {
		cards = append(cards, place)
		place.Y += width * (tightUp + slack*(roomyUp-tightUp))
	}
	return cards
}
