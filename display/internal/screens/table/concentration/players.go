package concentration

import (
	"fmt"

	"headtable/display/internal/gfx/scene"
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
		l.drawPair(f, wins[i], place)
	}
}

// shareWithTray puts the tray beside the cards or under them, whichever leaves them larger. It lines up with their edges.
func shareWithTray(f *ui.Frame, room ui.Rect, count int) (cards, tray ui.Rect) {
	const (
		sideShare = 0.19
		footShare = 0.13
	)
	left := room
	side := left.CutRight(room.W*sideShare, f.Gap)
	above := room
	foot := above.CutBottom(room.H*footShare, f.Gap)
	if spread(left, count, f.Gap)[0].W > spread(above, count, f.Gap)[0].W {
		cards = bounds(spread(left, count, f.Gap))
		return cards, side.Middle(side.W, cards.H)
	}
	cards = bounds(spread(above, count, f.Gap))
	return cards, foot.Middle(cards.W, foot.H)
}

func bounds(places []ui.Rect) ui.Rect {
	all := places[0]
	for _, place := range places {
		all = all.Union(place)
	}
	return all
}

// drawAlone draws a tray with a mark for each pair, between the count of those found and that of the turns.
func (l *layout) drawAlone(f *ui.Frame, r ui.Rect) {
	const wordsShare = 0.29
	f.Fill(r, f.Radius, scene.Well)
	r = r.Inset(1.5*f.Gap, f.Gap/3)
	wins := l.view.Wins
	pairs := ui.Label{Text: fmt.Sprintf("Pairs: %d\u00a0of\u00a0%d", len(wins), l.view.Pairs()), Size: f.MinCap * 1.3, Bold: true, Ink: scene.OnFelt}
	turns := ui.Label{Ink: scene.OnFelt, Size: f.MinCap * 1.2, Align: ui.Right}
	if l.ShowsScores() {
		turns.Text = fmt.Sprintf("%s taken", words.Count(l.view.Turns, "turn"))
	}
	if r.W > r.H {
		width := r.W * wordsShare
		f.Label(r.CutLeft(width, 0), pairs)
		f.Label(r.CutRight(width, 0), turns)
	} else {
		pairs.Align = ui.Center
		turns.Align = ui.Center
		f.Label(r.CutTop(ui.Height(2, f.MinCap*1.3), f.Gap/2), pairs)
		f.Label(r.CutBottom(ui.Height(2, f.MinCap), f.Gap/2), turns)
	}
	for i, place := range spread(r, l.view.Pairs(), f.Gap/2) {
		ink := scene.Felt
		if i < len(wins) {
			ink = scene.Accent
		}
		side := min(place.W, f.Target/2)
		f.Fill(place.Middle(side, side), side/2, ink)
	}
}

// drawPair lays one card across the other. While they are still on the table a copy keeps their place, so that the tray agrees with the count.
func (l *layout) drawPair(f *ui.Frame, win concentration.Win, r ui.Rect) {
	if !l.hasLeft(win.Places[0]) {
		f.Piece(ui.Piece{Drawing: l.face(win.Places[0], r).Drawing, Rect: r})
		return
	}
	below := l.face(win.Places[0], r)
	below.Angle = askew
	f.Piece(below)
	f.Piece(l.face(win.Places[1], r))
}
