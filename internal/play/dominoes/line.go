package dominoes

import (
	"slices"

	"headtable/internal/piece"
)

// An End is one of the two ends of the line. It is also the verb of the move that lays a tile there.
type End string

// The ends.
const (
	Left  End = "left"
	Right End = "right"
)

// A Line is the tiles that have been laid, from left to right, each turned so that it matches its neighbors.
type Line struct {
	Tiles []piece.Domino
	// First is the place of the tile that was laid first.
	First int
}

// Open returns the number at one end. The line must have a tile.
func (l Line) Open(end End) int {
	if end == Left {
		return l.Tiles[0][0]
	}
	return l.Tiles[len(l.Tiles)-1][1]
}

func (l Line) ends() [2]int { return [2]int{l.Open(Left), l.Open(Right)} }

// With returns the line with one more tile, which must fit.
func (l Line) With(tile piece.Domino, end End) Line {
	if len(l.Tiles) == 0 {
		return Line{Tiles: []piece.Domino{tile}}
	}
	inner := l.Open(end)
	outer := Dots(tile) - inner
	if end == Left {
		return Line{slices.Concat([]piece.Domino{{outer, inner}}, l.Tiles), l.First + 1}
	}
	return Line{slices.Concat(l.Tiles, []piece.Domino{{inner, outer}}), l.First}
}

// Upright returns a tile as a hand holds it and a move names it, with its higher number first.
func Upright(tile piece.Domino) piece.Domino {
	return piece.Domino{max(tile[0], tile[1]), min(tile[0], tile[1])}
}

// IsDouble reports whether a tile's halves are alike.
func IsDouble(tile piece.Domino) bool { return tile[0] == tile[1] }

// Dots counts those on some tiles.
func Dots(tiles ...piece.Domino) (total int) {
	for _, tile := range tiles {
		total += tile[0] + tile[1]
	}
	return total
}

func has(tile piece.Domino, number int) bool { return tile[0] == number || tile[1] == number }

func fitsEither(tile piece.Domino, ends [2]int) bool { return has(tile, ends[0]) || has(tile, ends[1]) }

// set returns every tile up to a double.
func set(highest int) (tiles []piece.Domino) {
	for high := range highest + 1 {
		for low := range high + 1 {
			tiles = append(tiles, piece.Domino{high, low})
		}
	}
	return tiles
}

// highestDouble returns -1 for a hand that has none.
func highestDouble(hand []piece.Domino) int {
	best := -1
	for _, tile := range hand {
		if IsDouble(tile) {
			best = max(best, tile[0])
		}
	}
	return best
}
