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

// choices returns the places of two wide buttons, one over the other, and what is left beside them for the turned card.
func choices(f *ui.Frame, middle ui.Rect) (upper, lower, beside ui.Rect) {
	beside = middle.Inset(2*f.Gap, 0)
	column := beside.CutRight(beside.W*(1-upcardWidth)-2*f.Gap, 2*f.Gap)
	column = column.Middle(column.W, min(column.H, 2.5*f.Bar))
	upper = column.CutTop(f.Bar, 0)
	return upper, column.CutBottom(f.Bar, 0), beside
}

// drawCalling shows the turned card, beside the player's two choices if there are any.
// Every call is made below the place of "Go alone", so that a second tap never goes alone by mistake.
func (l *layout) drawCalling(f *ui.Frame, p tricktable.Places) {
	v := l.view
	upper, lower, beside := choices(f, p.Middle)
	if v.Phase == euchre.SecondRound && l.IsMyTurn() {
		room := p.Middle.Inset(2*f.Gap, 0)
		room.CutTop(upper.Bottom()-room.Y, 2*f.Gap)
		upper.X = room.Middle(upper.W, 0).X
		l.drawSuits(f, upper, room)
		return
	}
	if !l.IsMyTurn() {
		beside = beside.CenteredOn(p.Middle.Center())
	}
	place := felt.CardAt(0, 0, min(beside.W, beside.H/picture.CardHeight)).CenteredOn(beside.Center())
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
	cells := []ui.Rect{upper, lower}
	if v.Phase == euchre.FirstRound {
		call := "Order it up"
		if v.Dealer == v.Seat {
			call = "Pick it up"
		}
		f.Buttons(cells, f.Control*1.2, l.button("Pass", euchre.Pass), l.button(call, euchre.CallOf(v.Upcard.Suit)))
		return
	}
	together := l.button(fmt.Sprintf("With %s", l.Name(l.partner())), euchre.Together)
	f.Buttons(cells, f.Control*1.2, l.button("Go alone", euchre.Alone), together)
}

// drawSuits offers the three other suits as signs, under Pass unless the dealer is stuck.
func (l *layout) drawSuits(f *ui.Frame, pass, signs ui.Rect) {
	if l.view.IsStuck() {
		felt.Caption(f, pass, "Choose trumps")
	} else {
		f.Button(pass, f.Control*1.2, l.button("Pass", euchre.Pass))
	}
	suits := l.view.Callable()
	for i, cell := range signs.Grid(len(suits), 1, f.Gap) {
		move := euchre.CallOf(suits[i])
		sign := tricktable.Held{Piece: ui.Piece{Drawing: picture.Suit(suits[i]), Rect: cell, Words: words.Capital(piece.SuitName(suits[i]))}}
		sign.Target.Rect = cell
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
