package picture

import (
	"strconv"

	"headtable/internal/piece"
)

func (p pen) blankTile() {
	p.fill(Walnut, roundedBox(0, 0, 1, CardHeight, 0.1))
	p.fill(IvoryEdge, roundedBox(0.025, 0.025, 0.95, CardHeight-0.05, 0.08))
	p.fill(IvoryShade, roundedBox(0.025, 0.025, 0.925, CardHeight-0.09, 0.08))
	p.fill(Ivory, roundedBox(0.025, 0.025, 0.89, CardHeight-0.14, 0.08))
}

// tile draws a rummy tile. The zero tile is the joker.
func (p pen) tile(tile piece.Tile) {
	p.blankTile()
	if tile == (piece.Tile{}) {
		p.put(0.48, 0.78, 0, 0.0098).jester()
		return
	}
	p.label(strconv.Itoa(tile.Number), 0.48, 0.42, CardIndex, Ivory)
	p.tileMark(tile)
}

// tileMark gives each color a shape of its own too, for those who cannot tell them apart.
func (p pen) tileMark(tile piece.Tile) {
	p = p.at(0.48, 0.98)
	switch tile.Color {
	case 'R':
		p.fill(Red, circle(0, 0, 0.23))
	case 'B':
		p.fill(Blue, box(-0.2, -0.2, 0.4, 0.4))
	case 'O':
		p.fill(Orange, polygon(0, -0.24, 0.27, 0.22, -0.27, 0.22))
	default:
		p.fill(Black, box(-0.25, -0.08, 0.5, 0.16), box(-0.08, -0.25, 0.16, 0.5))
	}
}
