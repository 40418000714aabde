// Package raster turns scenes into pixels, in plain Go.
package raster

import (
	"image"
	"maps"
	"math"
	"reflect"

	"golang.org/x/image/vector"

	"headtable/display/internal/gfx/scene"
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
	outline vector.Rasterizer
	glyphs  glyphCache
	sprites spriteCache
	cloth   *image.RGBA
}

// New returns a painter for a blank panel.
func New(panel scene.Panel) *Painter {
	p := &Painter{panel: panel, band: make([]uint8, 4*panel.Pixels.X*bandHeight)}
	p.sx, p.sy = panel.Density()
	return p
}

// Paint passes to show the parts of the panel that differ from the last scene,
// and reports whether there were any. Each patch has tightly packed rows, and
// is valid only during the call.
func (p *Painter) Paint(s *scene.Scene, show func(patch *image.RGBA)) bool {
	changes := p.changes(s)
	painted := false
	p.shown = s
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
		p.paint(patch, s)
		show(patch)
		painted = true
	}
	return painted
}

// Image returns the whole of a scene as a picture.
func Image(panel scene.Panel, s *scene.Scene) *image.RGBA {
	whole := image.NewRGBA(image.Rectangle{Max: panel.Pixels})
	New(panel).paint(whole, s)
	return whole
}

// changes returns the areas of the items that came or went.
func (p *Painter) changes(s *scene.Scene) []image.Rectangle {
	if p.shown == nil || p.shown.Theme != s.Theme {
		return []image.Rectangle{{Max: p.panel.Pixels}}
	}
	balance := make(map[scene.Item]int, len(s.Items))
	for _, item := range p.shown.Items {
		balance[item]--
	}
	for _, item := range s.Items {
		balance[item]++
	}
	maps.DeleteFunc(balance, func(_ scene.Item, count int) bool { return count == 0 })
	var areas []image.Rectangle
	for item, count := range balance {
		if !isRedrawn(item, count, balance) {
			areas = append(areas, p.reach(&item))
		}
	}
	return areas
}

// isRedrawn reports whether a figure that came or went was only made afresh, and looks the same.
func isRedrawn(item scene.Item, count int, changed map[scene.Item]int) bool {
	if item.Kind != scene.Figure {
		return false
	}
	for other, otherCount := range changed {
		if otherCount == -count && other.Rect == item.Rect && reflect.DeepEqual(other, item) {
			return true
		}
	}
	return false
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

func (p *Painter) paint(dst *image.RGBA, s *scene.Scene) {
	fill(dst, dst.Rect, s.Theme.Color(scene.Page))
	for i := range s.Items {
		item := &s.Items[i]
		if !p.reach(item).Overlaps(dst.Rect) {
			continue
		}
		switch item.Kind {
		case scene.Box:
			p.box(dst, item, s.Theme)
		case scene.Outline:
			p.frame(dst, item, s.Theme)
		case scene.Text:
			p.text(dst, item.Text, item.Face, scene.Point{X: item.Rect.X, Y: item.Rect.Bottom()}, item.Rect.H, s.Theme.Color(item.Ink))
		case scene.Figure:
			p.figure(dst, item, s.Theme)
		case scene.Piece:
			p.piece(dst, item, s.Theme)
		case scene.Cloth:
			p.felt(dst, item, s.Theme)
		}
	}
}
