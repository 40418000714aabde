package raster

import (
	"cmp"
	"image"
	"maps"
	"math"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/internal/art/picture"
)

// spritePanels bounds the cache of sprites, in pictures of the whole panel. That holds the felt and a pack of cards.
const spritePanels = 3

// A sprite is a piece or a cloth that has been drawn once, to be copied many times.
// The top left corner of what it shows, before that is turned, is at the origin.
type sprite struct {
	*image.RGBA
	// rows has one entry for each row of pixels, from the top.
	rows []spriteRow
	// shown holds every pixel that is not clear, and core is a large box of pixels that are all opaque.
	shown, core image.Rectangle
	// used is the latest frame to have needed it.
	used int
}

// A spriteRow says which pixels of a row are not clear, and which run of them is opaque.
type spriteRow struct{ shown, solid span }

// A span is the pixels of a row from start up to end.
type span struct{ start, end int }

func (s span) isEmpty() bool { return s.start >= s.end }

func (s span) moved(by int) span { return span{s.start + by, s.end + by} }

func (s span) within(other span) span { return span{max(s.start, other.start), min(s.end, other.end)} }

// split returns the parts of s that are before, in and after another span. Any may be empty.
func (s span) split(other span) (before, in, after span) {
	in = s.within(other)
	if in.isEmpty() {
		return s, span{}, span{}
	}
	return span{s.start, in.start}, in, span{in.end, s.end}
}

func newSprite(picture *image.RGBA) *sprite {
	s := &sprite{RGBA: picture}
	for y := s.Rect.Min.Y; y < s.Rect.Max.Y; y++ {
		row := measureRow(s.Pix[s.PixOffset(s.Rect.Min.X, y):][:4*s.Rect.Dx()])
		row.shown = row.shown.moved(s.Rect.Min.X)
		row.solid = row.solid.moved(s.Rect.Min.X)
		s.rows = append(s.rows, row)
		s.shown = s.shown.Union(image.Rect(row.shown.start, y, row.shown.end, y+1))
	}
	s.core = s.findCore()
	return s
}

func measureRow(pixels []uint8) (row spriteRow) {
	start := 0
	for x := range len(pixels) / 4 {
		alpha := pixels[4*x+3]
		if alpha != 0 {
			if row.shown.isEmpty() {
				row.shown.start = x
			}
			row.shown.end = x + 1
		}
		if alpha != math.MaxUint8 {
			start = x + 1
		} else if x+1-start > row.solid.end-row.solid.start {
			row.solid = span{start, x + 1}
		}
	}
	return row
}

// findCore grows a box up and down from the middle row, and returns it at its largest.
func (s *sprite) findCore() (core image.Rectangle) {
	middle := len(s.rows) / 2
	across := span{s.Rect.Min.X, s.Rect.Max.X}
	for reach := range middle {
		across = across.within(s.rows[middle-1-reach].solid).within(s.rows[middle+reach].solid)
		if (across.end-across.start)*2*(reach+1) > core.Dx()*core.Dy() {
			core = image.Rect(across.start, s.Rect.Min.Y+middle-1-reach, across.end, s.Rect.Min.Y+middle+reach+1)
		}
	}
	return core
}

// A spriteKey is all that a sprite's pixels depend on. A cloth has no drawing.
type spriteKey struct {
	drawing *picture.Drawing
	size    image.Point
	angle   float64
	radius  scene.MM
	isDim   bool
	ring    scene.Ring
	theme   scene.Theme
	// isCoarse halves its width and height.
	isCoarse bool
}

type spriteCache struct {
	sprites map[spriteKey]*sprite
	frame   int
}

func (p *Painter) sprite(key spriteKey) *sprite {
	found := p.sprites.sprites[key]
	if found == nil {
		found = newSprite(p.draw(key))
		p.sprites.sprites[key] = found
	}
	found.used = p.sprites.frame
	return found
}

func (p *Painter) draw(key spriteKey) *image.RGBA {
	switch {
	case key.drawing == nil:
		return p.drawCloth(key)
	case key.isCoarse:
		return halved(p.drawPiece(key))
	default:
		return p.drawPiece(key)
	}
}

// halved returns a picture at half its size, about the origin. It may lose a row or a column at each edge.
func halved(full *image.RGBA) *image.RGBA {
	half := image.NewRGBA(image.Rectangle{full.Rect.Min.Div(2), full.Rect.Max.Div(2)})
	for y := half.Rect.Min.Y; y < half.Rect.Max.Y; y++ {
		row := half.Pix[half.PixOffset(half.Rect.Min.X, y):][:half.Stride]
		upper := full.Pix[full.PixOffset(2*half.Rect.Min.X, 2*y):]
		lower := upper[full.Stride:]
		for i := range row {
			left := 2*i - i%4
			row[i] = uint8((int(upper[left]) + int(upper[left+4]) + int(lower[left]) + int(lower[left+4])) / 4)
		}
	}
	return half
}

// endFrame drops the sprites that have gone unused for longest, until the rest fit in some bytes.
// It keeps all that this frame used, or the next would have to draw them again.
func (c *spriteCache) endFrame(limit int) {
	excess := c.bytes() - limit
	if excess > 0 {
		byAge := func(a, b spriteKey) int { return cmp.Compare(c.sprites[a].used, c.sprites[b].used) }
		for _, key := range slices.SortedFunc(maps.Keys(c.sprites), byAge) {
			if excess <= 0 || c.sprites[key].used == c.frame {
				break
			}
			excess -= len(c.sprites[key].Pix)
			delete(c.sprites, key)
		}
	}
	c.frame++
}

func (c *spriteCache) bytes() (total int) {
	for _, s := range c.sprites {
		total += len(s.Pix)
	}
	return total
}
