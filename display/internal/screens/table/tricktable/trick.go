package tricktable

import (
	"fmt"
	"maps"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
	"headtable/internal/play/tricks"
	"headtable/internal/text/words"
)

// A spot is where one side's card lies: x in card widths from the middle, and y from -1 at the top to 1 at the bottom.
type spot struct {
	x, y  ui.MM
	angle float64
}

var spots = [tricks.Seats]spot{west: {-1.2, 0, -5}, north: {0, -1, 0}, south: {0, 1, 0}, east: {1.2, 0, 5}}

// The room that a trick needs, in card widths. The player's card lies over the lower part of the one across.
const (
	trickWidth  = 3.7
	trickHeight = 1.98
)

// DrawTrick draws each card before its player, with the winning one lit, and returns where the uncovered ones lie.
// A finished trick stays for a look, and is then swept.
func (t *Table) DrawTrick(f *ui.Frame, p Places) map[piece.Card]ui.Rect {
	trick := t.view.Trick
	if t.isBetweenTricks() && !t.HasLooked() {
		trick = t.lastTrick()
	} else {
		t.sweep(f, p)
	}
	width := min(p.Middle.W/trickWidth, p.Middle.H/trickHeight)
	reach := (p.Middle.H-width*picture.CardHeight)/2 - f.Gap/4
	middle := p.Middle.Center()
	places := map[piece.Card]ui.Rect{}
	for _, side := range []int{west, north, east, south} {
		i := slices.IndexFunc(trick.Seats, func(seat int) bool { return t.side(seat) == side })
		if i < 0 {
			continue
		}
		at := spots[side]
		center := scene.Point{X: middle.X + at.x*width, Y: middle.Y + at.y*reach}
		card := felt.Card(trick.Cards[i], felt.CardAt(0, 0, width).CenteredOn(center))
		card.Angle = at.angle
		card.From = p.Seats[trick.Seats[i]].Center()
		card.IsLit = t.view.Taker(trick) == trick.Seats[i]
		f.Piece(card)
		maps.DeleteFunc(places, func(_ piece.Card, under ui.Rect) bool { return under.Overlaps(card.Rect) })
		places[trick.Cards[i]] = card.Rect
	}
	if len(t.view.Past) > 0 && f.Class != ui.Small {
		f.Button(p.Corner, f.MinCap*1.3, t.previousTrick())
	}
	return places
}

// More offers the previous trick, for which the smallest panel has no room on the felt.
func (t *Table) More() []ui.Button {
	if len(t.view.Past) == 0 {
		return nil
	}
	return []ui.Button{t.previousTrick()}
}

func (t *Table) previousTrick() ui.Button { return ui.Action("Previous trick", t.showLastTrick) }

func (t *Table) lastTrick() tricks.Trick { return t.view.Past[len(t.view.Past)-1] }

// sweep sends the last trick to the seat that took it.
func (t *Table) sweep(f *ui.Frame, p Places) {
	if len(t.view.Past) == 0 {
		return
	}
	trick := t.lastTrick()
	for _, card := range trick.Cards {
		f.Exit(felt.CardID(card), p.Seats[t.view.Taker(trick)].Center())
	}
}

func (t *Table) showLastTrick() { t.Nav().Push(&lastTrick{t}) }

// lastTrick is a screen that shows that trick in the order of play. The game stands still under it.
type lastTrick struct{ table *Table }

func (s *lastTrick) View(f *ui.Frame) {
	t := s.table
	trick := t.lastTrick()
	taker := t.view.Taker(trick)
	f.Felt()
	body := f.Draw(ui.Bars{Title: t.Says(taker, "You took the previous trick", "%s took the previous trick")})
	plateHeight := max(body.H*seatHeight, felt.SeatHeight(f))
	columns := body.Grid(tricks.Seats, 1, f.Gap)
	width := min(columns[0].W-2*f.Gap, (body.H-plateHeight-4*f.Gap)/picture.CardHeight)
	for i, seat := range trick.Seats {
		column := columns[i].Middle(columns[i].W, plateHeight+2*f.Gap+width*picture.CardHeight)
		plate := felt.Seat{Face: t.Face(seat), Name: t.Name(seat), Detail: fmt.Sprintf("%s card", words.Ordinal(i+1)), HasTurn: seat == taker}
		plate.Draw(f, column.CutTop(plateHeight, 2*f.Gap))
		card := felt.Card(trick.Cards[i], column)
		card.ID = ""
		card.IsLit = seat == taker
		f.Piece(card)
	}
}
