package book

import (
	"headtable/display/internal/ui"
	"headtable/internal/text/rich"
)

// A Leaflet is text with no links, in pages within another screen. The zero Leaflet has yet to be set.
type Leaflet struct {
	book *Book
	page int
	// metrics are those that it was set for.
	metrics ui.Metrics
}

// Draw draws the bars, with a pager, and a page in body. It calls write only when the text must be set again.
func (l *Leaflet) Draw(f *ui.Frame, bars ui.Bars, body ui.Rect, m ui.Metrics, write func() []rich.Part) {
	if l.metrics != m {
		*l = Leaflet{Set(write(), m, body.W, body.H, Links{}), 0, m}
	}
	bars.Pager = ui.Pager{Page: l.page, Pages: l.book.Pages(), Turn: func(page int) { l.page = page }}
	f.Draw(bars)
	l.book.Draw(f, body, l.page, Passage{})
}
