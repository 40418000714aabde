package raster

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/font/sfnt"

	"headtable/display/internal/gfx/scene"
	"headtable/internal/art/picture"
	"headtable/internal/text/typeset"
)

// halo is how far a piece's ring and shadow may reach beyond it.
const halo scene.MM = 3.5

type spriteKey struct {
	drawing *picture.Drawing
	size    image.Point
	token   scene.Token
	theme   scene.Theme
}

type spriteCache map[spriteKey]*image.RGBA

func (p *Painter) piece(dst *image.RGBA, item *scene.Item, theme scene.Theme) {
	size := image.Pt(round(float64(item.Rect.W)*p.sx), round(float64(item.Rect.H)*p.sy))
	key := spriteKey{item.Drawing, size, scene.Token{Angle: item.Angle, IsDim: item.IsDim, Ring: item.Ring}, theme}
	if p.sprites == nil || len(p.sprites) > 200 {
		p.sprites = spriteCache{}
	}
	if p.sprites[key] == nil {
		p.sprites[key] = p.drawSprite(key)
	}
	sprite := p.sprites[key]
	draw.Draw(dst, sprite.Rect.Add(p.snap(item.Rect).Min), sprite, sprite.Rect.Min, draw.Over)
}

// drawSprite draws a piece whose top left corner, before it is turned, is at the origin.
func (p *Painter) drawSprite(key spriteKey) *image.RGBA {
	item := scene.Item{Kind: scene.Piece, Token: key.token}
	item.Rect = scene.Rect{W: scene.MM(float64(key.size.X) / p.sx), H: scene.MM(float64(key.size.Y) / p.sy)}
	face := image.NewRGBA(p.reach(&item))
	toPixels := func(point picture.Point) (x, y float64) {
		at := scene.Point{X: scene.MM(point.X/key.drawing.W) * item.Rect.W, Y: scene.MM(point.Y/key.drawing.H) * item.Rect.H}
		at = at.Turned(item.Rect.Center(), item.Angle)
		return float64(at.X) * p.sx, float64(at.Y) * p.sy
	}
	paint := func(path picture.Path, tone picture.Tone) {
		if mask := p.cover(path, toPixels, face.Rect); mask != nil {
			stamp(face, mask, image.Point{}, item.Shade(key.theme, key.theme.Tone(tone, scene.OnFelt)))
		}
	}
	for _, shape := range key.drawing.Shapes {
		paint(shape.Path, shape.Tone)
	}
	for _, label := range key.drawing.Labels {
		if path := lettering(label); len(path) > 0 {
			paint(path, label.Tone)
		}
	}

	shape := image.NewAlpha(face.Rect)
	draw.Draw(shape, shape.Rect, face, face.Rect.Min, draw.Src)
	sprite := image.NewRGBA(face.Rect)
	black := color.RGBA{A: math.MaxUint8}
	depth := min(1, float64(min(item.Rect.W, item.Rect.H))/25) * p.sx
	stamp(sprite, shadow(shape, max(1, round(0.7*depth))), image.Pt(round(0.3*depth), round(0.8*depth)), black)
	if item.Ring != scene.NoRing {
		width := max(0.6*p.sx, 1.4*depth)
		ink := key.theme.Color(scene.Glow)
		if item.Ring >= scene.PressRing {
			ink = color.RGBA{0xff, 0xff, 0xff, 0xff}
		}
		if item.Ring == scene.FocusRing {
			width *= 1.8
		}
		stamp(sprite, spread(shape, width+0.25*p.sx), image.Point{}, black)
		stamp(sprite, spread(shape, width), image.Point{}, ink)
		stamp(sprite, spread(shape, 0.2*p.sx), image.Point{}, black)
	}
	draw.Draw(sprite, sprite.Rect, face, face.Rect.Min, draw.Over)
	return sprite
}

// lettering returns the outline of a label, which unlike text can be turned.
func lettering(label picture.Label) (path picture.Path) {
	em := label.Cap / typeset.CapHeight
	left := label.At.X - typeset.Bold.Width(label.Text)*em/2
	baseline := label.At.Y + label.Cap/2
	var last picture.Point
	for _, placed := range typeset.Bold.Glyphs(label.Text) {
		for _, segment := range placed.Glyph.Outline() {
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
