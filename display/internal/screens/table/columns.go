package table

import (
	"fmt"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
	"headtable/internal/text/words"
)

// The spots of a game in columns.
const (
	stockSpot = iota
	wasteSpot
	foundationsSpot
	firstColumn
)

// drawColumns sets the words over the stock, the waste and the foundations, and those over the columns.
func (t *table) drawColumns(f *ui.Frame, body ui.Rect) {
	hand := t.showing.Hand
	line := body.CutTop(max(ui.Height(2, f.MinCap), body.H*0.15), f.Gap/2).Inset(f.Gap/2, 0)
	f.Label(line, t.label(f, line.W, line.H))

	columns := len(hand) - firstColumn
	top := body.CutTop(max(f.Target, body.H*0.22), f.Gap).Grid(columns, 1, f.Gap)
	t.drawTopCard(f, top[0], stockSpot)
	t.drawTopCard(f, top[1], wasteSpot)
	stuck := t.buttons(t.showing.Actions)[0]
	if !t.isAdvised(t.showing.Actions[0].Move) {
		stuck.Ink = scene.Plain
		stuck.Key = 0
	}
	f.Button(top[2], f.Control, stuck)
	t.drawFoundations(f, top[3].Through(top[columns-1]))

	for i, cell := range body.Grid(columns, 1, f.Gap) {
		t.drawColumn(f, cell, firstColumn+i)
	}
}

func (t *table) drawTopCard(f *ui.Frame, r ui.Rect, place int) {
	spot := t.showing.Hand[place]
	t.tappable(f, r, place, "", func(bool) {
		room := r.Inset(f.Gap*0.6, f.Gap*0.6)
		if place == wasteSpot && len(spot.Pieces) > 0 {
			f.Figure(room, picture.Turned(spot.Pieces[0]), scene.Body, "Waste: "+spot.Pieces[0].String())
			return
		}
		label := ui.Label{Text: spot.Label, Size: f.Control, Bold: true, Align: ui.Center}
		if place == stockSpot && len(spot.Pieces) == 0 {
			label.Text = "Turn over"
		}
		f.Label(r.Inset(f.Gap/2, f.Stroke), t.inkFor(label, place))
	})
}

// inkFor returns a label as it goes on a spot, which may be lit.
func (t *table) inkFor(label ui.Label, place int) ui.Label {
	if t.picks.Has(place) || place < firstColumn && t.isAdvised(t.showing.Hand[place].Move) {
		label.Ink = scene.OnAccent
	}
	return label
}

func (t *table) drawFoundations(f *ui.Frame, r ui.Rect) {
	spot := t.showing.Hand[foundationsSpot]
	t.tappable(f, r, foundationsSpot, "", func(bool) {
		room := r.Inset(f.Gap*0.6, f.Gap*0.6)
		if len(spot.Pieces) == 0 {
			f.Label(room, t.inkFor(ui.Label{Text: "Foundations: aces go here", Size: f.Control, Align: ui.Center}, foundationsSpot))
			return
		}
		cells := room.Grid(len(piece.Suits), 1, f.Gap)
		for i, card := range spot.Pieces {
			f.Figure(cells[i], picture.Turned(card), scene.Body, "Foundation: "+card.String())
		}
	})
}

// drawColumn shows a band for the hidden cards and then the run. A long run keeps its first card and its last.
func (t *table) drawColumn(f *ui.Frame, r ui.Rect, place int) {
	pieces := t.showing.Hand[place].Pieces
	run := slices.DeleteFunc(slices.Clone(pieces), func(p piece.Piece) bool { return p == piece.Card{} })
	hidden := len(pieces) - len(run)
	t.tappable(f, r, place, "", func(bool) {
		room := r.Inset(f.Gap*0.6, f.Gap*0.6)
		if len(run) == 0 {
			f.Figure(room.CutTop(room.W*0.6, 0), picture.EmptyPlace(), scene.Muted, "An empty column")
			return
		}
		if hidden > 0 {
			f.Figure(room.CutTop(room.W*0.2, f.Stroke), picture.Backs(hidden), scene.Body, words.Count(hidden, "hidden card"))
		}
		strip := picture.Strip(run[0])
		height := room.W * ui.MM(strip.H/strip.W)
		least := f.MinCap / ui.MM(strip.SmallestLabel()) * ui.MM(strip.H)
		height = max(least, min(height, room.H/ui.MM(len(run))))
		fitting := int(room.H/height + 1e-6)
		if fitting < len(run) {
			const gapShare = 0.35
			fitting = int(room.H/height - gapShare)
			f.Figure(room.CutTop(height, 0), strip, scene.Body, run[0].String())
			f.Figure(room.CutTop(height*gapShare, 0), picture.Ellipsis, t.inkFor(ui.Label{Ink: scene.Body}, place).Ink, fmt.Sprint(len(run)-fitting, " more"))
			run = run[len(run)-fitting+1:]
		}
		for _, card := range run {
			f.Figure(room.CutTop(height, 0), picture.Strip(card), scene.Body, card.String())
		}
	})
}
