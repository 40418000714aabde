// Package home holds Home and the screens for finding a game.
package home

import (
	"math/rand/v2"
	"slices"

	"headtable/catalog"
	"headtable/display/internal/app"
	"headtable/display/internal/app/archive"
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/event/activity"
	"headtable/display/internal/screens/home/week"
	"headtable/display/internal/screens/learn"
	"headtable/display/internal/screens/score"
	"headtable/display/internal/screens/score/history"
	"headtable/display/internal/screens/shared/look"
	"headtable/display/internal/screens/shared/reader"
	"headtable/display/internal/screens/staff"
	"headtable/display/internal/screens/table"
	"headtable/display/internal/ui"
	"headtable/display/internal/ui/board"
	"headtable/internal/art/picture"
	"headtable/internal/text/words"
)

// Destinations are where Home leads.
type Destinations struct {
	Rules      *learn.Rules
	Reader     *reader.Opener
	Chooser    *look.Chooser
	Launcher   *score.Launcher
	Play       *table.Opener
	History    *history.Lists
	Archive    *archive.Archive
	Activities *activity.List
	Staff      *staff.Area
	Week       *week.Planner
}

// Home is the first screen.
type Home struct {
	nav    *app.Nav
	voice  *app.Voice
	clock  *app.Clock
	room   *app.RoomState
	chance *rand.Rand
	onTV   *board.Pages
	// boxes holds each game's score for the television, until the games are read again.
	boxes map[int64][]board.Box
	// kept are the people whose looks are kept, and keptShort what their buttons call them.
	kept, keptShort []string
	// nextMinute is nil unless the time is showing.
	nextMinute *app.Alarm
	Destinations
}

// NewHome returns Home, which also decides what the television shows.
func NewHome(p app.Parts, ways Destinations) *Home {
	h := &Home{nav: p.Nav, voice: p.Voice, clock: p.Clock, room: p.Room, chance: p.Random, onTV: board.NewPages(p.Clock), Destinations: ways}
	h.boxes = map[int64][]board.Box{}
	h.Archive.OnRead(func() { clear(h.boxes) })
	p.TV.HandTo(h.showBoard)
	return h
}

// Refresh implements [app.Refresher].
func (h *Home) Refresh() {
	h.Staff.Left()
	h.Archive.Refresh()
	h.Week.Diary.Refresh()
	if h.room.Stale() {
		h.room.Reload()
	}
	h.voice.Check()
}

// Plugged implements [app.StickWatcher].
func (h *Home) Plugged() { h.Staff.OfferStick() }

// View implements [app.Screen].
func (h *Home) View(f *ui.Frame) {
	body := f.Body(false)
	top := f.TopBar()
	addTool := func(b ui.Button, size ui.MM) { f.Button(top.CutRight(f.Width(b, size), f.Gap), size, b) }

	bigger := h.Chooser.BiggerText()
	bigger.Ink = scene.Accent
	addTool(bigger, f.Bar*0.4) // large at every setting: it is for those who cannot read the rest
	size := min(f.Control, f.MinCap*(1+0.25*ui.MM(f.Class)))
	addTool(ui.Action("Search", h.openSearch), size)
	addTool(ui.Action("Staff", h.Staff.Enter), size)

	h.drawToday(f, top)

	notice := h.notice()
	strip := max(f.Target, body.H*(0.25-0.025*ui.MM(f.Class)))
	shortcuts := h.shortcuts()
	read := ui.Button{Label: "Notice", On: notice.urgent, Do: h.readNotice}
	switch {
	case notice.text == "":
	case notice.standsInFull(f, body.W, strip, shortcuts != nil):
		notice.draw(f, body.CutBottom(strip, f.Gap), h.readNotice)
	case notice.urgent:
		shortcuts = slices.Insert(shortcuts, 0, read)
	default:
		shortcuts = append(shortcuts, read)
	}
	if shortcuts != nil {
		height := max(f.Target, ui.Height(2, f.MinCap)+2*f.Stroke+0.2)
		h.shortcutRow(f, body.CutTop(height, f.Gap), shortcuts)
	}
	h.drawDoors(f, body.CutRight(body.W*0.34, 2*f.Gap))
	h.drawSections(f, body)
}

func (h *Home) drawSections(f *ui.Frame, r ui.Rect) {
	var sections []ui.Button
	for _, section := range catalog.Sections() {
		sections = append(sections, ui.Button{
			Label: words.Capital(string(section)), Icon: picture.Icon(string(section)), Ink: scene.Tile,
			Do: func() { h.openSection(section) },
		})
	}
	f.Buttons(r.Grid(3, 2, f.Gap), f.Reading*1.25, sections...)
}

// drawDoors draws the things to do, other than to read a game's rules.
func (h *Home) drawDoors(f *ui.Frame, r ui.Rect) {
	doors := []ui.Button{
		{Label: "Find a game", Ink: scene.Primary, Do: h.openFinder},
		{Label: "Keep score", Ink: scene.Primary, Do: h.openScorers},
		{Label: "Play here", Ink: scene.Primary, Do: h.playButton().Do},
		{Label: "Bingo & Bunco", Ink: scene.Primary, Do: func() { h.nav.Push(&activityShelf{h}) }},
	}
	f.Buttons(r.Grid(1, len(doors), f.Squeeze(r.H, len(doors))), f.Reading*1.35, doors...)
}
