// Package diagram describes a picture of play: rows of cards, dice, tiles and words, or a few squares of a board.
// docs/lessons.md has its notation.
package diagram

import (
	"slices"
	"strings"

	"headtable/internal/piece"
)

// A Kind is how the cells are laid out.
type Kind string

// The kinds.
const (
	// Table sets pieces in rows, each row centered. Layout also lines them up in columns.
	Table  Kind = "table"
	Layout Kind = "layout"
	// Squares is a checkered board, Grid a ruled one, and Map has cells with no edges.
	Squares Kind = "squares"
	Grid    Kind = "grid"
	Map     Kind = "map"
)

// IsBoard reports whether every cell is a square of one size.
func (k Kind) IsBoard() bool { return k == Squares || k == Grid || k == Map }

// A Diagram never changes once it is made.
type Diagram struct {
	Kind   Kind
	Rows   [][]Cell
	Arrows [][2]Place
}

// A Place is a cell's row and column, from the top left.
type Place struct{ Row, Column int }

// A Cell is one thing in a diagram.
type Cell struct {
	Shape Shape
	// Piece goes with the shape of that name, Text with words and chessmen, and Count with a pit.
	Piece piece.Piece
	Text  string
	Count int
	// IsWhite is the side of a disc or chessman.
	IsWhite bool
	// IsLit singles it out.
	IsLit bool
}

// A Shape is what a cell shows.
type Shape int

// The shapes.
const (
	Nothing Shape = iota
	Piece
	// Upright is a domino that is turned a quarter, with its first end at the top.
	Upright
	Slot
	Gap
	Words
	Slip
	Speech
	Person
	Pointer
	Chip
	Spoon
	Disc
	King
	Chessman
	Ring
	Cross
	Block
	Dot
	Line
	Pit
)

// At returns the cell at a place.
func (d *Diagram) At(p Place) Cell { return d.Rows[p.Row][p.Column] }

// Places returns every cell's place, in reading order.
func (d *Diagram) Places() (places []Place) {
	for row, cells := range d.Rows {
		for column := range cells {
			places = append(places, Place{row, column})
		}
	}
	return places
}

// Pieces returns the cards, dice and tiles, in reading order.
func (d *Diagram) Pieces() (pieces []piece.Piece) {
	for _, place := range d.Places() {
		if piece := d.At(place).Piece; piece != nil {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

// Lighting returns the diagram with only those places lit.
func (d *Diagram) Lighting(places ...Place) *Diagram {
	lit := &Diagram{Kind: d.Kind, Arrows: d.Arrows}
	for row, cells := range d.Rows {
		cells = slices.Clone(cells)
		for column := range cells {
			cells[column].IsLit = slices.Contains(places, Place{row, column})
		}
		lit.Rows = append(lit.Rows, cells)
	}
	return lit
}

// String returns the diagram in words, a row at a time.
func (d *Diagram) String() string {
	var rows []string
	for row, cells := range d.Rows {
		var said []string
		for column := range cells {
			if place := (Place{row, column}); d.At(place).String() != "" {
				said = append(said, d.Name(place))
			}
		}
		if said != nil {
			rows = append(rows, strings.Join(said, ", "))
		}
	}
	for _, arrow := range d.Arrows {
		rows = append(rows, "a move from "+arrow[0].String()+" to "+arrow[1].String())
	}
	return strings.Join(rows, "; ")
}

// Name says what is at a place, and on a board where that is.
func (d *Diagram) Name(p Place) string {
	what := d.At(p).String()
	switch {
	case what == "":
		return "empty " + p.String()
	case !d.Kind.IsBoard():
		return what
	}
	return what + " at " + p.String()
}
