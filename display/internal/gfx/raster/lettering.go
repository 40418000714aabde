package raster

import (
	"golang.org/x/image/font/sfnt"

	"headtable/internal/art/picture"
	"headtable/internal/text/typeset"
)

// lettering returns the outline of a label, which unlike text can be turned.
func lettering(label picture.Label) (path picture.Path) {
	em := label.Cap / typeset.CapHeight
	left := label.At.X - typeset.Bold.Width(label.Text)*em/2
	baseline := label.At.Y + label.Cap/2
	var last picture.Point
	for _, placed := range typeset.Bold.Glyphs(label.Text) {
		for _, segment := range placed.Outline() {
			var at [3]picture.Point
			for i, arg := range segment.Args {
				at[i].X = left + (placed.X+float64(arg.X)/typeset.OutlineUnits)*em
				at[i].Y = baseline + (placed.Y+float64(arg.Y)/typeset.OutlineUnits)*em
			}
			next := picture.Segment{Op: picture.Curve, Points: at}
			switch segment.Op {
			case sfnt.SegmentOpMoveTo:
				next = picture.Segment{Op: picture.Move, Points: [3]picture.Point{at[0], at[0], at[0]}}
			case sfnt.SegmentOpLineTo:
				next = picture.Segment{Op: picture.Line, Points: [3]picture.Point{at[0], at[0], at[0]}}
			case sfnt.SegmentOpQuadTo:
				next.Points = [3]picture.Point{twoThirds(last, at[0]), twoThirds(at[1], at[0]), at[1]}
			case sfnt.SegmentOpCubeTo:
			}
			path = append(path, next)
			last = next.Points[2]
		}
	}
	return path
}

// twoThirds places a control of the cubic curve that matches a quadratic one.
func twoThirds(end, control picture.Point) picture.Point {
	return picture.Point{X: (end.X + 2*control.X) / 3, Y: (end.Y + 2*control.Y) / 3}
}
