package gin

import (
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/text/words"
)

// places are where things lie while the hand is played.
type places struct {
	opponent, scores, stock, discards, side, hand ui.Rect
	// width is that of a card in the hand.
	width ui.MM
}

func placesIn(f *ui.Frame, room ui.Rect) (p places) {
	const (
		// usualHand is the length, in card widths, of three groups with a card raised.
		usualHand = 7.5
		// heightShare keeps the piles at least as large as the hand.
		heightShare = 0.27
		sideShare   = 0.25
		// pileShare is a pile's width, of the room between the sides.
		pileShare = 0.32
	)
	room.H -= f.Margin
	p.width = min(room.W/usualHand, room.H*heightShare)
	p.hand = room.CutBottom(trayHeight(f, p.width), f.Gap+p.width*liftShare)
	side := room.W * sideShare
	left := room.CutLeft(side, 2*f.Gap)
	height := min((left.H-f.Gap)/2, f.Bar+f.Gap)
	left = left.Middle(side, min(left.H, 2*height+2*f.Gap))
	p.opponent = left.CutTop(height, 0)
	p.scores = left.CutBottom(height, 0)
	p.side = room.CutRight(side, 2*f.Gap).Middle(side, p.scores.Bottom()-p.opponent.Y)
	width := min(room.W*pileShare, (room.H-f.Gap)/picture.CardHeight)
	piles := room.Inset(2*f.Gap, 0).Grid(2, 1, 0)
	p.stock = piles[0].Middle(width, width*picture.CardHeight)
	p.discards = piles[1].Middle(width, width*picture.CardHeight)
	return p
}

func (l *layout) drawPlay(f *ui.Frame, room ui.Rect) {
	p := placesIn(f, room)
	l.drawOpponent(f, p.opponent)
	l.drawScores(f, p.scores)
	l.drawSide(f, p.side)
	l.drawStock(f, p)
	l.drawDiscards(f, p)
	l.drawHand(f, p)
	l.sendToOpponent(f, p)
}

func (l *layout) drawOpponent(f *ui.Frame, r ui.Rect) {
	seat := l.opponent()
	plate := felt.Seat{Face: l.Face(seat), Name: l.Name(seat), Detail: words.Count(l.view.Holding[seat], "card"), HasTurn: l.Turn() == seat}
	if seat == l.view.Dealer {
		plate.Detail = "Dealer"
	}
	plate.Draw(f, r)
}

func (l *layout) drawScores(f *ui.Frame, r ui.Rect) {
	if !l.ShowsScores() {
		return
	}
	var entries []felt.Entry
	for seat, total := range l.view.Score.Totals {
		entries = append(entries, felt.Entry{Text: l.Name(seat), Figure: words.Number(total)})
	}
	felt.Ledger(f, r, entries)
}
