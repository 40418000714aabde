package klondike

import (
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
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

func measure(f *ui.Frame, room ui.Rect, l klondike.Layout) (at places) {
	const rows = 3 // the stock's, and two of foundations
	gap := f.Gap * 0.65
	columns := ui.MM(len(l.Columns))
	sideCards := 2 + picture.CardLeftStrip*ui.MM(l.TurnCount-1)
	width := (room.W - (columns+5)*gap) / (columns + sideCards)
	sideWidth := min(width, (room.H-f.Margin/2-4*gap)/(rows*picture.CardHeight))

	side := room.CutLeft(sideCards*sideWidth+3*gap, 3*gap)
	side.H -= f.Margin / 2
	at.stock = felt.CardAt(side.X+gap, side.Y, sideWidth)
	at.waste = felt.CardAt(at.stock.Right()+gap, side.Y, sideWidth)
	at.tray = side.CutBottom(2*at.stock.H+3*gap, 0)
	at.foundations = at.tray.Middle(2*sideWidth+gap, 2*at.stock.H+gap).Grid(2, 2, gap)

	// A short deck has few columns, whose cards would otherwise be too tall to spread.
	const leastHigh = 2.2
	for _, cell := range room.Grid(len(l.Columns), 1, gap) {
		at.columns = append(at.columns, cell.Middle(min(cell.W, cell.H/leastHigh/picture.CardHeight), cell.H))
	}
	return at
}

// The steps from one card of a column to the next, in widths of a card.
const (
	roomyDown = 0.2
	tightDown = 0.04
	roomyUp   = 0.44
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
