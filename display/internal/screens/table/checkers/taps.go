package checkers

import (
	"fmt"
	"slices"

	"headtable/internal/play/checkers"
	"headtable/internal/slice"
)

func (l *layout) mustJump() bool { return len(l.paths) > 0 && l.paths[0].Jumps() > 0 }

// movers returns the squares of the pieces that have a move.
func (l *layout) movers() []checkers.Square {
	return slice.Distinct(slice.Map(l.paths, func(p checkers.Path) checkers.Square { return p[0] }))
}

func (l *layout) hinted() checkers.Path { return checkers.PathOf(l.Hint()) }

// picked returns the move so far. Until a piece is tapped, the hint's is picked, or the only one that can move.
func (l *layout) picked() checkers.Path {
	switch movers := l.movers(); {
	case l.tapped != nil:
		return l.tapped
	case l.hinted() != nil:
		return l.hinted()[:1]
	case len(movers) == 1:
		return movers
	}
	return nil
}

// open returns the moves that go on from what has been picked.
func (l *layout) open() []checkers.Path {
	picked := l.picked()
	return slice.Filter(l.paths, func(p checkers.Path) bool { return picked != nil && p.StartsWith(picked) })
}

// nextSquares returns where the picked piece can come down next.
func (l *layout) nextSquares() []checkers.Square {
	next := len(l.picked())
	return slice.Distinct(slice.Map(l.open(), func(p checkers.Path) checkers.Square { return p[next] }))
}

// landings returns every other square that it can come down on, next or later.
func (l *layout) landings() (squares []checkers.Square) {
	picked := l.picked()
	for _, path := range l.open() {
		squares = append(squares, path[len(picked):]...)
	}
	return slice.Filter(slice.Distinct(squares), func(s checkers.Square) bool { return s != picked.End() })
}

// reach returns how a move that has begun gets to a square: by its next step, or else by the only run of jumps that lands there.
func (l *layout) reach(begun checkers.Path, to checkers.Square) (ways []checkers.Path) {
	for _, path := range l.paths {
		if !path.StartsWith(begun) {
			continue
		}
		at := slices.Index(path[len(begun):], to)
		if at < 0 {
			continue
		}
		way := path[:len(begun)+at+1]
		if at == 0 {
			return []checkers.Path{way}
		}
		if !slices.ContainsFunc(ways, way.StartsWith) {
			ways = append(ways, way)
		}
	}
	return ways
}

// nextForHint returns the square to tap next for the hint, or 0 if none is showing.
func (l *layout) nextForHint() checkers.Square {
	hint := l.hinted()
	picked := l.picked()
	switch {
	case hint == nil:
		return 0
	case hint.StartsWith(picked):
		return hint[len(picked)]
	}
	return hint[0]
}

// tapPiece is given a piece with the square that it began the turn on. A second tap changes nothing, since a hand may shake.
func (l *layout) tapPiece(piece checkers.Checker) {
	switch {
	case !l.IsMyTurn():
		l.Refuse("It is not your turn just yet.")
	case piece.Seat != l.Seat():
		l.Refuse(l.whyNotTheirs(piece))
	case slices.Contains(l.movers(), piece.Square):
		if !l.tapped.StartsWith(checkers.Path{piece.Square}) {
			l.tapped = checkers.Path{piece.Square}
		}
		l.Picked(fmt.Sprintf("%s. %s", pieceName(piece, l.tapped.End()), l.readChoices()))
	case l.mustJump():
		l.tapped = nil
		l.Refuse("You have a jump, so you must take it.")
	default:
		l.tapped = nil
		l.Refuse("That piece is blocked. Try another.")
	}
}

func (l *layout) whyNotTheirs(piece checkers.Checker) string {
	isPrey := func(p checkers.Path) bool { return slices.Contains(p.Jumped(), piece.Square) }
	if slices.ContainsFunc(l.open(), isPrey) {
		return "To jump it, tap the gold arrow behind it."
	}
	return [...]string{red: "Your pieces are the red ones.", white: "Your pieces are the white ones."}[l.Seat()]
}

func (l *layout) tapSquare(square checkers.Square) {
	switch picked := l.picked(); {
	case !l.IsMyTurn():
		l.Refuse("It is not your turn just yet.")
	case picked == nil:
		l.Refuse("First tap the piece that you want to move.")
	default:
		l.goTo(picked, square)
	}
}

// goTo takes a move that has begun on to a square, and makes it if that is its end.
func (l *layout) goTo(begun checkers.Path, to checkers.Square) {
	ways := l.reach(begun, to)
	switch {
	case len(ways) > 1:
		l.tapped = begun
		l.Refuse("There are two ways there. Tap one jump at a time.")
	case len(ways) == 1 && !slices.Contains(l.view.Legal, ways[0].Move()):
		l.tapped = ways[0]
		l.Picked(fmt.Sprintf("Jump again. %s", l.readChoices()))
	case len(ways) == 1:
		l.Play(ways[0].Move())
	case to == begun[0]:
		l.tapped = begun[:1]
		l.Picked("The piece is back where it began.")
	case len(begun) > 1:
		l.Refuse("This piece must jump again. Tap a gold arrow.")
	default:
		l.Play(checkers.Path{begun[0], to}.Move()) // the rules say why not
	}
}
