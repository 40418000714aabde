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
func (path Path) mapped(change func(Point) Point) Path {
	path = slices.Clone(path)
	for i := range path {
		for j, point := range path[i].Points {
			path[i].Points[j] = change(point)
		}
	}
	return path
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
	for _, segment := range path {
		if segment.Op == Move {
			contours = append(contours, nil)
		}
		last := len(contours) - 1
		contours[last] = append(contours[last], segment)
	}
	return contours
}

// reversed returns the path run backward, which cuts a hole in a path around it.
func (path Path) reversed() (back Path) {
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
	const steps = 10
	for i, segment := range path {
		for step := 1; segment.Op == Curve && step < steps; step++ {
			points = append(points, segment.along(path[i-1].end(), float64(step)/steps))
		}
		points = append(points, segment.end())
	}
	return slices.Compact(points)
}

// along returns the point that is part of the way along a curve.
func (s Segment) along(from Point, part float64) Point {
	a := between(from, s.Points[0], part)
	b := between(s.Points[0], s.Points[1], part)
	c := between(s.Points[1], s.Points[2], part)
	return between(between(a, b, part), between(b, c, part), part)
}

func (path Path) bounds() Box {
	least := Point{math.Inf(1), math.Inf(1)}
	most := Point{math.Inf(-1), math.Inf(-1)}
	for _, q := range path.points() {
		least = Point{min(least.X, q.X), min(least.Y, q.Y)}
		most = Point{max(most.X, q.X), max(most.Y, q.Y)}
	}
	return Box{least.X, least.Y, most.X - least.X, most.Y - least.Y}
}

// stroked returns a line that follows the path, with round ends and corners.
func (path Path) stroked(width float64) (line Path) {
	for _, contour := range path.contours() {
		line = append(line, ribbon(contour.points(), width/2)...)
	}
	return line
}

// edged is [Path.stroked] for a path whose contours are to be closed.
func (path Path) edged(width float64) (line Path) {
	for _, contour := range path.contours() {
		line = append(line, ribbon(slices.Compact(append(contour.points(), contour[0].end())), width/2)...)
	}
	return line
}

// ribbon goes out along one side of a line and back along the other, with a dot at each end and sharp corner.
func ribbon(points []Point, reach float64) Path {
	// sharpTurn is in radians. A gentler turn leaves no notch that can be seen.
	const sharpTurn = 0.45
	var out, back []float64
	var dots Path
	heading := 0.0
	for i, to := range points[1:] {
		from := points[i]
		angle := math.Atan2(to.Y-from.Y, to.X-from.X)
		if i == 0 || math.Cos(angle-heading) < math.Cos(sharpTurn) {
			dots = append(dots, circle(from.X, from.Y, reach)...)
		}
		heading = angle
		x := reach * math.Sin(angle)
		y := -reach * math.Cos(angle)
		out = append(out, from.X+x, from.Y+y, to.X+x, to.Y+y)
		back = append(back, from.Y-y, from.X-x, to.Y-y, to.X-x)
	}
	slices.Reverse(back)
	last := points[len(points)-1]
	return slices.Concat(polygon(append(out, back...)...), dots, circle(last.X, last.Y, reach))
}

// ring is a circle's outline.
func ring(x, y, radius, width float64) Path {
	return append(circle(x, y, radius+width/2), circle(x, y, radius-width/2).reversed()...)
}

// frame is a rounded box's outline, drawn inside the box.
func frame(x, y, w, h, radius, width float64) Path {
	inside := roundedBox(x+width, y+width, w-2*width, h-2*width, max(0, radius-width))
	return append(roundedBox(x, y, w, h, radius), inside.reversed()...)
}

// clipped returns the part of a path that is inside a convex window, which must run clockwise.
func (path Path) clipped(window Path) (inside Path) {
	corners := window.points()
	for _, contour := range path.contours() {
		points := contour.points()
		for i, from := range corners {
			points = keepRightOf(from, corners[(i+1)%len(corners)], points)
		}
		op := Move
		for _, q := range points {
			inside = append(inside, straight(op, q.X, q.Y))
			op = Line
		}
	}
	return inside
}

// keepRightOf cuts a polygon along the line from a to b.
func keepRightOf(a, b Point, points []Point) (kept []Point) {
	depth := func(q Point) float64 { return (b.X-a.X)*(q.Y-a.Y) - (b.Y-a.Y)*(q.X-a.X) }
	for i, from := range points {
		to := points[(i+1)%len(points)]
		isKept := depth(from) >= 0
		if isKept {
			kept = append(kept, from)
		}
		if isKept != (depth(to) >= 0) {
			kept = append(kept, between(from, to, depth(from)/(depth(from)-depth(to))))
		}
	}
	return kept
}
