package picture

import (
	"math"
	"slices"
)

// between returns the point that is part of the way from a to b.
func between(a, b Point, part float64) Point {
	return Point{a.X + (b.X-a.X)*part, a.Y + (b.Y-a.Y)*part}
}

func (s Segment) end() Point { return s.Points[2] }

func (path Path) end() Point { return path[len(path)-1].end() }

// mapped returns a copy of the path with every point changed.
func (path Path) mapped(to func(Point) Point) Path {
	path = slices.Clone(path)
	path.change(to)
	return path
}

// change is [Path.mapped] in place.
func (path Path) change(to func(Point) Point) {
	for i := range path {
		points := &path[i].Points
		for j := range points {
			points[j] = to(points[j])
		}
	}
}

func (path Path) moved(x, y float64) Path {
	return path.mapped(func(q Point) Point { return Point{q.X + x, q.Y + y} })
}

func (path Path) stretched(x, y float64) Path {
	return path.mapped(func(q Point) Point { return Point{q.X * x, q.Y * y} })
}

// paired returns the path and its reflection in x = 0.
func (path Path) paired() Path { return slices.Concat(path, path.stretched(-1, 1).reversed()) }

// contours splits a path at each move.
func (path Path) contours() (contours []Path) {
	start := 0
	for end := 1; end <= len(path); end++ {
		if end == len(path) || path[end].Op == Move {
			contours = append(contours, slices.Clip(path[start:end]))
			start = end
		}
	}
	return contours
}

// reversed returns the path run backward, which cuts a hole in a path around it.
func (path Path) reversed() Path {
	back := make(Path, 0, len(path))
	for _, contour := range path.contours() {
		back = append(back, straight(Move, contour.end().X, contour.end().Y))
		for i := len(contour) - 1; i > 0; i-- {
			segment := contour[i]
			to := contour[i-1].end()
			if segment.Op == Line {
				back = append(back, straight(Line, to.X, to.Y))
			} else {
				back = append(back, Segment{Curve, [3]Point{segment.Points[1], segment.Points[0], to}})
			}
		}
	}
	return back
}

// points returns places along one contour, close enough together to be joined by straight lines.
func (path Path) points() (points []Point) {
	for i, segment := range path {
		if segment.Op == Curve {
			from := path[i-1].end()
			steps := segment.steps(from)
			for step := 1.0; step < steps; step++ {
				points = append(points, segment.along(from, step/steps))
			}
		}
		points = append(points, segment.end())
	}
	return slices.Compact(points)
}

// steps returns how many straight lines can stand in for a curve. The more it bends, the more it needs.
func (s Segment) steps(from Point) float64 {
	const (
		perRadian = 4.5
		fewest    = 4
	)
	bending := turn(from, s.Points[0], s.Points[1]) + turn(s.Points[0], s.Points[1], s.Points[2])
	return max(fewest, math.Ceil(bending*perRadian))
}

// heading is the direction from a to b, in radians.
func heading(a, b Point) float64 { return math.Atan2(b.Y-a.Y, b.X-a.X) }

// turn returns how far the way from a to c turns at b, to either side, in radians.
func turn(a, b, c Point) float64 {
	return math.Abs(math.Remainder(heading(b, c)-heading(a, b), 2*math.Pi))
}

// along returns the point that is part of the way along a curve.
func (s Segment) along(from Point, part float64) Point {
	a := between(from, s.Points[0], part)
	b := between(s.Points[0], s.Points[1], part)
	c := between(s.Points[1], s.Points[2], part)
	return between(between(a, b, part), between(b, c, part), part)
}

func (path Path) bounds() Box {
	reach := noExtent()
	reach.include(path.points())
	return reach.box()
}

// An extent is the box around all the points so far.
type extent struct{ least, most Point }

func noExtent() extent {
	return extent{least: Point{math.Inf(1), math.Inf(1)}, most: Point{math.Inf(-1), math.Inf(-1)}}
}

func (e *extent) include(points []Point) {
	for _, q := range points {
		e.least = Point{min(e.least.X, q.X), min(e.least.Y, q.Y)}
		e.most = Point{max(e.most.X, q.X), max(e.most.Y, q.Y)}
	}
}

func (e *extent) has(q Point) bool {
	return e.least.X <= q.X && q.X <= e.most.X && e.least.Y <= q.Y && q.Y <= e.most.Y
}

func (e *extent) box() Box {
	return Box{e.least.X, e.least.Y, e.most.X - e.least.X, e.most.Y - e.least.Y}
}

// Reach returns the top left and bottom right of a box around the path and its controls.
// It is looser than [Path.bounds], and far quicker.
func (path Path) Reach() (least, most Point) {
	reach := noExtent()
	for i := range path {
		reach.include(path[i].Points[:])
	}
	return reach.least, reach.most
}

// outerCorners returns all four of the box that [Path.Reach] gives.
func (path Path) outerCorners() [4]Point {
	least, most := path.Reach()
	return [4]Point{least, {most.X, least.Y}, most, {least.X, most.Y}}
}
