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
	plate := felt.Seat{Face: l.Face(seat), Name: l.Name(seat), HasTurn: l.Turn() == seat && !l.isAlone()}
	switch {
	case !l.ShowsScores():
	case l.isAlone():
		plate.Detail = words.Count(l.view.Turns, "turn")
	default:
		plate.Detail = words.Count(len(wins), "pair")
	}
	height := max(felt.SeatHeight(f), min(r.H*0.4, f.Bar*1.1))
	if r.H-height < f.Target*0.8 {
		plate.Draw(f, r)
		for _, win := range wins {
			f.Exit(cardID(win.Places[0]), r.Center())
			f.Exit(cardID(win.Places[1]), r.Center())
		}
		return
	}
	plate.Draw(f, r.CutTop(height, f.Gap/2))
	for i, place := range l.trayPlaces(f, felt.Tray(f, r), len(wins)) {
		if i < len(wins) && l.hasLeft(wins[i].Places[0]) {
			l.drawPair(f, wins[i], place)
		} else if l.isAlone() {
			f.Piece(ui.Piece{Drawing: picture.EmptyPlace(), Rect: place})
		}
	}
}

// trayPlaces has one for every pair when one person will win them all.
func (l *layout) trayPlaces(f *ui.Frame, tray ui.Rect, won int) []ui.Rect {
	if l.isAlone() {
		return spread(tray, l.view.Pairs(), f.Gap)
	}
	return felt.Fan(tray, won, min(tray.H/picture.CardHeight, tray.W/2))
}

// drawPair lays one card across the other.
func (l *layout) drawPair(f *ui.Frame, win concentration.Win, r ui.Rect) {
	const askew = -5
	below := l.face(win.Places[0], r)
	below.Angle = askew
	f.Piece(below)
	f.Piece(l.face(win.Places[1], r))
}
