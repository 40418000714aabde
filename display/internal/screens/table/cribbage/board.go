package cribbage

import (
	"fmt"
	"slices"
	"time"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/text/words"
)

const (
	// longestBoard has the most holes that can be seen. A longer game goes around it again.
	longestBoard = 121
	pegTravel    = 400 * time.Millisecond
)

// pegSizes are the widths of the back peg and the front one, in the units of the board.
var pegSizes = [...]float64{1.2, 1.6}

// drawBoard cuts the peg board from the top of the room.
func (l *layout) drawBoard(f *ui.Frame, room *ui.Rect) {
	board := picture.CribbageBoard{Lanes: len(l.view.Pegs), Target: l.view.Score.Target}
	goesAround := board.Target == 0 || board.Target > longestBoard
	if goesAround {
		board.Target = longestBoard
	}
	unit := room.W / ui.MM(board.Drawing().W)
	r := room.CutTop(unit*ui.MM(board.Drawing().H), f.Gap)
	place := func(box picture.Box) ui.Rect {
		return ui.Rect{X: r.X + unit*ui.MM(box.X), Y: r.Y + unit*ui.MM(box.Y), W: unit * ui.MM(box.W), H: unit * ui.MM(box.H)}
	}
	f.Piece(ui.Piece{Drawing: board.Drawing(), Rect: r})
	for seat, pegs := range l.view.Pegs {
		l.drawNamePlate(f, place(board.Name(seat)), seat)
		// The front peg is drawn last, since pegs in neighboring holes overlap.
		for i, score := range slices.Sorted(slices.Values(pegs[:])) {
			id := fmt.Sprint("peg ", seat, slices.Index(pegs[:], score))
			if goesAround && score > 0 {
				score = (score-1)%(longestBoard-1) + 1
			}
			size := pegSizes[i]
			hole := board.Hole(seat, score)
			head := place(picture.Box{X: hole.X - size/2, Y: hole.Y - size/2, W: size, H: size})
			f.Piece(ui.Piece{ID: id, Drawing: picture.TablePeg(seat), Rect: head, Lasts: pegTravel})
		}
	}
}

func (l *layout) drawNamePlate(f *ui.Frame, r ui.Rect, seat int) {
	f.Fill(r, r.H/2, scene.Note)
	const longest = "Edith 121"
	r = r.Inset(f.Gap*(0.6+0.3*ui.MM(f.Class)), 0)
	size := max(f.MinCap, r.W*0.85/ui.BoldWidth(longest, 1))
	if l.ShowsScores() || l.IsYou(seat) {
		total := words.Number(l.view.Score.Totals[seat])
		f.Capitals(r.CutRight(ui.BoldWidth(total, size), f.Gap/2), total, size, scene.Body)
	}
	f.Label(r, ui.Label{Text: l.Name(seat), Size: size, Bold: true, OneLine: true})
}
