package picture

import "math"

// A Point is a place in a drawing.
type Point struct{ X, Y float64 }

// A Path is closed contours. All run clockwise, so that where they overlap they add.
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

// stroke is a line through x, y pairs, with round ends and corners.
func stroke(width float64, xy ...float64) Path {
	path := circle(xy[0], xy[1], width/2)
	for i := 2; i < len(xy); i += 2 {
		x0 := xy[i-2]
		y0 := xy[i-1]
		x1 := xy[i]
		y1 := xy[i+1]
		scale := width / 2 / math.Hypot(x1-x0, y1-y0)
		nx := (y1 - y0) * scale
		ny := (x0 - x1) * scale
		path = append(path, polygon(x0+nx, y0+ny, x1+nx, y1+ny, x1-nx, y1-ny, x0-nx, y0-ny)...)
		path = append(path, circle(x1, y1, width/2)...)
	}
	return path
}

// outline is a line around the polygon of x, y pairs.
func outline(width float64, xy ...float64) Path {
	return stroke(width, append(xy[:len(xy):len(xy)], xy[0], xy[1])...)
}
