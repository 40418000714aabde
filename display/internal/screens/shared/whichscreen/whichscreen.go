// Package whichscreen asks which of two screens is the touch panel.
//
// A touch tells where it landed, but not on which screen. So each screen shows a
// place of its own: the board's is in the middle, which stays put however the picture
// is turned, and the kiosk's is at one side and then at the other.
package whichscreen

import (
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/art/picture"
)

const title = "Touch this screen"

// A Side is where the kiosk's screen is to be touched.
type Side int

// The sides, in the order that they are asked for.
const (
	Left Side = iota
	Right
)

// These are shares of the screen's width and height. The places leave gaps, so that a near miss counts for neither.
const (
	placeWidth  = 0.27
	placeHeight = 0.5
)

func place(panel scene.Panel) ui.Rect {
	return panel.Bounds().Middle(panel.W*placeWidth, panel.H*placeHeight)
}

// IsBoardsPlace reports whether a touch is where the board asked for one.
func IsBoardsPlace(panel scene.Panel, at scene.Point) bool { return place(panel).Distance(at) == 0 }

// OnPanel draws the question on the screen that has the kiosk. Alone means that there is no other.
func OnPanel(f *ui.Frame, side Side, alone bool, touched func()) {
	body := f.Draw(ui.Bars{Title: title})
	pad := body.Middle(f.Panel.W*placeWidth, f.Panel.H*placeHeight)
	label := "Touch here"
	text := "If this is the touch screen, touch the hand. The other screen will be the television."
	if alone {
		text = "If this is the touch screen, touch the hand. If it is the television, check the touch screen’s cables."
	}
	switch side {
	case Left:
		pad.X = body.CutLeft(pad.W+2*f.Margin, 0).X + f.Margin
	case Right:
		pad.X = body.CutRight(pad.W+2*f.Margin, 0).X + f.Margin
		label = "And here"
		text = "Thank you. Once more, to be sure."
	}
	f.Tappable(scene.Target{Rect: pad, Label: label, Key: input.KeyEnter}, touched, func() { drawPad(f, pad, label) })
	f.Message(body, text)
}

// OnBoard draws it on the other screen. Alone means that the touch panel is missing.
func OnBoard(f *ui.Frame, alone bool) {
	heading := title
	text := "If this is the touch screen, touch the hand."
	if alone {
		heading = "The touch screen is off or unplugged"
		text = "Check its cables. Or if this is it, touch the hand."
	}
	body := f.Draw(ui.Bars{Title: heading})
	pad := place(f.Panel)
	drawPad(f, pad, "Touch here")
	arrow := pad.W * 0.25
	f.Figure(ui.Rect{X: pad.X - 1.5*arrow, Y: pad.Y, W: arrow, H: pad.H}, picture.Right, scene.Heading, "")
	f.Figure(ui.Rect{X: pad.Right() + 0.5*arrow, Y: pad.Y, W: arrow, H: pad.H}, picture.Left, scene.Heading, "")
	body.CutTop(pad.Bottom()-body.Y, f.Gap)
	f.Label(body.Inset(2*f.Margin, 0), ui.Label{Text: text, Size: f.Prominent(), Align: ui.Center, OneLine: true})
}

func drawPad(f *ui.Frame, pad ui.Rect, label string) {
	f.Card(pad, scene.Accent, true)
	inside := pad.Inset(pad.W*0.08, pad.H*0.07)
	words := inside.CutBottom(inside.H*0.28, f.Gap)
	f.Figure(inside, picture.Hand, scene.OnAccent, "")
	f.Label(words, ui.Label{Text: label, Size: words.H, Bold: true, Ink: scene.OnAccent, Align: ui.Center, OneLine: true})
}
