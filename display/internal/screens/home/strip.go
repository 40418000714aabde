package home

import (
	"cmp"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/ui"
)

// stripHeight is enough for a card's detail and two lines of its label.
func stripHeight(m ui.Metrics) ui.MM {
	size := m.MinCap * (1 + 0.07*ui.MM(m.Class) + 0.1*ui.MM(m.Size))
	return ui.Height(1, m.MinCap) + ui.Height(2, size) + 2*cardPadding(m)
}

func cardPadding(m ui.Metrics) ui.MM { return m.Stroke * (2 + ui.MM(m.Class)) }

// stripPlaces returns how many cards stand side by side, when there are so many to show.
func stripPlaces(m ui.Metrics, cards int) int {
	isLargeText := m.Size >= 2
	switch {
	case m.Class == ui.Large && !isLargeText && cards == 4:
		return 4
	case m.Class != ui.Large && isLargeText, m.Class == ui.Small && cards > 3:
		return 2
	}
	return 3
}

// drawStrip draws as many cards as fit across r, with More for the rest.
func (h *Home) drawStrip(f *ui.Frame, r ui.Rect, cards []ui.Button) {
	places := stripPlaces(f.Metrics, len(cards))
	var more ui.Rect
	if len(cards) > places {
		more = r.CutRight(f.Width(ui.Button{Label: "More"}, f.Control), f.Gap)
	}
	cells := r.Grid(places, 1, f.Gap)
	// A card with more to say than its place holds takes a spare one, before any invitation does.
	isLong := func(card ui.Button) bool {
		_, room := cardRooms(f.Metrics, cells[0])
		return !f.Holds(ui.Label{Text: card.Label, Bold: true}, room.W, room.H)
	}
	if at := slices.IndexFunc(cards, isLong); at >= 0 && len(cards) < places {
		cells = slices.Replace(cells, at, at+2, cells[at].Through(cells[at+1]))
	}
	for i, card := range slices.Concat(cards, h.invitations())[:len(cells)] {
		drawCard(f, cells[i], card)
	}
	if len(cards) > places {
		f.Button(more, f.Control, ui.Action("More", func() { h.openMore(cards[places:]) }))
	}
}

func cardRooms(m ui.Metrics, card ui.Rect) (detail, label ui.Rect) {
	label = card.Inset(m.Gap*1.6, cardPadding(m))
	detail = label.CutTop(ui.Height(1, m.MinCap), 0)
	return detail, label
}

func drawCard(f *ui.Frame, r ui.Rect, card ui.Button) {
	ink := scene.Body
	switch {
	case card.Ink == scene.Accent:
		ink = scene.OnAccent
	case card.On:
		ink = scene.Warning
	}
	line, room := cardRooms(f.Metrics, r)
	detail := f.Excerpt(ui.Label{Text: card.Detail, Size: f.MinCap, Ink: ink}, line)
	// A label of one line may be a little larger than its neighbor of two.
	size := min(f.Reading*1.05, 1.25*room.H/ui.Height(2, 1))
	label := f.Excerpt(ui.Label{Text: card.Label, Size: size, Bold: true, Ink: ink}, room)

	// The two stand together in the middle of the card.
	_, height := f.Fit(label, room.W, room.H)
	spare := (room.H - height) / 2
	line.Y += spare * 0.8
	room.CutTop(spare, 0)
	f.Tappable(scene.Target{Rect: r, Label: cmp.Or(card.Spoken, card.Label)}, card.Do, func() {
		f.Card(r, cmp.Or(card.Ink, scene.Tile), card.On)
		f.Label(line, detail)
		f.Label(room.CutTop(height, 0), label)
	})
}

func (h *Home) openMore(cards []ui.Button) {
	const ems = 16
	cards = slices.Clone(cards)
	for i := range cards {
		cards[i].Label = ui.ClipWords(cards[i].Label, ems)
	}
	dialog.Choose(h.nav, "More for today", cards...)
}
