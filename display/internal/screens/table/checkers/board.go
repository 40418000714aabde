package checkers

import (
	"fmt"
	"math"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/art/picture"
	"headtable/internal/play"
	"headtable/internal/play/checkers"
	"headtable/internal/slice"
)

// The seats.
const (
	red = iota
	white
)

// The sizes of what lies on a square, as shares of it.
const (
	pieceSize   = 0.92
	landingSize = 0.86
	haloSize    = 1.22
	// laterSize is for a landing that comes after the next.
	laterSize = 0.56
	lossSize  = 0.7
)

// The order in which buttons step through the squares, the most useful first.
const (
	pickedOrder = iota + 1
	landingOrder
	moverOrder
	otherOrder
)

// A grid is the 64 squares.
type grid ui.Rect

func (g grid) place(s checkers.Square) ui.Rect {
	side := g.W / checkers.Side
	return ui.Rect{X: g.X + side*ui.MM(s.Column()), Y: g.Y + side*ui.MM(checkers.Side-1-s.Row()), W: side, H: side}
}

// within returns the middle of a square, at a share of its size.
func (g grid) within(s checkers.Square, share ui.MM) ui.Rect {
	r := g.place(s)
	return r.Middle(r.W*share, r.H*share)
}

func (l *layout) Draw(f *ui.Frame, room ui.Rect) {
	board := picture.CheckerBoard()
	f.Piece(ui.Piece{Drawing: board, Rect: room})
	rim := room.W * picture.CheckerRim / ui.MM(board.W)
	g := grid(room.Inset(rim, rim))

	standing := l.standing()
	landings := l.landings()
	for square := range checkers.AllSquares() {
		if _, isTaken := standing[square]; isTaken {
			f.Piece(g.tile(square))
		} else if !slices.Contains(landings, square) {
			l.drawEmpty(f, g, square)
		}
	}
	for _, square := range landings {
		l.drawLanding(f, g, square)
	}
	if picked := l.picked(); picked != nil {
		f.Piece(ui.Piece{Drawing: picture.CheckerHalo(), Rect: g.within(picked.End(), haloSize)})
	}
	for square := range checkers.AllSquares() {
		if piece, isTaken := standing[square]; isTaken {
			l.drawPiece(f, g, piece, square)
		}
	}
	if l.Turn() == play.House {
		card := felt.Panel(f, room.Middle(room.W*0.6, f.Bar+4*f.Gap))
		f.Button(card.Middle(card.W, f.Bar), f.Prominent(), l.GoOn("Next game"))
	}
}

// standing returns the pieces by where they are shown. One that is partway through its jumps is where it last came down.
func (l *layout) standing() map[checkers.Square]checkers.Checker {
	standing := map[checkers.Square]checkers.Checker{}
	for _, piece := range l.view.Standing {
		square := piece.Square
		if l.tapped != nil && l.tapped[0] == square {
			square = l.tapped.End()
		}
		standing[square] = piece
	}
	return standing
}

// trail returns the move to mark: the jumps that are being made, or else the last move.
func (l *layout) trail() checkers.Path {
	if len(l.tapped) > 1 {
		return l.tapped
	}
	return l.view.Last
}

func (g grid) tile(square checkers.Square) ui.Piece {
	return ui.Piece{Drawing: picture.CheckerSquare(), Rect: g.place(square)}
}

func (l *layout) handle(g grid, square checkers.Square, order int, do func()) ui.Handle {
	if l.view.Ending != "" {
		return ui.Handle{}
	}
	h := ui.Handle{Target: scene.Target{Rect: g.place(square), Allowance: scene.Square, Order: order}, Do: do}
	if square == l.nextForHint() {
		h.Target.Key = input.KeyEnter
	}
	return h
}

func (l *layout) drawEmpty(f *ui.Frame, g grid, square checkers.Square) {
	tile := g.tile(square)
	tile.Words = fmt.Sprintf("Empty, %s", placeName(square))
	f.Handle(l.handle(g, square, otherOrder, func() { l.tapSquare(square) }), tile)

	trail := l.trail()
	mark := ui.Piece{Rect: g.within(square, lossSize)}
	if at := slices.Index(trail, square); 0 <= at && at < len(trail)-1 {
		mark.Drawing = picture.CheckerTrail()
		mark.Rect = tile.Rect
		f.Piece(mark)
	} else if slices.Contains(trail.Jumped(), square) {
		mark.Drawing = picture.CheckerLoss()
		f.Piece(mark)
	}
}

// bearing returns the direction from one square to another, in degrees clockwise from straight up.
func bearing(from, to checkers.Square) float64 {
	return math.Atan2(float64(to.Column()-from.Column()), float64(to.Row()-from.Row())) * 180 / math.Pi
}

// bearingTo returns the direction in which the picked piece would come to a landing.
func (l *layout) bearingTo(landing checkers.Square) float64 {
	for _, path := range l.open() {
		ahead := path[len(l.picked())-1:]
		if at := slices.Index(ahead[1:], landing); at >= 0 {
			return bearing(ahead[at], landing)
		}
	}
	return 0
}

// drawLanding marks a square that the picked piece can get to.
func (l *layout) drawLanding(f *ui.Frame, g grid, square checkers.Square) {
	format := "Move to %s"
	if l.mustJump() {
		format = "Jump to %s"
	}
	tile := g.tile(square)
	tile.Words = fmt.Sprintf(format, placeName(square))
	tile.IsLit = square == l.nextForHint()
	mark := ui.Piece{Drawing: picture.CheckerLanding(), Rect: g.within(square, laterSize), Angle: l.bearingTo(square)}
	if slices.Contains(l.nextSquares(), square) {
		mark.Rect = g.within(square, landingSize)
	}
	h := l.handle(g, square, landingOrder, func() { l.tapSquare(square) })
	h.Target.Label = tile.Words
	f.Handle(h, tile, mark)
}

func checkerPiece(piece checkers.Checker, r ui.Rect) ui.Piece {
	return ui.Piece{ID: fmt.Sprint("checker ", piece.ID), Drawing: picture.Checker(piece.Seat == red, piece.IsKing), Rect: r}
}

func (l *layout) drawPiece(f *ui.Frame, g grid, piece checkers.Checker, square checkers.Square) {
	picked := l.picked()
	isPicked := picked != nil && picked.End() == square
	canMove := slices.Contains(l.movers(), piece.Square)

	shown := checkerPiece(piece, g.within(square, pieceSize))
	shown.Words = pieceName(piece, square)
	shown.IsLit = square == l.nextForHint() || picked == nil && canMove && l.mustJump()
	if trail := l.trail(); trail.Jumps() > 0 && trail.End() == square {
		shown.Route = &scene.Route{Stops: slice.Map(trail, func(s checkers.Square) scene.Point { return g.place(s).Center() })}
	}

	order := otherOrder
	switch {
	case isPicked:
		order = pickedOrder
	case canMove:
		order = moverOrder
	}
	h := l.handle(g, square, order, func() { l.tapPiece(piece) })
	if l.IsMyTurn() && piece.Seat == l.Seat() {
		h.Drops = l.drops(g, piece, square)
	}
	f.Handle(h, shown)
	if slices.Contains(l.tapped.Jumped(), square) {
		f.Piece(ui.Piece{Drawing: picture.CheckerLoss(), Rect: g.within(square, lossSize)})
	}
}

// drops lets a piece be dragged to any dark square, so that a wrong one is explained. Let go where it was, it is only picked.
func (l *layout) drops(g grid, piece checkers.Checker, at checkers.Square) (drops []ui.Drop) {
	begun := checkers.Path{piece.Square}
	if at != piece.Square {
		begun = l.tapped
	}
	for square := range checkers.AllSquares() {
		drop := ui.Drop{Rect: g.place(square), Do: func() { l.goTo(begun, square) }}
		if square == at {
			drop.Do = func() { l.tapPiece(piece) }
		}
		drops = append(drops, drop)
	}
	return drops
}
