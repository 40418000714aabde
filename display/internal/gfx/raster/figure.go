package raster

import (
	"image"
	"image/draw"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/internal/art/picture"
	"headtable/internal/text/typeset"
)

func (p *Painter) figure(dst *image.RGBA, item *scene.Item, theme scene.Theme) {
	unit := item.Rect.W / scene.MM(item.Drawing.W)
	toPixels := func(point picture.Point) picture.Point {
		x := float64(item.Rect.X) + point.X*float64(unit)
		y := float64(item.Rect.Y) + point.Y*float64(unit)
		return picture.Point{X: x * p.sx, Y: y * p.sy}
	}
	for _, shape := range item.Drawing.Shapes {
		if mask := p.cover(p.place(shape, toPixels), dst.Rect); mask != nil {
			stamp(dst, mask, image.Point{}, theme.Tone(shape.Tone, item.Ink))
		}
	}
	for _, label := range item.Drawing.Labels {
		height := scene.MM(label.Cap) * unit
		start := scene.Point{
			X: item.Rect.X + scene.MM(label.At.X)*unit - scene.MM(typeset.Bold.Width(label.Text))*scene.Em(height)/2,
			Y: item.Rect.Y + scene.MM(label.At.Y)*unit + height/2,
		}
		p.text(dst, label.Text, typeset.Bold, start, height, theme.Tone(label.Tone, item.Ink))
	}
}

// The rasterizer's fixed-point sums drift along a long slanted edge, so that a part painted later would not line up.
// It turns to floating point for an area of exactWidth. Both are in pixels.
const (
	longEdge   = 320
	exactWidth = 513
)

// place returns the shape's outline in pixels. It is valid until the next call.
func (p *Painter) place(shape picture.Shape, toPixels func(picture.Point) picture.Point) picture.Path {
	p.placed = p.placed[:0]
	for _, segment := range shape.Path {
		for i, point := range segment.Points {
			segment.Points[i] = toPixels(shape.Place(point))
		}
		p.placed = append(p.placed, segment)
	}
	return p.placed
}

// cover returns how much of each pixel within clip the path covers, or nil for
// none. The mask is valid until the next call.
func (p *Painter) cover(path picture.Path, clip image.Rectangle) *image.Alpha {
	least, most := path.Reach()
	area := image.Rect(int(least.X)-1, int(least.Y)-1, int(most.X)+2, int(most.Y)+2)
	if !area.Overlaps(clip) {
		return nil
	}
	if area.Dy() > longEdge {
		area.Max.X = max(area.Max.X, area.Min.X+exactWidth)
	}
	// Only rows are clipped: the rasteriser carries coverage along each from its start.
	area.Min.Y = max(area.Min.Y, clip.Min.Y)
	area.Max.Y = min(area.Max.Y, clip.Max.Y)
	p.outline.Reset(area.Dx(), area.Dy())
	for _, segment := range path {
		var x, y [3]float32
		for i, point := range segment.Points {
			x[i] = float32(point.X - float64(area.Min.X))
			y[i] = float32(point.Y - float64(area.Min.Y))
		}
		switch segment.Op {
		case picture.Move:
			p.outline.ClosePath()
			p.outline.MoveTo(x[2], y[2])
		case picture.Line:
			p.outline.LineTo(x[2], y[2])
		case picture.Curve:
			p.outline.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	p.outline.ClosePath()
	size := area.Dx() * area.Dy()
	p.mask = slices.Grow(p.mask[:0], size)[:size]
	mask := &image.Alpha{Pix: p.mask, Stride: area.Dx(), Rect: area}
	p.outline.DrawOp = draw.Src
	p.outline.Draw(mask, area, image.Opaque, image.Point{})
	return mask
}
