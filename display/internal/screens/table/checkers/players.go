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

// drawPlayer draws a panel with a seat, and a tray of the pieces that it has taken. The tray is under the seat, or beside it if r is low.
func (l *layout) drawPlayer(f *ui.Frame, seat int, r ui.Rect) {
	const (
		widthShare  = 0.61
		heightShare = 0.58
	)
	felt.Plate(f, r, l.Turn() == seat)
	room := r.Inset(f.Gap*0.7, f.Gap*0.7)
	var plate ui.Rect
	if room.H*heightShare < felt.SeatHeight(f) {
		plate = room.CutLeft(room.W*widthShare, 0)
	} else {
		plate = room.CutTop(room.H*heightShare, f.Gap/2)
	}
	felt.Seat{Face: l.Face(seat), Name: l.Name(seat), Detail: l.strength(seat)}.Draw(f, plate)
	f.Fill(room, f.Radius*1.4, scene.Felt)
	l.drawTaken(f, seat, room.Inset(f.Gap, f.Gap/2))
}

// strength gives a seat's color, and how many pieces it has left.
func (l *layout) strength(seat int) string {
	if !l.ShowsScores() {
		return [...]string{red: "Red", white: "White"}[seat]
	}
	return fmt.Sprintf([...]string{red: "%d red", white: "%d white"}[seat], l.view.Count(seat))
}

// drawTaken lays out the pieces that a seat has taken. Those of the last move leave the board one by one, as they are jumped.
func (l *layout) drawTaken(f *ui.Frame, seat int, tray ui.Rect) {
	const (
		longest = "Took 12"
		apart   = 1.12 // widths of a piece
	)
	count := slice.Count(l.view.Taken, func(c checkers.Checker) bool { return c.Seat != seat })
	caption := ui.Label{Text: fmt.Sprintf("Took %d", count), Size: f.MinCap * 1.2, Bold: true, Ink: scene.OnFelt, OneLine: true}
	if width := ui.BoldWidth(longest, caption.Size); tray.W > 2*width {
		f.Label(tray.CutLeft(width+f.Stroke, f.Gap), caption)
	} else {
		f.Label(tray.CutTop(ui.Height(1, f.MinCap), 0), caption)
	}
	step := min(tray.H*apart, (tray.W-tray.H)/ui.MM(max(1, count-1)))
	place := tray.CutLeft(tray.H, 0)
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
