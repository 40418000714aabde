package raster

import (
	"image"

	"headtable/display/internal/gfx/scene"
)

// A layer is an item as it is painted in one frame.
type layer struct {
	item  *scene.Item
	reach image.Rectangle

	// Only a piece or a cloth has a sprite. It is moved by offset or, if it has a warp, seen through that.
	sprite *sprite
	offset image.Point
	warp   *warp
	// runs are the parts of it that show in the patch being painted.
	runs []run
}

// A run is part of a row of the panel. Where it crosses solid, the sprite is opaque.
type run struct {
	y int
	span
	solid span
}

// arrange makes a layer of each item of a scene.
func (p *Painter) arrange(s *scene.Scene) {
	// The sprites of a crowd of turning pieces would not fit in the processor's cache, and no eye can follow so many.
	const crowd = 16
	turning := 0
	for i := range s.Items {
		if s.Items[i].RestWidth != 0 {
			turning++
		}
	}
	p.layers = p.layers[:0]
	for i := range s.Items {
		item := &s.Items[i]
		l := layer{item: item, reach: p.reach(item)}
		if item.Kind == scene.Piece || item.Kind == scene.Cloth {
			p.placeSprite(&l, s.Theme, turning >= crowd)
		}
		p.layers = append(p.layers, l)
	}
}

func (p *Painter) placeSprite(l *layer, theme scene.Theme, isCrowded bool) {
	item := l.item
	area := p.snap(item.Rect)
	key := spriteKey{drawing: item.Drawing, radius: item.Radius, isDim: item.IsDim, ring: item.Ring, theme: theme}
	if item.IsCovered {
		key.drawing = item.Drawing.Covered
	}
	if item.ShowsHead && item.Drawing.Head != nil {
		key.drawing = item.Drawing.Head
	}
	l.offset = area.Min
	switch {
	case item.Kind == scene.Cloth:
		key.size = area.Size()
	case item.RestWidth == 0:
		key.size = p.pieceSize(item, item.Rect.W)
		key.angle = item.Angle
	default:
		key.size = p.pieceSize(item, item.RestWidth)
		key.isCoarse = isCrowded
	}
	if area.Empty() || min(key.size.X, key.size.Y) <= 0 {
		l.reach = image.Rectangle{}
		return
	}
	l.sprite = p.sprite(key)
	if item.RestWidth != 0 {
		l.warp = p.newWarp(item, l.sprite, key)
	}
}

// pieceSize returns the pixels of a piece of some width. They do not depend on its place, so a sprite serves anywhere.
func (p *Painter) pieceSize(item *scene.Item, width scene.MM) image.Point {
	// Rounding errors in a width must not tip half a pixel now one way and now the other.
	const nudge = 1e-6
	w := float64(width) + nudge
	return image.Pt(round(w*p.sx), round(w*item.Drawing.H/item.Drawing.W*p.sy))
}

// row returns where on a row of the panel the layer's sprite is.
func (l *layer) row(y int) spriteRow {
	if l.warp != nil {
		return l.warp.row(y)
	}
	at := y - l.offset.Y - l.sprite.Rect.Min.Y
	if at < 0 || at >= len(l.sprite.rows) {
		return spriteRow{}
	}
	row := l.sprite.rows[at]
	return spriteRow{row.shown.moved(l.offset.X), row.solid.moved(l.offset.X)}
}

// cull finds the runs of each sprite in an area that no later sprite hides. It leaves in p.bare what no sprite covers.
func (p *Painter) cull(area image.Rectangle) {
	for len(p.bare) < area.Dy() {
		p.bare = append(p.bare, nil)
	}
	for row := range area.Dy() {
		p.bare[row] = append(p.bare[row][:0], span{area.Min.X, area.Max.X})
	}
	p.runs = p.runs[:0]
	for i := len(p.layers) - 1; i >= 0; i-- {
		l := &p.layers[i]
		if l.sprite == nil {
			continue
		}
		first := len(p.runs)
		reach := l.reach.Intersect(area)
		for y := reach.Min.Y; y < reach.Max.Y; y++ {
			row := l.row(y)
			row.shown = row.shown.within(span{reach.Min.X, reach.Max.X})
			p.bare[y-area.Min.Y] = p.claim(p.bare[y-area.Min.Y], y, row)
		}
		l.runs = p.runs[first:]
	}
}

// claim adds a run wherever a sprite's row is on the bare spans, and returns what it leaves bare.
func (p *Painter) claim(bare []span, y int, row spriteRow) []span {
	left := p.spare[:0]
	for _, gap := range bare {
		shown := gap.within(row.shown)
		if shown.isEmpty() {
			left = append(left, gap)
			continue
		}
		p.runs = append(p.runs, run{y, shown, row.solid})
		before, _, after := gap.split(row.solid.within(shown))
		if !before.isEmpty() {
			left = append(left, before)
		}
		if !after.isEmpty() {
			left = append(left, after)
		}
	}
	p.spare = bare
	return left
}

// blit paints the layer's runs.
func (l *layer) blit(dst *image.RGBA) {
	if l.warp != nil && l.warp.isCoarse && len(l.runs) > 0 {
		l.warp.prefetch(l.runs)
	}
	for i, r := range l.runs {
		if l.repeats(i) {
			start := dst.PixOffset(r.start, r.y)
			copy(dst.Pix[start:][:4*(r.end-r.start)], dst.Pix[start-dst.Stride:])
			continue
		}
		before, solid, after := r.split(r.solid)
		l.blitSpan(dst, r.y, before, false)
		l.blitSpan(dst, r.y, solid, true)
		l.blitSpan(dst, r.y, after, false)
	}
}

// repeats reports whether run i may be copied from the row above, as the odd rows of a coarse sprite mostly may.
func (l *layer) repeats(i int) bool {
	r := l.runs[i]
	if l.warp == nil || !l.warp.isCoarse || r.y%2 == 0 {
		return false
	}
	for j := i - 1; j >= 0 && l.runs[j].y >= r.y-1; j-- {
		if l.runs[j].span == r.span {
			return true
		}
	}
	return false
}

func (l *layer) blitSpan(dst *image.RGBA, y int, s span, isSolid bool) {
	if s.isEmpty() {
		return
	}
	pixels := dst.Pix[dst.PixOffset(s.start, y):][:4*(s.end-s.start)]
	switch {
	case l.warp != nil && isSolid:
		l.warp.copyRow(pixels, s.start, y)
	case l.warp != nil:
		l.warp.layRow(pixels, s.start, y)
	case isSolid:
		copy(pixels, l.sprite.Pix[l.sprite.PixOffset(s.start-l.offset.X, y-l.offset.Y):])
	default:
		layRow(pixels, l.sprite.Pix[l.sprite.PixOffset(s.start-l.offset.X, y-l.offset.Y):])
	}
}
