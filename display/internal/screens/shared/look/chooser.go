// Package look holds the screens on which a resident chooses the text size, colors and voice.
package look

import (
	"headtable/display/internal/app"
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/shared/people"
	"headtable/display/internal/ui"
)

// What each choice is called, everywhere.
var (
	SizeNames  = [ui.TextSizes]string{"Regular", "Large", "Larger", "Largest"}
	ThemeNames = [...]string{scene.Light: "Black on cream", scene.Dark: "White on dark", scene.Yellow: "Yellow on black"}
)

// A Chooser changes the look.
type Chooser struct {
	nav    *app.Nav
	voice  *app.Voice
	room   *app.RoomState
	look   *ui.Look
	people *people.Picker
}

// NewChooser returns one for the kiosk's look.
func NewChooser(p app.Parts, picker *people.Picker) *Chooser {
	return &Chooser{nav: p.Nav, voice: p.Voice, room: p.Room, look: p.Look, people: picker}
}

// Screen returns the choice of text size and colors.
func (c *Chooser) Screen() app.Screen { return &sizeAndColors{c} }

// TextSize returns the button that opens that choice.
func (c *Chooser) TextSize() ui.Button {
	return ui.Action("Text size", func() { c.nav.Push(c.Screen()) })
}

// BiggerText returns a button that makes the text bigger at once, and then shows the other choices.
func (c *Chooser) BiggerText() ui.Button {
	if c.look.Size == ui.TextSizes-1 {
		return c.TextSize()
	}
	return ui.Action("Bigger text", func() {
		c.look.Size++
		c.nav.Push(c.Screen())
	})
}
