// Package look holds the screens on which a resident chooses the text size, colors and voice.
package look

import (
	"headtable/display/internal/app"
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/screens/shared/people"
	"headtable/display/internal/ui"
	"headtable/internal/room"
	"headtable/internal/room/records"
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

// Wear takes on a look that someone has kept, and greets them.
func (c *Chooser) Wear(kept records.Look) {
	*c.look = ui.Look{
		Size:   min(max(kept.Size, 1), ui.TextSizes) - 1,
		Theme:  scene.ThemeNamed(kept.Theme),
		Voice:  min(max(ui.Voice(kept.Voice), ui.Quiet), ui.Talking),
		Pace:   min(max(kept.Pace, slow), brisk),
		Volume: min(max(kept.Volume, soft), loud),
	}
	c.voice.Announce("Hello, " + kept.Name + ".")
}

// keep offers to keep the look with someone's name.
func (c *Chooser) keep() {
	c.people.Choose(people.Request{Title: "Keep this for whom?"}, func(name string) {
		kept := records.Look{
			Name: name, Size: c.look.Size + 1, Theme: c.look.Theme.String(),
			Voice: int(c.look.Voice), Pace: c.look.Pace, Volume: c.look.Volume,
		}
		c.room.Change(func(k room.Keeper) error { return k.KeepLook(kept) }, func(err error) {
			if err != nil {
				dialog.Tell(c.nav, "Not kept", "That could not be saved. Please tell the staff.")
				return
			}
			dialog.Tell(c.nav, "Kept", "Next time, tap your name on Home, and the kiosk will be just like this.")
		})
	})
}
