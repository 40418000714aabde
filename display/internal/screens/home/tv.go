package home

import (
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/event/activity"
	"headtable/display/internal/screens/score/questions"
	"headtable/display/internal/ui"
	"headtable/display/internal/ui/board"
	"headtable/internal/art/picture"
	"headtable/internal/room"
	"headtable/internal/room/person"
	"headtable/internal/room/records"
	"headtable/internal/text/words"
)

// showBoard draws the television: the activity that is going on, or the tables' scores, or the room's notice.
func (h *Home) showBoard(f *ui.Frame) {
	h.followClock()
	if h.Activities.Show(f) {
		return
	}
	if scores := h.scores(); scores.Boxes != nil {
		h.onTV.Show(f, "At the tables", scores)
		return
	}
	h.showNotice(f)
}

func (h *Home) showNotice(f *ui.Frame) {
	date := ""
	if h.clock.IsSure() {
		date = h.clock.Wall().Format("Monday, January 2")
	}
	body := board.Heading(f, h.room.Config.Room.Name, date)
	if next, isOn := h.Week.Next(); isOn {
		band := body.CutBottom(body.H*0.22, f.Gap)
		f.Fill(band, f.Radius, scene.Accent)
		band = band.Inset(f.Margin, f.Gap)
		headline := ui.Clip(h.Week.Headline(next), float64(band.W/scene.Em(f.MinCap*1.2)))
		f.Label(band, ui.Label{Text: headline, Size: band.H, Bold: true, Ink: scene.OnAccent, Align: ui.Center, OneLine: true})
	}
	body = body.Inset(2*f.Margin, f.Margin)
	const roomFor = 170 // ems; the panel has all of it
	text := ui.Clip(h.roomNotice(), roomFor)
	if text == "" {
		f.Figure(body.CutLeft(body.W*0.4, 2*f.Margin), picture.Icon("cards"), scene.Body, "")
		text = "Come and play!"
	}
	f.Label(body, ui.Label{Text: text, Size: f.Reading * 3, Bold: true, Ink: scene.Heading, Align: ui.Center})
}

// scores has a box for each of today's games in progress. They keep their order, so that nobody loses their place.
func (h *Home) scores() (sheet board.Sheet) {
	inProgress := slices.SortedFunc(slices.Values(h.Archive.InProgress()), func(a, b records.Summary) int { return int(a.ID - b.ID) })
	for _, s := range inProgress {
		_, isATable := questions.StyleOf(s.Game)
		if isATable && len(s.Totals) > 0 && h.clock.Wall().Sub(s.Started).Abs() < activity.LongestDay {
			if h.boxes[s.ID] == nil {
				h.boxes[s.ID] = scoreBoxes(ui.GameName(room.NameOf(h.room.Catalog, s.Subject)), s, h.Archive.People())
			}
			sheet.Boxes = append(sheet.Boxes, h.boxes[s.ID]...)
		}
	}
	return sheet
}

// scoreBoxes goes on into more boxes for a game with many sides.
func scoreBoxes(title string, s records.Summary, roster *person.Roster) (boxes []board.Box) {
	const (
		mostSides = 4
		mostNames = 2
	)
	names := board.Short(s.Players, roster)
	var sides []board.Side
	for i, seats := range s.SideSeats()[:len(s.Totals)] {
		side := board.SideOf(names, seats...)
		if len(seats) > mostNames {
			side.Names = []string{names[seats[0]] + "’s\u00a0team"}
		}
		side.Score = words.Number(s.Totals[i])
		sides = append(sides, side)
	}
	for some := range slices.Chunk(sides, mostSides) {
		boxes = append(boxes, board.Box{Title: title, Sides: some})
	}
	return boxes
}
