package reader

import (
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/ui"
	"headtable/display/internal/ui/book"
	"headtable/internal/text/words"
)

func (r *reader) sidebar(f *ui.Frame, side ui.Rect) {
	const rows = 6
	buttons := r.partButtons(func() {})
	drawInOrder(f, downThenAcross(f, side, len(buttons), rows), f.Control*0.9, buttons)
}

// drawInOrder has the focus ring go down each column, as the eye does.
func drawInOrder(f *ui.Frame, cells []ui.Rect, size ui.MM, buttons []ui.Button) {
	first := len(f.Scene.Targets)
	f.Buttons(cells, size, buttons...)
	for i := first; i < len(f.Scene.Targets); i++ {
		f.Scene.Targets[i].Order = i - first + 1
	}
}

func (r *reader) partButtons(then func()) []ui.Button {
	buttons := make([]ui.Button, len(r.Parts))
	for i, part := range r.Parts {
		// The thick edge marks the part being read; a tick would cost every label its size.
		buttons[i] = ui.Button{Label: part.Title, Ink: scene.Tile, Role: scene.Choice, On: i == r.place.Part}
		buttons[i].Do = func() {
			r.place = book.Place{Part: i}
			r.page = r.book.PageOf(r.place)
			then()
			r.turnedByHand()
		}
	}
	return buttons
}

// downThenAcross returns at least count cells, in the order that a list is read.
func downThenAcross(f *ui.Frame, r ui.Rect, count, rows int) (cells []ui.Rect) {
	gap := f.Squeeze(r.H, rows)
	for _, column := range r.Grid(ui.Groups(count, rows), 1, gap) {
		cells = append(cells, column.Grid(1, rows, gap)...)
	}
	return cells
}

// contents reaches any part in one more tap. With one bar, it also holds the
// buttons that the reader has no room for.
type contents struct{ reader *reader }

func (c *contents) View(f *ui.Frame) {
	r := c.reader
	bars := ui.Bars{Title: r.Title}
	others := []ui.Button{r.Links.Trial, r.Print}
	if f.OneBar() {
		bars.Tools = c.tools()
		others = append(others, r.Action)
	}
	buttons := r.partButtons(r.nav.Back)
	for _, b := range others {
		if b.Do != nil {
			buttons = append(buttons, dialog.Closing(r.nav, b))
		}
	}
	const rows = 4
	drawInOrder(f, downThenAcross(f, f.Draw(bars), len(buttons), rows), f.Reading, buttons)
	f.Scene.Closing = words.Count(len(buttons), "item") + " in the list."
}

func (c *contents) tools() []ui.Button {
	r := c.reader
	listen := r.listenButton()
	if listen.Do != nil {
		listen = dialog.Closing(r.nav, listen)
	}
	size := r.look.TextSize()
	size.Do = func() { r.nav.Replace(c, r.look.Screen()) }
	return []ui.Button{listen, size}
}
