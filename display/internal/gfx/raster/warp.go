package raster

import (
	"encoding/binary"
	"math"

	"headtable/display/internal/gfx/scene"
)

// A warp turns and stretches an upright sprite, by taking its nearest pixel for each of
// the panel's. That is rough, but quick, and is only for a piece that is moving.
type warp struct {
	sprite   *sprite
	isCoarse bool
	// across and down give the column and row of the sprite, from the corner of its picture.
	across, down axis
	// fetched only keeps the compiler from dropping the reads of [warp.prefetch].
	fetched uint8
}

// An axis gives a place in a sprite for each pixel of the panel, in 1/unit of a pixel.
type axis struct {
	origin, perX, perY int64
	// shown and core are the sprite's, along this axis.
	shown, core interval
}

// An interval says where on each row y of the panel an axis is in some range: from start+y*slope to end+y*slope.
type interval struct{ start, end, slope float64 }

const (
	fractionBits = 16
	unit         = 1 << fractionBits
)

// newWarp returns the warp that puts the sprite with that key in an item's place.
func (p *Painter) newWarp(item *scene.Item, s *sprite, key spriteKey) *warp {
	sin, cos := math.Sincos(item.Angle * math.Pi / 180)
	center := item.Rect.Center()
	// newAxis takes the axis's direction on the panel, its pixels to a millimeter and the middle of the piece on it.
	newAxis := func(dx, dy, density, middle float64, shown, core span) axis {
		perX := dx * density / p.sx
		perY := dy * density / p.sy
		origin := middle + perX*(0.5-float64(center.X)*p.sx) + perY*(0.5-float64(center.Y)*p.sy)
		a := axis{origin: int64(origin * unit), perX: int64(perX * unit), perY: int64(perY * unit)}
		if a.perX == 0 {
			a.perX = 1 // so that it can be divided by
		}
		a.shown = a.where(shown)
		a.core = a.where(core)
		return a
	}
	shown := s.shown.Sub(s.Rect.Min)
	core := s.core.Sub(s.Rect.Min)
	w := float64(key.size.X)
	h := float64(key.size.Y)
	if key.isCoarse {
		w /= 2
		h /= 2
	}
	return &warp{
		sprite:   s,
		isCoarse: key.isCoarse,
		across:   newAxis(cos, sin, w/float64(item.Rect.W), w/2-float64(s.Rect.Min.X), span{shown.Min.X, shown.Max.X}, span{core.Min.X, core.Max.X}),
		down:     newAxis(-sin, cos, h/float64(item.Rect.H), h/2-float64(s.Rect.Min.Y), span{shown.Min.Y, shown.Max.Y}, span{core.Min.Y, core.Max.Y}),
	}
}

// where returns the interval in which the axis is within some of the sprite's pixels.
func (a axis) where(pixels span) interval {
	if pixels.isEmpty() {
		return interval{start: 1}
	}
	// The margin keeps a rounding error from reading outside the sprite.
	const margin = 0.1
	start := ((float64(pixels.start)+margin)*unit - float64(a.origin)) / float64(a.perX)
	end := ((float64(pixels.end)-margin)*unit - float64(a.origin)) / float64(a.perX)
	return interval{min(start, end), max(start, end), -float64(a.perY) / float64(a.perX)}
}

func (a *axis) at(x, y int) int64 { return a.origin + a.perX*int64(x) + a.perY*int64(y) }

// on returns the interval's pixels on a row. It is exact for those that are on the panel.
func (i *interval) on(y int) span {
	shift := i.slope * float64(y)
	return span{int(int64(i.start + shift + 1)), int(int64(i.end + shift + 1))}
}

// sampled returns the row of the panel that row y looks like. A coarse sprite's rows come in pairs.
func (w *warp) sampled(y int) int {
	if w.isCoarse {
		return y - y%2
	}
	return y
}

func (w *warp) row(y int) spriteRow {
	y = w.sampled(y)
	return spriteRow{w.across.shown.on(y).within(w.down.shown.on(y)), w.across.core.on(y).within(w.down.core.on(y))}
}

// A cursor is a place in a sprite, or a step through one. Its row is in the high half and its column in
// the low half, each in 1/unit of a pixel, so that one addition moves both.
type cursor uint64

const halfCursor = 32 // bits

func newCursor(column, row int64) cursor { return cursor(row<<halfCursor + column) }

// read returns the pixel at the cursor.
func (c cursor) read(source []uint8, stride uint32) uint32 {
	row := uint32(c >> (halfCursor + fractionBits))
	column := uint32(c) >> fractionBits
	at := uint64(row*stride + 4*column)
	return binary.LittleEndian.Uint32(source[at : at+4])
}

// start returns where a pixel of the panel is in the sprite, and the step to the next on its row.
func (w *warp) start(x, y int) (at, step cursor) {
	y = w.sampled(y)
	return newCursor(w.across.at(x, y), w.down.at(x, y)), newCursor(w.across.perX, w.down.perX)
}

// prefetch reads through the rows of the sprite that some runs need. Memory serves that much faster than a slanting path.
func (w *warp) prefetch(runs []run) {
	const cacheLine = 64 // bytes
	top := math.MaxInt
	bottom := 0
	for _, r := range runs {
		first := int(w.down.at(r.start, w.sampled(r.y)) >> fractionBits)
		last := int(w.down.at(r.end-1, w.sampled(r.y)) >> fractionBits)
		top = min(top, first, last)
		bottom = max(bottom, first, last)
	}
	rows := w.sprite.Pix[top*w.sprite.Stride : (bottom+1)*w.sprite.Stride]
	var sum uint8
	for i := 0; i < len(rows); i += cacheLine {
		sum += rows[i]
	}
	w.fetched = sum
}

// copyRow fills pixels, which start at a place on the panel, from an opaque part of the sprite.
func (w *warp) copyRow(pixels []uint8, x, y int) {
	source := w.sprite.Pix
	stride := uint32(w.sprite.Stride)
	at, step := w.start(x, y)
	// Each pixel of a coarse sprite is about two of the panel's wide, so two reads make four pixels.
	for w.isCoarse && len(pixels) > 16 {
		first := uint64(at.read(source, stride))
		second := uint64((at + 2*step).read(source, stride))
		binary.LittleEndian.PutUint64(pixels, first<<32|first)
		binary.LittleEndian.PutUint64(pixels[8:16], second<<32|second)
		at += 4 * step
		pixels = pixels[16:]
	}
	for i := 0; i < len(pixels)-3; i += 4 {
		binary.LittleEndian.PutUint32(pixels[i:i+4], at.read(source, stride))
		at += step
	}
}

// layRow is copyRow for any part of the sprite.
func (w *warp) layRow(pixels []uint8, x, y int) {
	source := w.sprite.Pix
	stride := uint32(w.sprite.Stride)
	at, step := w.start(x, y)
	for i := 0; i < len(pixels)-3; i += 4 {
		pixel := pixels[i : i+4]
		binary.LittleEndian.PutUint32(pixel, over(at.read(source, stride), binary.LittleEndian.Uint32(pixel)))
		at += step
	}
}
