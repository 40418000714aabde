package picture

// A window is the corners of a convex shape, clockwise.
type window []Point

// clip returns the part of a path that is inside the window. A contour that needs no cutting keeps its curves.
func (w window) clip(path Path) (inside Path) {
	for _, contour := range path.contours() {
		if w.holds(contour) {
			inside = append(inside, contour...)
			continue
		}
		points := contour.points()
		for i, from := range w {
			points = keepRightOf(from, w[(i+1)%len(w)], points)
		}
		inside = append(inside, joined(points)...)
	}
	return inside
}

func (w window) holds(contour Path) bool {
	for i, from := range w {
		to := w[(i+1)%len(w)]
		for _, segment := range contour {
			for _, q := range segment.Points {
				if rightOf(from, to, q) < 0 {
					return false
				}
			}
		}
	}
	return true
}

// rightOf grows with how far q is to the right of the line from a to b. It is negative on the left.
func rightOf(a, b, q Point) float64 { return (b.X-a.X)*(q.Y-a.Y) - (b.Y-a.Y)*(q.X-a.X) }

// keepRightOf cuts a polygon along the line from a to b.
func keepRightOf(a, b Point, points []Point) (kept []Point) {
	for i, from := range points {
		to := points[(i+1)%len(points)]
		here := rightOf(a, b, from)
		there := rightOf(a, b, to)
		if here >= 0 {
			kept = append(kept, from)
		}
		if (here >= 0) != (there >= 0) {
			kept = append(kept, between(from, to, here/(here-there)))
		}
	}
	return kept
}
