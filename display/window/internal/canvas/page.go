package canvas

import "image"

// A Page is one of the buffers that a panel shows by turns. It is only ever
// written to, and only where it has fallen behind the picture.
type Page struct {
	buffer Buffer
	stale  []image.Rectangle
}

// NewPage returns a page that has none of the picture yet.
func NewPage(buffer Buffer) *Page {
	return &Page{buffer: buffer, stale: []image.Rectangle{buffer.Bounds()}}
}

// Outdate notes that the picture has changed in those areas.
func (p *Page) Outdate(areas []image.Rectangle) { p.stale = append(p.stale, areas...) }

// CatchUp makes the page the same as the picture.
func (p *Page) CatchUp(picture Buffer) {
	for _, area := range p.stale {
		p.buffer.copyFrom(picture, area)
	}
	p.stale = p.stale[:0]
}
