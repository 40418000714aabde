package app

import (
	"image"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
)

// A TV is the television that the whole room reads. It has no targets, and never shows a screen from the [Nav].
type TV struct {
	// Pixels is zero while none is plugged in.
	Pixels image.Point
	// Swap has the television and the panel change places, and then asks which is which.
	Swap func()

	draw func(*ui.Frame)
}

// HandTo names what draws the board.
func (tv *TV) HandTo(draw func(*ui.Frame)) { tv.draw = draw }

// The board is laid out as the largest panel, with no capital that would be under 25 mm on a 55-inch screen.
const (
	usualInches       = 55
	leastCap    ui.MM = 25
)

// Board builds the frame for the television, of which there must be one.
func (a *App) Board() *ui.Frame {
	f := a.BlankBoard()
	a.TV.draw(f)
	return f
}

// BlankBoard returns an empty frame with the television's measures.
func (a *App) BlankBoard() *ui.Frame {
	panel := scene.NewPanel(a.TV.Pixels, usualInches)
	m := ui.Measure(panel, ui.Look{Theme: a.Room.UsualLook().Theme})
	m.MinCap = leastCap * ui.MM(panel.Diagonal()) / usualInches
	m.Reading = m.MinCap
	return ui.NewFrame(m)
}
