package raster

import (
	"image"
	"image/color"
	"math"

	"headtable/display/internal/gfx/scene"
	"headtable/internal/art/picture"
)

const (
	// halo is how far a piece's ring and shadow may reach beyond it.
	halo scene.MM = 3.5
	// fullSize is the least side of a piece that has the following measures in full. A smaller one has them in proportion.
	fullSize scene.MM = 25

	// These are in millimeters.
	shadowBlur  = 0.7
	shadowRight = 0.3
	shadowDown  = 0.8
	ringWidth   = 2.1
	focusWidth  = 2.6
	// hairline parts a ring from the piece and from whatever is under it.
	hairline = 0.22
)

var (
	black = color.RGBA{A: math.MaxUint8}
	white = color.RGBA{math.MaxUint8, math.MaxUint8, math.MaxUint8, math.MaxUint8}
)

// drawPiece draws a piece over its ring and its shadow.
func (p *Painter) drawPiece(key spriteKey) *image.RGBA {
	item := scene.Item{Kind: scene.Piece, Drawing: key.drawing, Token: scene.Token{Angle: key.angle, IsDim: key.isDim, Ring: key.ring}}
	item.Rect = scene.Rect{W: scene.MM(float64(key.size.X) / p.sx), H: scene.MM(float64(key.size.Y) / p.sy)}
	face := p.drawFace(&item, key.theme)
	shape := silhouette(face)

	share := float64(min(1, min(item.Rect.W, item.Rect.H)/fullSize))
	scale := share * p.sx
	whole := cast(shadow(shape, max(1, round(shadowBlur*scale))), image.Pt(round(shadowRight*scale), round(shadowDown*scale)))
	if key.ring != scene.NoRing {
		const thinnest = 0.6 // of its full width
		width, ink := ringLook(key.ring, key.theme)
		width *= max(thinnest, share)
		stamp(whole, spread(shape, (width+hairline)*p.sx), image.Point{}, black)
		stamp(whole, spread(shape, width*p.sx), image.Point{}, ink)
		stamp(whole, spread(shape, hairline*p.sx), image.Point{}, black)
	}
	layRow(whole.Pix, face.Pix)
	return whole
}

func ringLook(ring scene.Ring, theme scene.Theme) (width float64, ink color.RGBA) {
	switch ring {
	case scene.PressRing:
		return ringWidth, white
	case scene.FocusRing:
		return focusWidth, white
	default:
		return ringWidth, theme.Color(scene.Glow)
	}
}

// drawFace draws a piece alone, with clear room round it for its halo.
func (p *Painter) drawFace(item *scene.Item, theme scene.Theme) *image.RGBA {
	face := image.NewRGBA(p.reach(item))
	sin, cos := math.Sincos(item.Angle * math.Pi / 180)
	w := float64(item.Rect.W)
	h := float64(item.Rect.H)
	toPixels := func(point picture.Point) picture.Point {
		dx := (point.X/item.Drawing.W - 0.5) * w
		dy := (point.Y/item.Drawing.H - 0.5) * h
		return picture.Point{X: (w/2 + dx*cos - dy*sin) * p.sx, Y: (h/2 + dx*sin + dy*cos) * p.sy}
	}
	paint := func(shape picture.Shape) {
		if len(shape.Path) == 0 {
			return
		}
		if mask := p.cover(p.place(shape, toPixels), face.Rect); mask != nil {
			stamp(face, mask, image.Point{}, item.Shade(theme, theme.Tone(shape.Tone, scene.OnFelt)))
		}
	}
	for _, shape := range item.Drawing.Shapes {
		paint(shape)
	}
	for _, label := range item.Drawing.Labels {
		paint(picture.Shape{Path: lettering(label), Placement: picture.InPlace, Tone: label.Tone})
	}
	return face
}
