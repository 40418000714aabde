package raster

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"

	"headtable/display/internal/gfx/scene"
)

const (
	// vignette is the share of its light that felt loses at the panel's corners.
	vignette = 0.36
	// grain is the most that one pixel loses besides. It also hides the steps of the vignette.
	grain = 0.05
)

func (p *Painter) felt(dst *image.RGBA, item *scene.Item, theme scene.Theme) {
	area := p.snap(item.Rect)
	radius := float64(item.Radius) * p.sx
	if theme != scene.Light || radius > 0 {
		roundedBox(dst, area, radius, theme.Color(scene.Felt))
		return
	}
	if p.cloth == nil {
		p.cloth = weave(p.panel.Pixels, theme.Color(scene.Felt))
	}
	area = area.Intersect(dst.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		copy(dst.Pix[dst.PixOffset(area.Min.X, y):][:4*area.Dx()], p.cloth.Pix[p.cloth.PixOffset(area.Min.X, y):])
	}
}

// weave returns a panel of felt, which is always the same.
func weave(size image.Point, c color.RGBA) *image.RGBA {
	cloth := image.NewRGBA(image.Rectangle{Max: size})
	random := rand.NewPCG(1, 1)
	for y := range size.Y {
		down := 2*float64(y)/float64(size.Y) - 1
		for x := range size.X {
			across := 2*float64(x)/float64(size.X) - 1
			light := 1 - vignette*(across*across+down*down)/2 - grain*float64(uint8(random.Uint64()))/math.MaxUint8
			cloth.SetRGBA(x, y, color.RGBA{uint8(float64(c.R) * light), uint8(float64(c.G) * light), uint8(float64(c.B) * light), c.A})
		}
	}
	return cloth
}
