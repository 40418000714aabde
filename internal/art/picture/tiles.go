package picture

import (
	"strconv"

	"headtable/internal/piece"
)

// joker draws a jester on a card.
func (p pen) joker() {
	p.plate(White, 0, 0, 1, CardHeight, 0.12, 0.04)
	p.fill(Black, circle(0.5, 0.92, 0.29))
	p.fill(White, circle(0.5, 0.92, 0.25))
	p.fill(Black, circle(0.41, 0.89, 0.035), circle(0.59, 0.89, 0.035), stroke(0.04, 0.38, 1.01, 0.45, 1.07, 0.55, 1.07, 0.62, 1.01))
	p.fill(Red, polygon(0.24, 0.8, 0.24, 0.58, 0.13, 0.52, 0.26, 0.42, 0.4, 0.56, 0.5, 0.24, 0.6, 0.56, 0.74, 0.42, 0.87, 0.52, 0.76, 0.58, 0.76, 0.8))
	p.fill(Black, circle(0.13, 0.56, 0.06), circle(0.5, 0.21, 0.06), circle(0.87, 0.56, 0.06))
}

// tile draws a rummy tile. Each color has a shape of its own too, for those who cannot tell them apart.
func (p pen) tile(tile piece.Tile) {
	if tile == (piece.Tile{}) {
		p.joker()
		return
	}
	p.plate(White, 0, 0, 1, CardHeight, 0.06, 0.07)
	p.label(strconv.Itoa(tile.Number), 0.5, 0.42, CardIndex, Black, White)
	switch tile.Color {
	case 'R':
		p.fill(Red, circle(0.5, 1, 0.24))
	case 'B':
		p.fill(Blue, box(0.28, 0.78, 0.44, 0.44))
	case 'O':
		p.fill(Orange, polygon(0.5, 0.76, 0.77, 1.22, 0.23, 1.22))
	default:
		p.fill(Black, box(0.23, 0.92, 0.54, 0.16), box(0.42, 0.73, 0.16, 0.54))
	}
}
