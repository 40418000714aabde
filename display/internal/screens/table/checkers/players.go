package checkers

import (
	"fmt"
	"time"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/internal/play/checkers"
	"headtable/internal/slice"
	"headtable/internal/text/words"
)

// DrawBeside implements [table.Tall]. Each player is at their own end of the board.
func (l *layout) DrawBeside(f *ui.Frame, room ui.Rect) {
	room = room.Inset(0, f.Gap/2)
	between := ui.Height(1, f.MinCap) + f.Gap
	height := (room.H - between) / 2
	l.drawPlayer(f, white, room.CutTop(height, 0))
	l.drawPlayer(f, red, room.CutBottom(height, 0))
	f.Label(room, ui.Label{Text: l.notice(), Size: f.MinCap, Bold: true, Ink: scene.OnFelt, Align: ui.Center, OneLine: true})
}

// notice warns of a draw, or else gives the score of a match.
func (l *layout) notice() string {
	const fairWarning = 15
	v := l.view
	switch totals := l.Score().Totals; {
	case v.Ending == "" && v.MovesToDraw <= fairWarning:
		return fmt.Sprintf("A draw in %s", words.Count(v.MovesToDraw, "move"))
	case v.Ending == "" && v.IsRepeat:
		return "Repeating this will draw"
	case v.IsMatch:
		return fmt.Sprintf("Wins: red %d, white %d", totals[red], totals[white])
	}
	return ""
}

// drawPlayer draws a seat, and the pieces that it has taken. They lie toward the middle of the table, or beside it if r is low.
func (l *layout) drawPlayer(f *ui.Frame, seat int, r ui.Rect) {
	const (
		seatShare  = 0.64 // of the width
		takenShare = 0.68 // of the seat's height
	)
	height := min(r.H, felt.SeatHeight(f)*1.5)
	width := r.W * seatShare
	pieceSide := height * takenShare
	var plate ui.Rect
	switch {
	case r.H < height+pieceSide:
		plate = r.CutLeft(width, f.Gap)
	case seat == white:
		plate = r.CutTop(height, f.Gap/2)
	default:
		plate = r.CutBottom(height, f.Gap/2)
	}
	felt.Seat{Face: l.Face(seat), Name: l.Name(seat), Detail: l.strength(seat), HasTurn: l.Turn() == seat}.Draw(f, plate.Middle(width, height))
	l.drawTaken(f, seat, r, pieceSide)
}

// strength gives a seat's color, and how many pieces it has left.
func (l *layout) strength(seat int) string {
	if !l.ShowsScores() {
		return [...]string{red: "Red", white: "White"}[seat]
	}
	return fmt.Sprintf([...]string{red: "%d red", white: "%d white"}[seat], l.view.Count(seat))
}

// drawTaken lays out the pieces that a seat has taken. Those of the last move leave the board one by one, as they are jumped.
func (l *layout) drawTaken(f *ui.Frame, seat int, room ui.Rect, pieceSide ui.MM) {
	count := slice.Count(l.view.Taken, func(c checkers.Checker) bool { return c.Seat != seat })
	if count == 0 {
		return
	}
	caption := l.Says(seat, "You took %d", "%s took %d", count)
	tray := room.Middle(room.W, pieceSide)
	if width := ui.BoldWidth(caption, f.MinCap) + 3*f.Gap; width+2*pieceSide <= room.W {
		tray = tray.Middle(min(tray.W, width+pieceSide*ui.MM(count)), tray.H)
		felt.Caption(f, tray.CutLeft(width, 0), caption)
	} else {
		lineHeight := ui.Height(1, f.MinCap)
		tray = room.Middle(room.W, min(room.H, lineHeight+pieceSide))
		felt.Caption(f, tray.CutTop(lineHeight, 0), fmt.Sprintf("Took %d", count))
	}
	step := min(tray.H, (tray.W-tray.H)/ui.MM(max(1, count-1)))
	place := tray.Middle(tray.H+step*ui.MM(count-1), tray.H)
	place.W = tray.H
	firstOfMove := len(l.view.Taken) - l.view.Last.Jumps()
	for i, piece := range l.view.Taken {
		if piece.Seat == seat {
			continue
		}
		shown := checkerPiece(piece, place)
		shown.Delay = time.Duration(max(0, i-firstOfMove+1)) * scene.HopTime
		f.Piece(shown)
		place.X += step
	}
}
