package activity

import (
	"headtable/display/internal/ui"
	"headtable/display/internal/ui/book"
	"headtable/internal/text/rich"
	"headtable/scorers"
)

// Pages show text within a meeting's screen, larger than rules where there is room.
type Pages struct {
	leaflet book.Leaflet
	match   *scorers.Match
}

// Draw calls write only when the match or the look has changed.
func (p *Pages) Draw(f *ui.Frame, bars ui.Bars, match *scorers.Match, write func() []rich.Part) {
	if p.match != match {
		*p = Pages{match: match}
	}
	m := f.Metrics
	m.Reading = max(m.Reading, m.ReadingAt(0)*(1+0.28*ui.MM(m.Class)))
	p.leaflet.Draw(f, bars, f.Body(true).Inset(f.Margin*0.8, 0), m, write)
}
