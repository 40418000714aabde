package picture

// A Point is a place in a drawing.
type Point struct{ X, Y float64 }

// A Path is closed contours. Those that run the same way add where they overlap, and one that runs the other way cuts a hole.
type Path []Segment

// A Segment begins a contour at Points[2], or continues one to there.
type Segment struct {
	Op     Op
	Points [3]Point
}

// An Op says how a segment gets to its end.
type Op uint8

// A Curve is a cubic Bézier, with Points[0] and Points[1] as its controls.
const (
	Move Op = iota
	Line
	Curve
)

func straight(op Op, x, y float64) Segment {
	return Segment{op, [3]Point{{x, y}, {x, y}, {x, y}}}
}

func curve(x1, y1, x2, y2, x, y float64) Segment {
	return Segment{Curve, [3]Point{{x1, y1}, {x2, y2}, {x, y}}}
}

// polygon joins x, y pairs.
func polygon(xy ...float64) Path {
	path := Path{straight(Move, xy[0], xy[1])}
	for i := 2; i < len(xy); i += 2 {
		path = append(path, straight(Line, xy[i], xy[i+1]))
	}
	return path
}

func box(x, y, w, h float64) Path { return polygon(x, y, x+w, y, x+w, y+h, x, y+h) }

// kappa places the controls of a curve that stands in for a quarter circle.
const kappa = 0.5522847498

func ellipse(x, y, rx, ry float64) Path {
	kx := kappa * rx
	ky := kappa * ry
	return Path{
		straight(Move, x, y-ry),
		curve(x+kx, y-ry, x+rx, y-ky, x+rx, y),
		curve(x+rx, y+ky, x+kx, y+ry, x, y+ry),
		curve(x-kx, y+ry, x-rx, y+ky, x-rx, y),
		curve(x-rx, y-ky, x-kx, y-ry, x, y-ry),
	}
}

func circle(x, y, radius float64) Path { return ellipse(x, y, radius, radius) }

func roundedBox(x, y, w, h, r float64) Path {
	right := x + w
	bottom := y + h
	k := r * (1 - kappa)
	return Path{
		straight(Move, x+r, y),
		straight(Line, right-r, y), curve(right-k, y, right, y+k, right, y+r),
		straight(Line, right, bottom-r), curve(right, bottom-k, right-k, bottom, right-r, bottom),
		straight(Line, x+r, bottom), curve(x+k, bottom, x, bottom-k, x, bottom-r),
		straight(Line, x, y+r), curve(x, y+k, x+k, y, x+r, y),
	}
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
