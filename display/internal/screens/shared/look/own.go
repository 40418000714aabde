package look

import (
	"fmt"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/screens/shared/people"
	"headtable/display/internal/ui"
	"headtable/internal/room"
	"headtable/internal/room/records"
)

// AskWho lets someone say who they are, or that they are somebody else.
func (c *Chooser) AskWho() {
	choose := func() { c.people.Choose(people.Request{Title: "What is your name?"}, c.Become) }
	if c.look.Person == "" {
		choose()
		return
	}
	dialog.Ask(c.nav, "Who is here?", "Your games and settings are kept with your name.",
		dialog.Answer{Label: "I’m done", Do: func() { *c.look = c.room.UsualLook() }},
		dialog.Answer{Label: "Someone else", Do: choose})
}

// Become takes on the look that someone has kept. With none, they keep the one that is showing, unless that was another's.
func (c *Chooser) Become(name string) {
	if at := slices.IndexFunc(c.room.Looks, func(kept records.Look) bool { return kept.Name == name }); at >= 0 {
		c.Wear(c.room.Looks[at])
		return
	}
	if c.look.Person != "" {
		*c.look = c.room.UsualLook()
	}
	c.look.Person = name
	c.Remember()
	c.voice.Announce(fmt.Sprintf("Hello, %s.", name))
}

// Wear takes on a look that someone has kept, and greets them.
func (c *Chooser) Wear(kept records.Look) {
	*c.look = ui.Look{
		Person: kept.Name,
		Size:   min(max(kept.Size, 1), ui.TextSizes) - 1,
		Theme:  scene.ThemeNamed(kept.Theme),
		Voice:  min(max(ui.Voice(kept.Voice), ui.Quiet), ui.Talking),
		Pace:   min(max(kept.Pace, slow), brisk),
		Volume: min(max(kept.Volume, soft), loud),

		TablePace:  min(max(ui.TablePace(kept.TablePace), ui.Steady), ui.WaitForMe),
		LessMotion: kept.LessMotion, NoSounds: kept.NoSounds, IsGentle: kept.IsGentle,
	}
	c.voice.Announce(fmt.Sprintf("Hello, %s.", kept.Name))
}

// Remember keeps the look with the name of whoever has said that they are here, if anyone has.
func (c *Chooser) Remember() {
	if c.look.Person != "" {
		c.save(func() {})
	}
}

// keep offers to keep the look with someone's name.
func (c *Chooser) keep() {
	c.people.Choose(people.Request{Title: "Keep this for whom?"}, func(name string) {
		c.look.Person = name
		c.save(func() {
			dialog.Tell(c.nav, "Kept", "Next time, tap “I’m…” on Home and then your name, and the kiosk will be just like this.")
		})
	})
}

func (c *Chooser) save(saved func()) {
	l := *c.look
	kept := records.Look{
		Name: l.Person, Size: l.Size + 1, Theme: l.Theme.String(), Voice: int(l.Voice), Pace: l.Pace, Volume: l.Volume,
		TablePace: int(l.TablePace), LessMotion: l.LessMotion, NoSounds: l.NoSounds, IsGentle: l.IsGentle,
	}
	c.room.Change(func(k room.Keeper) error { return k.KeepLook(kept) }, func(err error) {
		if err != nil {
			dialog.Tell(c.nav, "Not kept", "That could not be saved. Please tell the staff.")
			return
		}
		saved()
	})
}

// done closes one of the screens that choose a look.
func (c *Chooser) done() {
	c.nav.Back()
	c.Remember()
}
