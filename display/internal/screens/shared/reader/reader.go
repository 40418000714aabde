// Package reader shows rules and other long text, a page at a time.
package reader

import (
	"headtable/display/internal/app"
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/shared/look"
	"headtable/display/internal/ui"
	"headtable/display/internal/ui/book"
	"headtable/internal/text/rich"
)

// A Text is something to read.
type Text struct {
	Title string
	Parts []rich.Part
	// Action is the next thing to do after reading, if there is one.
	Action ui.Button
	// Print is on the bar where there is room, and under Contents.
	Print ui.Button
	Links book.Links
}

// An Opener opens texts.
type Opener struct {
	nav   *app.Nav
	voice *app.Voice
	look  *look.Chooser
}

// NewOpener returns one whose readers can change the look.
func NewOpener(nav *app.Nav, voice *app.Voice, chooser *look.Chooser) *Opener {
	return &Opener{nav, voice, chooser}
}

// Open shows a text from its first page.
func (o *Opener) Open(text Text) { o.nav.Push(&reader{Opener: o, Text: text}) }

// A reader is a screen of pages.
type reader struct {
	*Opener
	Text

	// place is where the reader has got to. Only turning a page moves it, so
	// trying other text sizes comes back to the same words.
	place book.Place
	page  int
	book  *book.Book
	// size is the text size that book was set for.
	size int
	// passage is the next on this page to be read aloud, and marked the one being read.
	passage int
	marked  book.Passage
	paused  bool
}

func (r *reader) turnTo(page int) {
	r.page = page
	r.place = r.book.Start(page)
	r.passage = 0
}

func (r *reader) View(f *ui.Frame) {
	text, side := r.areas(f.Metrics)
	if r.book == nil || r.size != f.Size {
		r.book = book.Set(r.Parts, f.Metrics, text.W, text.H, r.Links)
		r.size = f.Size
		r.page = r.book.PageOf(r.place)
		r.passage = 0
	}
	pager := ui.Pager{Page: r.page, Pages: r.book.Pages(), Turn: func(page int) {
		r.turnTo(page)
		r.turnedByHand()
	}}
	list := ui.Action("Contents", func() { r.nav.Push(&contents{reader: r}) })
	switch {
	case !f.OneBar():
		f.Draw(r.bars(f, list, side.W > 0, pager))
	case r.isAloud():
		f.BarOf(r.listenButton(), r.paceButton())
	case r.paused && r.voice.CanSpeak():
		f.BarOf(r.listenButton(), ui.Action("Stop", func() { r.paused = false }))
	default:
		f.OnlyBar(list, pager)
	}
	r.book.Draw(f, text, r.page, r.mark())
	if side.W > 0 {
		r.sidebar(f, side)
	}
}

func (r *reader) bars(f *ui.Frame, list ui.Button, hasSidebar bool, pager ui.Pager) ui.Bars {
	bars := ui.Bars{Title: r.Title, Pager: pager}
	if f.Class == ui.Large || f.Class == ui.Medium && !r.voice.CanSpeak() {
		bars.Tools = append(bars.Tools, r.Print)
	}
	bars.Tools = append(bars.Tools, r.listenButton(), r.look.TextSize())
	if r.Action.Do != nil {
		bars.Actions = append(bars.Actions, r.Action)
	}
	switch {
	case r.isAloud():
		bars.Actions = []ui.Button{r.paceButton()}
	case !hasSidebar && (len(r.Parts) > 1 || r.Print.Do != nil):
		bars.Actions = append(bars.Actions, list)
	case r.Links.Trial.Do != nil:
		bars.Actions = append(bars.Actions, r.Links.Trial)
	}
	return bars
}

// areas divides the body between the text and, on a large panel, its contents list. Large text needs that room.
func (r *reader) areas(m ui.Metrics) (text, side ui.Rect) {
	text = m.Body(!m.OneBar())
	if m.Class == ui.Large && m.Size < 2 && len(r.Parts) > 1 {
		side = text.CutLeft(text.W*0.29, m.Gap)
	}
	text = text.Inset(m.Margin*0.8, ui.MM(m.Class)*m.Gap/3)
	text.W = min(text.W, 31*scene.Em(m.Reading))
	return text, side
}
