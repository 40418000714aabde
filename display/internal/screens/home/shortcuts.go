package home

import (
	"fmt"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/ui"
	"headtable/internal/room"
)

// shortcutEms is how much of a name a shortcut shows.
const shortcutEms = 6.5

// shortcuts returns a button for what is going on and coming up, then for each person whose look is kept, and then for each featured game.
func (h *Home) shortcuts() []ui.Button {
	buttons := slices.Concat(h.goingOn(), h.Week.Shortcuts())
	var names []string
	for _, kept := range h.room.Looks {
		names = append(names, kept.Name)
	}
	if !slices.Equal(h.kept, names) {
		h.kept = names
		h.keptShort = ui.Shorten(names, h.Archive.People(), shortcutEms-2)
	}
	for i, name := range h.keptShort {
		kept := h.room.Looks[i]
		buttons = append(buttons, ui.Action("I’m "+name, func() { h.Chooser.Wear(kept) }))
	}
	for _, game := range h.room.Featured() {
		b := h.gameButton(game)
		b.Ink = scene.Highlight
		buttons = append(buttons, b)
	}
	return buttons
}

// goingOn leads back to the room's activity, and to the games in progress.
func (h *Home) goingOn() (buttons []ui.Button) {
	if current, _, isOn := h.Activities.Current(); isOn {
		buttons = append(buttons, ui.Button{Label: "Now: " + current.Name(), Ink: scene.Accent, Do: current.Begin})
	}
	if count := len(h.Archive.InProgress()); count > len(buttons) {
		buttons = append(buttons, ui.Button{Label: fmt.Sprintf("Resume (%d)", count), Ink: scene.Accent, Do: h.History.OpenInProgress})
	}
	return buttons
}

// shortcutRow draws as many as fit across r, with More for the rest.
func (h *Home) shortcutRow(f *ui.Frame, r ui.Rect, buttons []ui.Button) {
	const fewestPlaces = 3
	places := min(len(buttons), room.MaxFeatured+int(f.Class))
	cellFor := func(places int) ui.Rect { return r.Grid(places, 1, f.Gap)[0].Inset(f.Gap, f.Stroke) }
	isCramped := func(b ui.Button) bool {
		return !f.Holds(ui.Label{Text: b.Label, Bold: true}, cellFor(places).W, cellFor(places).H)
	}
	for places > fewestPlaces && slices.ContainsFunc(buttons[:places], isCramped) {
		places--
	}
	shown := slices.Clone(buttons[:places])
	if len(buttons) > places {
		shown[places-1] = ui.Action("More", func() { h.moreShortcuts(buttons[places-1:]) })
	}
	for i, b := range shown {
		shown[i].Label = f.ClipTo(b.Label, cellFor(places))
	}
	f.Buttons(r.Grid(places, 1, f.Gap), f.Reading*1.1, shown...)
}

func (h *Home) moreShortcuts(buttons []ui.Button) {
	const ems = 16
	buttons = slices.Clone(buttons)
	for i := range buttons {
		buttons[i].Label = ui.ClipWords(buttons[i].Label, ems)
	}
	dialog.Choose(h.nav, "More", buttons...)
}
