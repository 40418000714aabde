package home

import (
	"time"

	"headtable/display/internal/ui"
)

// drawToday fills what is left of the top bar with the room's name, if that fits, and the date.
// The date's button has the same size all year, so nothing beside it moves.
func (h *Home) drawToday(f *ui.Frame, bar ui.Rect) {
	const widest = "Wed, May 28, 10:00 am"
	size := f.MinCap * (1.08 + 0.08*ui.MM(f.Class))
	title := bar
	place := title.CutRight(ui.BoldWidth(widest, size)+3*f.Gap, f.Gap)
	name := h.room.Config.Room.Name
	if title.W > f.Target && f.Holds(ui.Label{Text: name, Bold: true}, title.W-f.Gap, title.H) {
		f.Title(title, name)
	} else {
		f.Scene.Opening = name
		place = bar
	}
	h.followClock() // a network may set the clock at any time
	if !h.clock.IsSure() {
		f.Button(place, f.Control, ui.Button{Label: "Staff: set the clock", Do: h.Staff.SetClock})
		return
	}
	date := h.clock.Wall().Format("Mon, Jan 2, 3:04 pm")
	f.Button(place, size, ui.Button{Label: date, Detail: "See this week", Spoken: "This week", Do: h.Week.Open})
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
