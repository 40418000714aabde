package printdialog

import (
	"strconv"

	"headtable/display/internal/app"
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/text/words"
)

// mostCopies is one for everyone at the largest evening, and a few to spare.
const mostCopies = 60

// copies says how much paper an order will take, and asks how many are wanted.
type copies struct {
	service *Service
	order
	// from is the first of the screens that the order's progress will replace.
	from app.Screen
}

func (c *copies) View(f *ui.Frame) {
	send := ui.Button{
		Label: "Print " + words.Count(c.pages(), "page"), Ink: scene.Accent, Key: input.KeyEnter,
		Do: func() { c.service.send(c.order, c.from) },
	}
	body := f.Draw(ui.Bars{Title: "How many copies?", Actions: []ui.Button{send}})
	body = body.Middle(min(body.W, 9*f.Bar), min(body.H, 4.5*f.Bar))
	what := c.label + ": " + words.Count(c.document.Pages(), "page") + " a copy"
	f.Label(body.CutTop(body.H*0.38, f.Gap), ui.Label{Text: what, Size: f.Reading * 1.4, Align: ui.Center})

	cells := body.Grid(3, 1, 2*f.Gap)
	fewer := ui.Answer("Fewer", func() { c.copies = max(1, c.copies-1) })
	more := ui.Answer("More", func() { c.copies = min(mostCopies, c.copies+1) })
	f.Buttons([]ui.Rect{cells[0], cells[2]}, f.Reading*1.3, fewer, more)
	f.Label(cells[1], ui.Label{Text: strconv.Itoa(c.copies), Size: body.H * 0.5, Bold: true, Ink: scene.Heading, Align: ui.Center})
}
