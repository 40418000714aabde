// Package book sets rich text in pages, for any panel and text size.
package book

import (
	"cmp"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/internal/text/rich"
)

// A Book is text set in pages of one size.
type Book struct {
	rows []row
	// starts holds the index of each page's first row.
	starts []int
	// lift is how far above a page its first line's empty leading reaches.
	lift ui.MM
}

// A Place is somewhere in the text, the same at any size.
type Place struct{ Part, Block, Offset int }

func (p Place) compare(q Place) int {
	return cmp.Or(p.Part-q.Part, p.Block-q.Block, p.Offset-q.Offset)
}

// A row is a strip that cannot be divided: a line, a picture, a row of a table.
type row struct {
	place Place
	// gap is the space above it, which is dropped at the top of a page.
	gap, height ui.MM
	// tie says how firmly it holds on to the row before.
	tie  tie
	draw func(f *ui.Frame, x, y ui.MM)
	// text is its line of running text, if that is what it is. Words is what else is said for it.
	text  *textLine
	words string
	// header is the row to repeat above it at the top of a page.
	header *row
	// paragraph is set on the first line of one, so that a page can end between its sentences.
	paragraph *paragraph
}

type tie uint8

const (
	loose tie = iota
	// sameBlock rows are parted only to avoid leaving much of a page empty.
	sameBlock
	// bound rows are parted only when they cannot share any page.
	bound
	// newPart starts a page, unless the whole part fits on this one.
	newPart
	// newPage always does.
	newPage
)

// Links are what the buttons within the text do.
type Links struct {
	Open  func(gameID string)
	Trial ui.Button
}

// Set lays the parts out in pages of w by h.
func Set(parts []rich.Part, m ui.Metrics, w, h ui.MM, links Links) *Book {
	em := scene.Em(m.Reading)
	s := setter{Metrics: m, width: w, height: h + 0.25*em, em: em, links: links}
	for i, part := range parts {
		s.part(i, part)
	}
	p := paginator{rows: s.rows, height: s.height}
	p.run()
	return &Book{rows: p.rows, starts: p.starts, lift: 0.15 * em}
}

// Pages returns the number of pages.
func (b *Book) Pages() int { return len(b.starts) }

// Start returns the place where a page begins.
func (b *Book) Start(page int) Place { return b.rows[b.starts[page]].place }

// PageOf returns the page that holds a place.
func (b *Book) PageOf(place Place) int {
	at, exact := slices.BinarySearchFunc(b.rows, place, func(r row, p Place) int { return r.place.compare(p) })
	if !exact {
		at = max(0, at-1)
	}
	page, first := slices.BinarySearch(b.starts, at)
	if !first {
		page--
	}
	return page
}

// span returns a page's first row, and the one after its last.
func (b *Book) span(page int) (first, past int) {
	if page+1 < len(b.starts) {
		return b.starts[page], b.starts[page+1]
	}
	return b.starts[page], len(b.rows)
}

// Draw draws a page from the top left corner of r, with a passage singled out.
func (b *Book) Draw(f *ui.Frame, r ui.Rect, page int, marked Passage) {
	first, past := b.span(page)
	y := r.Y - b.lift - b.rows[first].gap
	if header := b.rows[first].header; header != nil {
		header.draw(f, r.X, y+b.rows[first].gap)
		y += header.height
	}
	for i := first; i < past; i++ {
		row := &b.rows[i]
		y += row.gap
		if row.draw != nil {
			row.draw(f, r.X, y)
		}
		if row.text != nil {
			from, to := marked.within(i, len(row.text.String()))
			row.text.draw(f, r.X, y, row.height, from, to)
		} else if from, to := marked.within(i, 1); from < to {
			f.Fill(ui.Rect{X: r.X - f.Margin*0.8, Y: y, W: f.Margin * 0.55, H: row.height}, 0, scene.Pressed)
		}
		y += row.height
	}
}
