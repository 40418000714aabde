package concentration

import (
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/play/concentration"
	"headtable/internal/text/words"
)

// drawPlayer draws a seat, and under it the pairs that it has won if there is room for them.
func (l *layout) drawPlayer(f *ui.Frame, seat int, r ui.Rect) {
	wins := l.view.WinsOf(seat)
	plate := felt.Seat{Face: l.Face(seat), Name: l.Name(seat), HasTurn: l.Turn() == seat}
	if l.ShowsScores() {
		plate.Detail = words.Count(len(wins), "pair")
	}
	height := max(felt.SeatHeight(f), min(r.H*0.4, f.Bar*1.1))
	if r.H-height < f.Target*1.1 {
		plate.Draw(f, r)
		for _, win := range wins {
			f.Exit(cardID(win.Places[0]), r.Center())
			f.Exit(cardID(win.Places[1]), r.Center())
		}
		return
	}
	plate.Draw(f, r.CutTop(height, f.Gap/2))
	tray := felt.Tray(f, r)
	for i, place := range felt.Fan(tray, len(wins), min(tray.H/picture.CardHeight, tray.W/2)) {
		if l.hasLeft(wins[i].Places[0]) {
			l.drawPair(f, wins[i], place)
		}
	}
}

// drawAlone counts the turns, over a tray with a place for every pair.
func (l *layout) drawAlone(f *ui.Frame, r ui.Rect) {
	wins := l.view.Wins
	if l.ShowsScores() {
		felt.Counter(f, r.CutTop(r.H*0.25, f.Gap), "Turns", words.Number(l.view.Turns))
	}
	for i, place := range spread(felt.Tray(f, r), l.view.Pairs(), f.Gap) {
		if i < len(wins) && l.hasLeft(wins[i].Places[0]) {
			l.drawPair(f, wins[i], place)
		} else {
			f.Piece(ui.Piece{Drawing: picture.EmptyPlace(), Rect: place})
		}
	}
}

// drawPair lays one card across the other.
func (l *layout) drawPair(f *ui.Frame, win concentration.Win, r ui.Rect) {
	const askew = -5
	below := l.face(win.Places[0], r)
	below.Angle = askew
	f.Piece(below)
	f.Piece(l.face(win.Places[1], r))
}
