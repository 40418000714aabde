package euchre

import (
	"fmt"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/screens/table/tricktable"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/play/euchre"
	"headtable/internal/text/words"
)

const (
	// upcardWidth is the turned card's share of the middle.
	upcardWidth = 0.27
	// kitty is how many cards lie under it.
	kitty = 3
)

// drawCalling shows the turned card, between the player's two choices if there are any.
// Playing together takes the place of calling, so that a second tap never goes alone by mistake.
func (l *layout) drawCalling(f *ui.Frame, p tricktable.Places) {
	v := l.view
	room := p.Middle.Inset(2.5*f.Gap, 0)
	if v.Phase == euchre.SecondRound && l.IsMyTurn() {
		l.drawSuits(f, p.Middle.Inset(f.Gap, 0))
		return
	}
	width := min(room.W*upcardWidth, (room.H-f.Gap)/picture.CardHeight)
	place := felt.CardAt(0, 0, width).CenteredOn(room.Center())
	for _, back := range felt.Pile(place, kitty) {
		f.Piece(back)
	}
	upcard := felt.Card(v.Upcard, place)
	if v.Phase != euchre.FirstRound && v.Trump != v.Upcard.Suit {
		upcard = felt.Back(upcard.ID, place)
	}
	f.Piece(upcard)
	if !l.IsMyTurn() {
		return
	}
	room = room.Middle(room.W, min(place.H, 1.5*f.Bar))
	buttonWidth := (room.W-width)/2 - f.Gap
	cells := []ui.Rect{room.CutLeft(buttonWidth, 0), room.CutRight(buttonWidth, 0)}
	if v.Phase == euchre.FirstRound {
		f.Buttons(cells, f.Control*1.2, l.button("Pass", euchre.Pass), l.button("Pick it up", euchre.CallOf(v.Upcard.Suit)))
		return
	}
	together := l.button(fmt.Sprintf("With %s", l.Name(l.partner())), euchre.Together)
	f.Buttons(cells, f.Control*1.2, l.button("Go alone", euchre.Alone), together)
}

// drawSuits offers the three other suits as large signs. Pass stays at the left, unless the dealer is stuck.
func (l *layout) drawSuits(f *ui.Frame, r ui.Rect) {
	suits := l.view.Callable()
	cells := r.Grid(1+len(suits), 1, f.Gap)
	side := cells[0].W
	if !l.view.IsStuck() {
		f.Button(cells[0].Middle(side, side), f.Control*1.2, l.button("Pass", euchre.Pass))
	}
	for i, suit := range suits {
		move := euchre.CallOf(suit)
		sign := tricktable.Held{Piece: ui.Piece{Drawing: picture.Suit(suit), Rect: cells[1+i], Words: words.Capital(piece.SuitName(suit))}}
		sign.Do = func() { l.Play(move) }
		if move == l.Hint() {
			sign.Point()
		}
		sign.Draw(f)
	}
}

func (l *layout) button(label string, move play.Move) ui.Button {
	button := ui.Action(label, func() { l.Play(move) })
	if move == l.Hint() {
		button.Ink = scene.Accent
		button.Key = input.KeyEnter
	}
	return button
}

// drawPickUp sends the turned card to the dealer. A player who deals is shown where the discard will go.
func (l *layout) drawPickUp(f *ui.Frame, p tricktable.Places) {
	if !l.IsMyTurn() {
		f.Exit(felt.CardID(l.view.Upcard), p.Seats[l.view.Dealer].Center())
		return
	}
	room := p.Middle
	felt.Caption(f, room.CutBottom(ui.Height(1, f.MinCap*1.3), f.Gap/2), "Put one card away")
	width := min(room.W*upcardWidth, room.H/picture.CardHeight)
	f.EmptyPlace(felt.CardAt(0, 0, width).CenteredOn(room.Center()), "")
}
