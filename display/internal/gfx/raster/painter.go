// Package raster turns scenes into pixels, in plain Go.
package raster

import (
	"image"
	"math"

	"golang.org/x/image/vector"

	"headtable/display/internal/gfx/scene"
	"headtable/internal/art/picture"
)

// bandHeight is how many rows are painted at a time. A band stays in the
// processor's cache, and no copy of the whole picture is kept.
const bandHeight = 64

// A Painter paints one panel, and remembers what is on it.
type Painter struct {
	panel scene.Panel
	// sx and sy are pixels to the millimeter.
	sx, sy float64
	shown  *scene.Scene

	band    []uint8
	mask    []uint8
	placed  picture.Path
	outline vector.Rasterizer
	glyphs  glyphCache
	sprites spriteCache

	layers []layer
	runs   []run
	// bare holds the spans of each row of a patch that no sprite covers. Spare is room for the next such row.
	bare  [][]span
	spare []span
}

// New returns a painter for a blank panel.
func New(panel scene.Panel) *Painter {
	p := &Painter{panel: panel, band: make([]uint8, 4*panel.Pixels.X*bandHeight)}
	p.sx, p.sy = panel.Density()
	p.sprites.sprites = map[spriteKey]*sprite{}
	return p
}

// Paint passes to show the parts of the panel that differ from the last scene,
// and reports whether there were any. Each patch has tightly packed rows, and
// is valid only during the call.
func (p *Painter) Paint(s *scene.Scene, show func(patch *image.RGBA)) bool {
	changes := p.changes(s)
	p.shown = s
	if len(changes) == 0 {
		return false
	}
	p.arrange(s)
	painted := false
	for y := 0; y < p.panel.Pixels.Y; y += bandHeight {
		band := image.Rect(0, y, p.panel.Pixels.X, min(y+bandHeight, p.panel.Pixels.Y))
		var area image.Rectangle
		for _, change := range changes {
			area = area.Union(change.Intersect(band))
		}
		if area.Empty() {
			continue
		}
		patch := &image.RGBA{Pix: p.band[:4*area.Dx()*area.Dy()], Stride: 4 * area.Dx(), Rect: area}
		p.paint(patch, s.Theme)
		show(patch)
		painted = true
	}
	p.sprites.endFrame(spritePanels * 4 * p.panel.Pixels.X * p.panel.Pixels.Y)
	return painted
}

// Image returns the whole of a scene as a picture.
func Image(panel scene.Panel, s *scene.Scene) *image.RGBA {
	whole := image.NewRGBA(image.Rectangle{Max: panel.Pixels})
	p := New(panel)
	p.arrange(s)
	p.paint(whole, s.Theme)
	return whole
}

// reach returns every pixel that an item may touch.
func (p *Painter) reach(item *scene.Item) image.Rectangle {
	r := item.Rect
	if item.Kind == scene.Text {
		// Accents rise above the capitals, tails hang below the baseline, and a j leans out.
		em := scene.Em(r.H)
		r = scene.Rect{X: r.X - em/4, Y: r.Bottom() - 1.2*em, W: r.W + em/2, H: 1.8 * em}
	}
	if item.Kind == scene.Piece {
		r = item.Bounds().Inset(-halo, -halo)
	}
	return p.snap(r).Inset(-2)
}

// snap returns r on whole pixels, where edges are sharp.
func (p *Painter) snap(r scene.Rect) image.Rectangle {
	return image.Rect(round(float64(r.X)*p.sx), round(float64(r.Y)*p.sy),
		round(float64(r.Right())*p.sx), round(float64(r.Bottom())*p.sy))
}

func round(x float64) int { return int(math.Round(x)) }

// paint fills dst with its part of the layers.
func (p *Painter) paint(dst *image.RGBA, theme scene.Theme) {
	p.cull(dst.Rect)
	for row, spans := range p.bare[:dst.Rect.Dy()] {
		y := dst.Rect.Min.Y + row
		for _, bare := range spans {
			fill(dst, image.Rect(bare.start, y, bare.end, y+1), theme.Color(scene.Page))
		}
	}
	for i := range p.layers {
		l := &p.layers[i]
		if !l.reach.Overlaps(dst.Rect) {
			continue
		}
		switch item := l.item; item.Kind {
		case scene.Box:
			p.box(dst, item, theme)
		case scene.Outline:
			p.frame(dst, item, theme)
		case scene.Text:
			p.text(dst, item.Text, item.Face, scene.Point{X: item.Rect.X, Y: item.Rect.Bottom()}, item.Rect.H, theme.Color(item.Ink))
		case scene.Figure:
			p.figure(dst, item, theme)
		case scene.Piece, scene.Cloth:
			l.blit(dst)
		}
	}
}
