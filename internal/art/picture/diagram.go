package picture

import (
	"cmp"
	"math"
	"slices"

	"headtable/internal/art/diagram"
	"headtable/internal/slice"
)

// A Box is part of a drawing.
type Box struct{ X, Y, W, H float64 }

// A Plan is a diagram as it is drawn, with where each of its cells is.
type Plan struct {
	*Drawing
	// Cells holds the room around each, which meets its neighbors'.
	Cells map[diagram.Place]Box
}

// SmallestLabel returns the height of a drawing's smallest words, which is infinite if it has none.
func (d *Drawing) SmallestLabel() float64 {
	smallest := cmp.Or(d.Rank, math.Inf(1))
	for _, label := range d.Labels {
		smallest = min(smallest, label.Cap)
	}
	return smallest
}

const (
	// cellGap leaves room for a lit cell's glow.
	cellGap = 0.2
	rim     = 0.12
)

// Diagram draws a diagram on its table or board.
func Diagram(d *diagram.Diagram) Plan {
	cells, w, h := arrange(d)
	p := newDrawing(w+2*rim, h+2*rim)
	p.plate(Wood, 0, 0, w+2*rim, h+2*rim, 0.2, 0.04)
	for place, b := range cells {
		cells[place] = Box{b.X + rim, b.Y + rim, b.W, b.H}
	}
	p.at(rim, rim).board(d)
	p.cells(d, cells)
	return Plan{p.drawing, cells}
}

// Emblem draws a diagram small and plain, to stand beside a name.
func Emblem(d *diagram.Diagram) *Drawing {
	if d.Kind.IsBoard() {
		return Diagram(d).Drawing
	}
	cells, w, h := arrange(d)
	p := newDrawing(w-cellGap, h-cellGap)
	p.at(-cellGap/2, -cellGap/2).cells(d.Lighting(), cells)
	return p.drawing
}

// arrange gives every cell its room.
func arrange(d *diagram.Diagram) (cells map[diagram.Place]Box, w, h float64) {
	cells = map[diagram.Place]Box{}
	widths := cellWidths(d)
	w = max(w, slice.Most(widths, slice.Total))
	for row, inRow := range d.Rows {
		height := 1.0
		if !d.Kind.IsBoard() {
			height = 0
			for _, cell := range inRow {
				_, cellHeight := cellSize(cell)
				height = max(height, cellHeight+cellGap)
			}
		}
		x := (w - slice.Total(widths[row])) / 2
		for column, width := range widths[row] {
			cells[diagram.Place{Row: row, Column: column}] = Box{x, h, width, height}
			x += width
		}
		h += height
	}
	return cells, w, h
}

func cellWidths(d *diagram.Diagram) (widths [][]float64) {
	widest := make([]float64, diagram.MostColumns)
	for _, row := range d.Rows {
		var inRow []float64
		for column, cell := range row {
			width, _ := cellSize(cell)
			width += cellGap
			if d.Kind.IsBoard() {
				width = 1
			}
			inRow = append(inRow, width)
			widest[column] = max(widest[column], width)
		}
		widths = append(widths, inRow)
	}
	if d.Kind == diagram.Layout {
		return slices.Repeat([][]float64{widest[:len(d.Rows[0])]}, len(d.Rows))
	}
	return widths
}

// board draws the squares of a diagram that has them.
func (p pen) board(d *diagram.Diagram) {
	for _, place := range d.Places() {
		x := float64(place.Column)
		y := float64(place.Row)
		switch {
		case d.Kind == diagram.Grid:
			p.plate(White, x-0.015, y-0.015, 1.03, 1.03, 0, 0.03)
		case d.Kind == diagram.Squares && (place.Row+place.Column)%2 == 1:
			p.fill(Felt, box(x, y, 1, 1))
		}
	}
}

func (p pen) cells(d *diagram.Diagram, cells map[diagram.Place]Box) {
	middle := func(place diagram.Place) Point {
		b := cells[place]
		return Point{b.X + b.W/2, b.Y + b.H/2}
	}
	for _, place := range d.Places() {
		cell := d.At(place)
		at := p.at(middle(place).X, middle(place).Y)
		if !d.Kind.IsBoard() {
			at.onTable(cell)
			continue
		}
		if cell.IsLit {
			at.plate(Orange, -0.5, -0.5, 1, 1, 0.08, 0.05)
		}
		at.joins(d, place)
		at.onBoard(cell)
	}
	for _, arrow := range d.Arrows {
		p.move(middle(arrow[0]), middle(arrow[1]))
	}
}

// joins draws a map's lines up to the point or disc that they lead to.
func (p pen) joins(d *diagram.Diagram, place diagram.Place) {
	if shape := d.At(place).Shape; d.Kind != diagram.Map || shape == diagram.Line || shape == diagram.Nothing || shape == diagram.Words {
		return
	}
	for _, way := range []struct {
		down, across int
		line         string
	}{{0, -1, "-"}, {0, 1, "-"}, {-1, 0, "|"}, {1, 0, "|"}} {
		next := diagram.Place{Row: place.Row + way.down, Column: place.Column + way.across}
		if slices.Contains(d.Places(), next) && d.At(next).Shape == diagram.Line && d.At(next).Text == way.line {
			p.fill(Black, stroke(lineWidth, 0, 0, 0.5*float64(way.across), 0.5*float64(way.down)))
		}
	}
}

// move draws an arrow between two cells, clear of what is in the first.
func (p pen) move(from, to Point) {
	const (
		start = 0.3
		head  = 0.36
	)
	length := math.Hypot(to.X-from.X, to.Y-from.Y) - 0.1
	p = p.at(from.X, from.Y).turned(math.Atan2(to.Y-from.Y, to.X-from.X) * 180 / math.Pi)
	shape := []float64{start, -0.06, length - head, -0.06, length - head, -0.2, length, 0, length - head, 0.2, length - head, 0.06, start, 0.06}
	p.fill(White, outline(0.09, shape...))
	p.fill(Red, polygon(shape...))
}
