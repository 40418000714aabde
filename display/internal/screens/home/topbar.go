package home

import (
	"fmt"
	"time"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
)

func (h *Home) drawTopBar(f *ui.Frame) {
	bar := f.TopBar()
	size := min(f.Control, f.MinCap*(1+0.1*ui.MM(f.Class)))
	// The date needs the width that padding would take on a smaller panel, or beside Repeat.
	padding := f.Gap * (2 + ui.MM(f.Class))
	if f.Repeat != nil {
		padding = 2 * f.Gap
	}
	addTool := func(b ui.Button, widest string, size ui.MM) {
		width := max(f.Target, ui.BoldWidth(widest, size)+padding+f.Stroke)
		f.Button(bar.CutRight(width, f.Gap), size, b)
	}
	addTool(ui.Action("Staff", h.Staff.Enter), "Staff", size)
	addTool(ui.Action("Search", h.openSearch), "Search", size)

	bigger := h.Chooser.BiggerText()
	bigger.Ink = scene.Accent
	addTool(bigger, "Bigger text", f.Bar*0.32) // large at every setting: it is for those who cannot read the rest

	who := ui.Action("I’m…", h.Play.AskWho)
	widest := who.Label
	if player := h.Play.Player(); player != "" {
		const nameEms = 4.5
		widest = ui.ShortName(player, h.Archive.People(), nameEms)
		who.Label = fmt.Sprintf("I’m %s", widest)
		if f.Class == ui.Large {
			widest = who.Label
		}
	}
	addTool(who, widest, size)

	if f.Repeat != nil {
		addTool(ui.Action("Repeat", f.Repeat), "Repeat", f.MinCap)
	}
	h.drawRoomAndDate(f, bar)
}

// drawRoomAndDate fills what is left of the top bar with the button for This week.
func (h *Home) drawRoomAndDate(f *ui.Frame, r ui.Rect) {
	name := h.room.Config.Room.Name
	f.Scene.Opening = name
	h.followClock() // a network may set the clock at any time
	if !h.clock.IsSure() {
		f.Button(r, f.Control, ui.Button{Label: "Staff: set the clock", Do: h.Staff.SetClock})
		return
	}
	room := r.Inset(f.Gap*(0.8+0.35*ui.MM(f.Class)), f.Stroke)
	f.Tappable(scene.Target{Rect: r, Label: "This week"}, h.Week.Open, func() {
		f.BarCard(r)
		line := room.CutBottom(ui.Height(1, f.MinCap), 0)
		if f.Class != ui.Small {
			line.Y -= f.Stroke
		}
		title := ui.Label{Text: name, Size: f.Control * 1.1, Bold: true, Ink: scene.OnBar, OneLine: true}
		f.Label(room, f.Excerpt(title, room))
		f.Label(line, ui.Label{Text: h.dateFor(f.Metrics, line), Size: f.MinCap, Ink: scene.OnBar})
	})
}

// dateFor returns the date and time as fully as r holds them. The form is the same all year.
func (h *Home) dateFor(m ui.Metrics, r ui.Rect) string {
	longest := time.Date(2026, time.September, 30, 10, 0, 0, 0, time.UTC)
	for _, layout := range []string{"Monday, January 2, 3:04 pm", "Mon, Jan 2, 3:04 pm", "Mon, Jan 2, 3:04", "Mon 3:04 pm"} {
		if m.Holds(ui.Label{Text: longest.Format(layout)}, r.W-m.Gap, r.H) {
			return h.clock.Wall().Format(layout)
		}
	}
	return h.clock.Wall().Format("3:04")
}

// followClock has the screens drawn again when the minute changes.
func (h *Home) followClock() {
	if h.nextMinute != nil {
		return
	}
	now := h.clock.Wall()
	h.nextMinute = h.clock.After(now.Truncate(time.Minute).Add(time.Minute).Sub(now), func() {
		h.nextMinute = nil
		if h.Week.Diary.IsStale() {
			h.Week.Diary.Refresh()
		}
	})
}
