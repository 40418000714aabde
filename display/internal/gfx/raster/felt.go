package raster

import (
	"image"
	"math"
	"math/rand/v2"

	"headtable/display/internal/gfx/scene"
)

const (
	// vignette is the share of its light that felt loses at its corners.
	vignette = 0.36
	// grain is the most that one pixel loses besides. It also hides the steps of the vignette.
	grain = 0.05
)

// drawCloth draws a box of felt, which is plain in all themes but the light one.
func (p *Painter) drawCloth(key spriteKey) *image.RGBA {
	cloth := image.NewRGBA(image.Rectangle{Max: key.size})
	roundedBox(cloth, cloth.Rect, float64(key.radius)*p.sx, key.theme.Color(scene.Felt))
	if key.theme != scene.Light {
		return cloth
	}
	columns := shading(key.size.X)
	random := rand.NewPCG(1, 1)
	for y, down := range shading(key.size.Y) {
		row := cloth.Pix[y*cloth.Stride:]
		for x, across := range columns {
			light := 1 - down - across - grain/math.MaxUint8*float32(uint8(random.Uint64()))
			pixel := row[4*x:][:3]
			pixel[0] = uint8(float32(pixel[0]) * light)
			pixel[1] = uint8(float32(pixel[1]) * light)
			pixel[2] = uint8(float32(pixel[2]) * light)
		}
	}
	return cloth
}

// shading returns the light that is lost at each pixel along one side.
func shading(length int) []float32 {
	losses := make([]float32, length)
	for i := range losses {
		fromMiddle := 2*float32(i)/float32(length) - 1
		losses[i] = vignette * fromMiddle * fromMiddle / 2
	}
	return losses
}
