package diagram

import (
	"fmt"

	"headtable/internal/text/words"
)

// String names a place by a letter for its column and a number for its row.
func (p Place) String() string { return fmt.Sprintf("%c%d", 'A'+p.Column, p.Row+1) }

var (
	shapeNames = map[Shape]string{
		Slot: "an empty place", Person: "a player", Chip: "a chip", Spoon: "a spoon", Ring: "a ring", Cross: "a cross", Block: "a filled square",
	}
	chessmen = map[string]string{"K": "king", "Q": "queen", "R": "rook", "B": "bishop", "N": "knight", "P": "pawn"}
)

// String says what the cell shows. It is empty for one that only decorates.
func (c Cell) String() string {
	side := "black "
	if c.IsWhite {
		side = "white "
	}
	switch c.Shape {
	case Piece, Upright:
		return c.Piece.String()
	case Words, Slip:
		return c.Text
	case Speech:
		return "“" + c.Text + "”"
	case Disc:
		return side + "piece"
	case King:
		return side + "king"
	case Chessman:
		return side + chessmen[c.Text]
	case Pit:
		return "a pit of " + words.Count(c.Count, "stone")
	default:
		return shapeNames[c.Shape]
	}
}
