package raster

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/font/sfnt"

	"headtable/display/internal/gfx/scene"
	"headtable/internal/text/typeset"
)

// phases is how many places across a pixel a glyph can start at. With fewer,
// the gaps between letters are visibly uneven on a coarse panel.
const phases = 3

// maxGlyphBytes bounds the cache; it is several screens of the largest text.
const maxGlyphBytes = 1 << 20

type glyphKey struct {
	glyph typeset.Glyph
	em    scene.MM
	phase int
}

type glyphCache struct {
	masks map[glyphKey]*image.Alpha
	bytes int
}

// text paints a line whose capitals are height high, from the start of its baseline.
func (p *Painter) text(dst *image.RGBA, line string, face typeset.Face, start scene.Point, height scene.MM, c color.RGBA) {
	em := scene.Em(height)
	for _, placed := range face.Glyphs(line) {
		at := round(float64(start.X+scene.MM(placed.X)*em) * p.sx * phases)
		baseline := round(float64(start.Y+scene.MM(placed.Y)*em) * p.sy)
		stamp(dst, p.glyph(glyphKey{placed.Glyph, em, at % phases}), image.Pt(at/phases, baseline), c)
	}
}

func (p *Painter) glyph(key glyphKey) *image.Alpha {
	if mask := p.glyphs.masks[key]; mask != nil {
		return mask
	}
	if p.glyphs.masks == nil || p.glyphs.bytes > maxGlyphBytes {
		p.glyphs = glyphCache{masks: map[glyphKey]*image.Alpha{}}
	}
	mask := p.drawGlyph(key)
	p.glyphs.masks[key] = mask
	p.glyphs.bytes += len(mask.Pix) + 128
	return mask
}

func (p *Painter) drawGlyph(key glyphKey) *image.Alpha {
	segments := key.glyph.Outline()
	sx := float64(key.em) * p.sx / typeset.OutlineUnits
	sy := float64(key.em) * p.sy / typeset.OutlineUnits
	shift := float64(key.phase) / phases
	bounds := segments.Bounds()
	area := image.Rect(
		int(math.Floor(float64(bounds.Min.X)*sx+shift)), int(math.Floor(float64(bounds.Min.Y)*sy)),
		int(math.Ceil(float64(bounds.Max.X)*sx+shift)), int(math.Ceil(float64(bounds.Max.Y)*sy)))
	mask := image.NewAlpha(area)
	if area.Empty() {
		return mask
	}
	p.outline.Reset(area.Dx(), area.Dy())
	for _, segment := range segments {
		var x, y [3]float32
		for i, point := range segment.Args {
			x[i] = float32(float64(point.X)*sx + shift - float64(area.Min.X))
			y[i] = float32(float64(point.Y)*sy - float64(area.Min.Y))
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			p.outline.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			p.outline.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			p.outline.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			p.outline.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	p.outline.DrawOp = draw.Src
	p.outline.Draw(mask, area, image.Opaque, image.Point{})
	return mask
}
