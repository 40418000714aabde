package paper

import (
	"golang.org/x/image/font/sfnt"

	"headtable/internal/text/typeset"
)

// shaped draws text with letters of another script as outlines, since fpdf can neither join nor reorder them.
func (c *canvas) shaped(x, baseline, size float64, run typeset.Run) {
	for _, glyph := range run.Face.Glyphs(run.Text) {
		c.glyph(x+glyph.X*size, baseline+glyph.Y*size, size/typeset.OutlineUnits, glyph.Outline())
	}
}

func (c *canvas) glyph(left, baseline, scale float64, outline sfnt.Segments) {
	if len(outline) == 0 {
		return
	}
	for _, segment := range outline {
		var x, y [3]float64
		for i, point := range segment.Args {
			x[i] = left + float64(point.X)*scale
			y[i] = baseline + float64(point.Y)*scale
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			c.pdf.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			c.pdf.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			// PDF has only cubic curves, whose controls lie two thirds of the way to the one control.
			fromX, fromY := c.pdf.GetXY()
			c.pdf.CurveBezierCubicTo((fromX+2*x[0])/3, (fromY+2*y[0])/3, (x[1]+2*x[0])/3, (y[1]+2*y[0])/3, x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			c.pdf.CurveBezierCubicTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	c.pdf.DrawPath("F")
}
