package raster

import (
	"encoding/binary"
	"image"
	"image/color"
	"math"

	"headtable/display/internal/gfx/scene"
)

// fill, blend and stamp assume opaque colors, which image/draw cannot.

func fill(dst *image.RGBA, area image.Rectangle, c color.RGBA) {
	area = area.Intersect(dst.Rect)
	if area.Empty() {
		return
	}
	first := dst.Pix[dst.PixOffset(area.Min.X, area.Min.Y):][:4*area.Dx()]
	for done := copy(first, []uint8{c.R, c.G, c.B, c.A}); done < len(first); done *= 2 {
		copy(first[done:], first[:done])
	}
	for y := area.Min.Y + 1; y < area.Max.Y; y++ {
		copy(dst.Pix[dst.PixOffset(area.Min.X, y):], first)
	}
}

func blend(pixel []uint8, c color.RGBA, cover uint8) {
	_ = pixel[3]
	over := uint32(cover)
	under := 255 - uint32(cover)
	pixel[0] = uint8((uint32(c.R)*over + uint32(pixel[0])*under + 127) / 255)
	pixel[1] = uint8((uint32(c.G)*over + uint32(pixel[1])*under + 127) / 255)
	pixel[2] = uint8((uint32(c.B)*over + uint32(pixel[2])*under + 127) / 255)
	pixel[3] = uint8((255*over + uint32(pixel[3])*under + 127) / 255)
}

// stamp paints c through mask, moved by offset.
func stamp(dst *image.RGBA, mask *image.Alpha, offset image.Point, c color.RGBA) {
	area := mask.Rect.Add(offset).Intersect(dst.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		pixels := dst.Pix[dst.PixOffset(area.Min.X, y):]
		for x, cover := range mask.Pix[mask.PixOffset(area.Min.X-offset.X, y-offset.Y):][:area.Dx()] {
			switch cover {
			case 0:
			case math.MaxUint8:
				copy(pixels[4*x:][:4], []uint8{c.R, c.G, c.B, c.A})
			default:
				blend(pixels[4*x:], c, cover)
			}
		}
	}
}

func (p *Painter) box(dst *image.RGBA, item *scene.Item, theme scene.Theme) {
	area := p.snap(item.Rect)
	radius := float64(item.Radius) * p.sx
	if area.Dy() == 0 {
		area.Max.Y++ // a hairline must not round away
	}
	if item.Stroke > 0 {
		stroke := max(1, round(float64(item.Stroke)*p.sx))
		roundedBox(dst, area, radius, theme.Color(item.Edge))
		area = area.Inset(stroke)
		radius -= float64(stroke)
	}
	roundedBox(dst, area, radius, theme.Color(item.Ink))
}

// frame draws an outline as three bands, so that one of them shows on any part of a picture.
func (p *Painter) frame(dst *image.RGBA, item *scene.Item, theme scene.Theme) {
	area := p.snap(item.Rect)
	band := round(float64(item.Stroke) * p.sx * 0.6)
	for _, ink := range []scene.Ink{scene.Body, item.Edge, scene.Page} {
		inner := area.Inset(band)
		for _, side := range []image.Rectangle{
			{area.Min, image.Pt(area.Max.X, inner.Min.Y)}, {image.Pt(area.Min.X, inner.Max.Y), area.Max},
			{area.Min, image.Pt(inner.Min.X, area.Max.Y)}, {image.Pt(inner.Max.X, area.Min.Y), area.Max},
		} {
			fill(dst, side, theme.Color(ink))
		}
		area = inner
	}
}

func roundedBox(dst *image.RGBA, area image.Rectangle, radius float64, c color.RGBA) {
	radius = max(0, min(radius, float64(area.Dx()/2), float64(area.Dy()/2)))
	corner := int(math.Ceil(radius))
	fill(dst, image.Rect(area.Min.X, area.Min.Y+corner, area.Max.X, area.Max.Y-corner), c)
	for row := range corner {
		for _, y := range [...]int{area.Min.Y + row, area.Max.Y - 1 - row} {
			if y < dst.Rect.Min.Y || y >= dst.Rect.Max.Y {
				continue
			}
			fill(dst, image.Rect(area.Min.X+corner, y, area.Max.X-corner, y+1), c)
			for column := range corner {
				dx := max(0, radius-float64(column)-0.5)
				dy := max(0, radius-float64(row)-0.5)
				cover := uint8(255 * min(1, max(0, radius+0.5-math.Sqrt(dx*dx+dy*dy))))
				for _, x := range [...]int{area.Min.X + column, area.Max.X - 1 - column} {
					if dst.Rect.Min.X <= x && x < dst.Rect.Max.X {
						blend(dst.Pix[dst.PixOffset(x, y):], c, cover)
					}
				}
			}
		}
	}
}

// layRow lays the pixels of a sprite over as many others.
func layRow(pixels, source []uint8) {
	for i := 0; i < len(pixels)-3; i += 4 {
		pixel := pixels[i : i+4]
		binary.LittleEndian.PutUint32(pixel, over(binary.LittleEndian.Uint32(source[i:i+4]), binary.LittleEndian.Uint32(pixel)))
	}
}

// over lays one pixel on another. Alpha is the high byte of each, and has been multiplied into the rest.
func over(top, under uint32) uint32 {
	// Every other byte is scaled at once, since each has room to grow into its neighbor.
	const evenBytes = 0x00ff00ff
	through := 256 - top>>24
	even := (under & evenBytes * through >> 8) & evenBytes
	odd := (under >> 8 & evenBytes * through) &^ evenBytes
	return top + even + odd
}
