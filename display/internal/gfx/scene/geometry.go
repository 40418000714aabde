package scene

import "math"

// MM is a length in millimeters on the panel.
type MM float64

// A Point is a place on the panel, from its top left corner.
type Point struct{ X, Y MM }

// A Rect is an upright box.
type Rect struct{ X, Y, W, H MM }

// Right returns the x of the right edge.
func (r Rect) Right() MM { return r.X + r.W }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() MM { return r.Y + r.H }

// Center returns the middle of r.
func (r Rect) Center() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Inset returns r with x taken off each side and y off the top and bottom.
func (r Rect) Inset(x, y MM) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// Middle returns a box of that size in the middle of r.
func (r Rect) Middle(w, h MM) Rect { return r.Inset((r.W-w)/2, (r.H-h)/2) }

// Distance returns how far p is from r; 0 if it is inside.
func (r Rect) Distance(p Point) MM {
	dx := max(r.X-p.X, 0, p.X-r.Right())
	dy := max(r.Y-p.Y, 0, p.Y-r.Bottom())
	return MM(math.Hypot(float64(dx), float64(dy)))
}

// CutTop takes h off the top of r and returns it. It then takes off gap too.
func (r *Rect) CutTop(h, gap MM) Rect {
	cut := Rect{r.X, r.Y, r.W, h}
	r.Y += h + gap
	r.H -= h + gap
	return cut
}

// CutBottom is [Rect.CutTop] for the bottom.
func (r *Rect) CutBottom(h, gap MM) Rect {
	cut := Rect{r.X, r.Bottom() - h, r.W, h}
	r.H -= h + gap
	return cut
}

// CutLeft is [Rect.CutTop] for the left side.
func (r *Rect) CutLeft(w, gap MM) Rect {
	cut := Rect{r.X, r.Y, w, r.H}
	r.X += w + gap
	r.W -= w + gap
	return cut
}

// CutRight is [Rect.CutTop] for the right side.
func (r *Rect) CutRight(w, gap MM) Rect {
	cut := Rect{r.Right() - w, r.Y, w, r.H}
	r.W -= w + gap
	return cut
}

// Grid divides r into equal cells, row by row.
func (r Rect) Grid(columns, rows int, gap MM) []Rect {
	w := (r.W + gap) / MM(columns)
	h := (r.H + gap) / MM(rows)
	cells := make([]Rect, columns*rows)
	for i := range cells {
		cells[i] = Rect{r.X + w*MM(i%columns), r.Y + h*MM(i/columns), w - gap, h - gap}
	}
	return cells
}

// Through returns the box from r's top left corner to last's bottom right one.
func (r Rect) Through(last Rect) Rect { return Rect{r.X, r.Y, last.Right() - r.X, last.Bottom() - r.Y} }

// Union returns the smallest box that holds both.
func (r Rect) Union(other Rect) Rect {
	x := min(r.X, other.X)
	y := min(r.Y, other.Y)
	return Rect{x, y, max(r.Right(), other.Right()) - x, max(r.Bottom(), other.Bottom()) - y}
}

// CenteredOn returns r moved so that its middle is at p.
func (r Rect) CenteredOn(p Point) Rect { return Rect{p.X - r.W/2, p.Y - r.H/2, r.W, r.H} }

// Overlaps reports whether two boxes share more than an edge.
func (r Rect) Overlaps(other Rect) bool {
	return r.X < other.Right() && other.X < r.Right() && r.Y < other.Bottom() && other.Y < r.Bottom()
}

// Distance returns how far apart two places are.
func (p Point) Distance(other Point) MM {
	return MM(math.Hypot(float64(p.X-other.X), float64(p.Y-other.Y)))
}
