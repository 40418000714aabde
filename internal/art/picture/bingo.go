package picture

import (
	"sync"

	"headtable/internal/event/bingo"
)

// patterns keeps each drawing, so that the painter sees the same one in every frame.
var patterns sync.Map

// Pattern returns a Bingo card with some of its squares covered.
func Pattern(covered bingo.Squares) *Drawing {
	if known, isKnown := patterns.Load(covered); isKnown {
		return known.(*Drawing)
	}
	const edge = 0.06
	p := newDrawing(bingo.Side+2*edge, bingo.Side+2*edge)
	p.fill(Black, box(0, 0, p.drawing.W, p.drawing.H))
	for row := range bingo.Side {
		for column := range bingo.Side {
			square := p.at(edge+float64(column), edge+float64(row))
			square.fill(White, box(edge/2, edge/2, 1-edge, 1-edge))
			if covered.Has(row, column) {
				square.fill(Red, circle(0.5, 0.5, 0.39))
			}
		}
	}
	patterns.Store(covered, p.drawing)
	return p.drawing
}
