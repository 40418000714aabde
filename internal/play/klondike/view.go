package klondike

import (
	"slices"

	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/scorers"
)

// A View has the zero Card for each that the player has not seen. The stock is known after one pass through it.
type View struct {
	Layout
	Turn int
	// Deal counts from 0. IsDealOver means that it is solved or given up.
	Deal       int
	IsDealOver bool
	Score      *scorers.Match
}

func (s *state) View(int) play.View {
	v := View{Layout: s.layout, Turn: s.Turn(), Deal: s.deals - 1, IsDealOver: s.isDealOver(), Score: s.Score()}
	v.Waste = slices.Clone(v.Waste)
	v.Stock = make([]piece.Card, len(v.Stock))
	if s.isStockSeen {
		copy(v.Stock, s.layout.Stock)
	}
	v.Columns = nil
	for _, column := range s.layout.Columns {
		v.Columns = append(v.Columns, Column{Down: make([]piece.Card, len(column.Down)), Up: slices.Clone(column.Up)})
	}
	return v
}

// Pieces returns the cards that can be picked up.
func (v View) Pieces() []string {
	var cards []piece.Card
	for _, held := range v.holdings() {
		cards = append(cards, held.card)
	}
	return play.Codes(cards)
}

// Moves implements [play.View].
func (v View) Moves() (moves []play.Move) {
	if v.Turn != seat {
		return nil
	}
	if v.CanTurn() {
		moves = append(moves, TurnStock)
	}
	for _, shift := range v.Shifts() {
		moves = append(moves, shift.Move())
	}
	return append(moves, GiveUp)
}

// GoodShifts returns where a tap might send a card. If there is only one place, it is the obvious one.
func (v View) GoodShifts(card piece.Card) (good []Shift) {
	hasEmptyColumn := false
	for _, shift := range v.Shifts() {
		switch {
		case shift.Card != card || v.isIdle(shift):
		case shift.To == Home && v.IsSafe(card):
			return []Shift{shift}
		case shift.To == Home || len(v.Columns[shift.To].Up) > 0:
			good = append(good, shift)
		case !hasEmptyColumn:
			hasEmptyColumn = true // one is as good as another
			good = append(good, shift)
		}
	}
	return good
}
