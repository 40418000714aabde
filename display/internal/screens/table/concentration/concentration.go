// Package concentration lays out Concentration: the cards in rows, beside the players and the pairs that they have won.
package concentration

import (
	"fmt"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/art/picture"
	"headtable/internal/play/concentration"
)

// askew is the angle of a card that should catch the eye.
const askew = -4

type layout struct {
	*table.Table
	view concentration.View
	// isGathered means that the latest pair has been tapped, which sends it off before the next turn would.
	isGathered bool
}

// New is a [table.Maker].
func New(t *table.Table) table.Layout { return &layout{Table: t} }

func (l *layout) Reset() { *l = layout{Table: l.Table, view: l.Seen().(concentration.View)} }

func (l *layout) Pause() table.Pause { return table.Look }

func (l *layout) isAlone() bool { return len(l.Setup().Names) == 1 }

func (l *layout) isUp(place int) bool { return slices.Contains(l.view.Up, place) && !l.isGathered }

// hasLeft reports whether a card has gone to whoever won it.
func (l *layout) hasLeft(place int) bool { return l.view.IsWon(place) && !l.isUp(place) }

func (l *layout) Draw(f *ui.Frame, room ui.Rect) {
	room.H -= f.Gap
	if l.isAlone() {
		var tray ui.Rect
		room, tray = shareWithTray(f, room, len(l.view.Places))
		l.drawAlone(f, tray)
	} else {
		players := room.CutRight(room.W*(0.25-0.025*ui.MM(f.Class)), f.Gap)
		for seat, r := range players.Grid(1, len(l.Setup().Names), f.Gap) {
			l.drawPlayer(f, seat, r)
		}
	}
	for place, r := range spread(room, len(l.view.Places), f.Gap) {
		if l.hasLeft(place) {
			l.drawVacated(f, place, r)
			continue
		}
		l.drawCard(f, place, r)
	}
}

// drawVacated marks the place of a card that has been won. Someone who plays alone keeps it there, smaller and askew.
func (l *layout) drawVacated(f *ui.Frame, place int, r ui.Rect) {
	const wonShare = 0.78
	if !l.isAlone() {
		f.Piece(ui.Piece{Drawing: picture.EmptyPlace(), Rect: r})
		return
	}
	f.Fill(r, f.Radius, scene.Well)
	card := l.face(place, r.Middle(r.W*wonShare, r.H*wonShare))
	card.Angle = askew
	f.Piece(card)
}

// spread returns the places of so many cards, as large as they can be in r.
func spread(r ui.Rect, count int, gap ui.MM) (places []ui.Rect) {
	// Rows that are all full are easier to remember, and worth a slightly smaller card.
	const forFullRows = 1.12
	var columns int
	var width, best ui.MM
	for across := 1; across <= count; across++ {
		cell := r.Grid(across, ui.Groups(count, across), gap)[0]
		fits := min(cell.W, cell.H/picture.CardHeight)
		worth := fits
		if count%across == 0 {
			worth *= forFullRows
		}
		if worth > best {
			columns = across
			width = fits
			best = worth
		}
	}
	rows := ui.Groups(count, columns)
	// Width to spare goes between the columns.
	cell := min(width+2*gap, (r.W+gap)/ui.MM(columns)-gap)
	r = r.Middle((cell+gap)*ui.MM(columns)-gap, (width*picture.CardHeight+gap)*ui.MM(rows)-gap)
	for _, place := range r.Grid(columns, rows, gap)[:count] {
		places = append(places, place.Middle(width, place.H))
	}
	return places
}

func cardID(place int) string { return fmt.Sprint("card ", place) }

// face returns a card that has been seen, face up.
func (l *layout) face(place int, r ui.Rect) ui.Piece {
	card := l.view.Places[place]
	drawing := picture.Card(card)
	if l.view.HasPictures {
		drawing = picture.Keepsake(card.Rank - 1)
	}
	return ui.Piece{ID: cardID(place), Drawing: drawing, Rect: r}
}

func (l *layout) drawCard(f *ui.Frame, place int, r ui.Rect) {
	card := felt.Back(cardID(place), r)
	card.Words = fmt.Sprintf("Card %d", place+1)
	if l.isUp(place) {
		card = l.face(place, r)
		card.Words = fmt.Sprintf("Card %d, %s", place+1, l.nameAt(place))
	}
	move := concentration.TurnMove(place)
	handle := ui.Handle{Do: func() { l.Play(move) }}
	switch {
	case l.view.IsWon(place):
		card.IsLit = l.Hint() == ""
		handle.Do = func() { l.isGathered = true }
	case l.isUp(place):
		card.IsLit = len(l.view.Up) == 1 && l.Hint() == "" // two lit cards are a pair
	case l.Hint() == move:
		card.IsLit = true
		card.Angle = askew
		handle.Target.Key = input.KeyEnter
	}
	f.Handle(handle, card)
}
