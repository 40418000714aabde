package browse

import (
	"slices"

	"headtable/display/internal/scene"
	"headtable/display/internal/screens/dialog"
	"headtable/display/internal/ui"
	"headtable/internal/room"
	"headtable/internal/store"
)

// shortcutEms is how much of a name a shortcut shows.
const shortcutEms = 6.5

// shortcuts returns a button for each person whose look is kept, and then for each featured game.
func (h *Home) shortcuts() (buttons []ui.Button) {
	var names []string
	for _, kept := range h.app.Looks {
		names = append(names, kept.Name)
	}
	for i, name := range ui.Shorten(names, shortcutEms-2) {
		look := lookOf(h.app.Looks[i])
		buttons = append(buttons, ui.Button{Label: "I’m " + name, Do: func() {
			h.app.Look = look
			h.app.Announce("Hello, " + names[i] + ".")
		}})
	}
	for _, game := range h.app.Featured() {
		b := h.gameButton(game)
		b.Ink = scene.Highlight
		buttons = append(buttons, b)
	}
	return buttons
}

// shortcutRow draws as many as fit across r, with More for the rest.
func (h *Home) shortcutRow(f *ui.Frame, r ui.Rect, buttons []ui.Button) {
	shown := slices.Clone(buttons)
	if places := room.MaxFeatured + int(f.Class); len(shown) > places {
		shown = append(shown[:places-1], ui.Button{Label: "More", Do: func() { dialog.Choose(h.app, "More", buttons[places-1:]...) }})
	}
	cells := r.Grid(len(shown), 1, f.Gap)
	for i, b := range shown {
		if !f.Holds(ui.Label{Text: b.Label, Bold: true}, cells[i].W-2*f.Gap, cells[i].H-2*f.Stroke) {
			shown[i].Label = ui.Clip(b.Label, float64((cells[i].W-2*f.Gap)/scene.Em(f.MinCap)))
		}
	}
	f.Buttons(cells, f.Reading*1.1, shown...)
}

func lookOf(kept store.Look) ui.Look {
	return ui.Look{
		Size: min(max(kept.Size, 1), ui.TextSizes) - 1, Theme: scene.ThemeNamed(kept.Theme),
		Voice: min(max(ui.Voice(kept.Voice), ui.Quiet), ui.Talking), Pace: min(max(kept.Pace, -1), 1),
	}
}

// KeepLook implements [app.Lobby].
func (h *Home) KeepLook() {
	a := h.app
	h.desk.ChoosePerson("Keep this for whom?", nil, func(name string) {
		look := store.Look{Name: name, Size: a.Look.Size + 1, Theme: a.Look.Theme.String(), Voice: int(a.Look.Voice), Pace: a.Look.Pace}
		a.Change(func(k room.Keeper) error { return k.Store.KeepLook(look) }, func(err error) {
			if err != nil {
				dialog.Tell(a, "Not kept", "That could not be saved. Please tell the staff.")
				return
			}
			dialog.Tell(a, "Kept", "Next time, tap your name on Home, and the kiosk will be just like this.")
		})
	})
}
