package cribbage

import (
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
	"headtable/scorers/cards"
)

const (
	starterID = "starter"
	// lift is how far a card stands up, as a part of its width.
	lift = 0.08
	// forOneRing and forTwoRings space a hand so that the rings of a hint have room.
	forOneRing  = 1.1
	forTwoRings = 1.16
)

// handPlaces lays whole cards side by side along the bottom of r. From one to the next is apart times their width.
func handPlaces(r ui.Rect, count int, apart ui.MM) []ui.Rect {
	steps := ui.MM(max(count, inHand) - 1)
	width := min(r.H/picture.CardHeight, r.W/(1+apart*steps))
	left := r.Center().X - width*(1+apart*ui.MM(count-1))/2
	places := make([]ui.Rect, count)
	for i := range places {
		places[i] = felt.CardAt(left+width*apart*ui.MM(i), r.Bottom()-width*picture.CardHeight, width)
	}
	return places
}

// standUp lifts a card out of its row, and rings it.
func standUp(card *ui.Piece) {
	card.IsLit = true
	card.Rect.Y -= card.Rect.W * lift
}

// starter keeps the id that it had face down, so that it turns over.
func (l *layout) starter(r ui.Rect) ui.Piece {
	starter := felt.Card(l.view.Starter, r)
	starter.ID = starterID
	return starter
}

func holds(found []cards.Combination, card piece.Card) bool {
	return slices.ContainsFunc(found, func(c cards.Combination) bool { return slices.Contains(c.Cards, card) })
}

func captionSize(f *ui.Frame) ui.MM { return f.MinCap * (1 + 0.05*ui.MM(f.Class)) }

func captionHeight(f *ui.Frame) ui.MM { return ui.Height(1, captionSize(f)) }

// drawCaption names the cards over it.
func drawCaption(f *ui.Frame, r ui.Rect, text string) {
	f.Label(r, ui.Label{Text: text, Size: captionSize(f), Bold: true, Ink: scene.OnFelt, Align: ui.Center})
}
