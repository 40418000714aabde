package tricktable

import (
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
)

// The sides of the table, going left from the player.
const (
	south = iota
	west
	north
	east
)

// DrawSeat draws one player, with a few words under the name.
func (t *Table) DrawSeat(f *ui.Frame, p Places, seat int, name, detail string) {
	felt.Seat{Face: t.Face(seat), Name: name, Detail: detail, HasTurn: t.view.Turn == seat}.Draw(f, p.Seats[seat])
}

// DrawDealerButton puts it on a top corner of the dealer's plate.
func (t *Table) DrawDealerButton(f *ui.Frame, p Places) {
	const share = 0.55 // of the plate's height
	plate := p.Seats[t.view.Dealer]
	size := plate.H * share
	center := scene.Point{X: plate.Right() - size/2, Y: plate.Y + size*0.4}
	switch {
	case t.side(t.view.Dealer) == north:
		center.X = plate.Right() + size/3 // clear of a partner's longer name
	case f.Class == ui.Small:
		center = scene.Point{X: plate.X + size*0.35, Y: plate.Y + size*0.25} // the name fills a narrow plate
	}
	f.Piece(ui.Piece{ID: "dealer", Drawing: picture.DealerButton(), Rect: ui.Rect{W: size, H: size}.CenteredOn(center)})
}

// DrawNote writes a bold line over a plain one, straight on the felt.
func DrawNote(f *ui.Frame, r ui.Rect, align ui.Align, heading, detail string) {
	lower := r.CutBottom(max(ui.Height(1, f.MinCap), r.H*0.42), 0)
	f.Label(r, ui.Label{Text: heading, Size: f.MinCap * 1.8, Bold: true, Ink: scene.OnFelt, Align: align, OneLine: true})
	f.Label(lower, ui.Label{Text: detail, Size: f.MinCap * 1.2, Ink: scene.OnFelt, Align: align, OneLine: true})
}

// DrawTag hangs a few words below a card, as far as its part of the table allows. Draw it after all the cards.
func DrawTag(f *ui.Frame, p Places, card ui.Rect, text string) {
	size := max(f.MinCap, card.W*0.12)
	tag := card.Middle(ui.BoldWidth(text, size)+f.Gap, ui.Height(1, size))
	if isHeld := card.Center().Y > p.Middle.Bottom(); isHeld {
		tag.Y = min(card.Bottom(), f.Panel.H-tag.H)
	} else {
		tag.X = max(p.Middle.X, min(tag.X, p.Middle.Right()-tag.W))
		tag.Y = min(card.Bottom(), p.Middle.Bottom()+f.Gap-tag.H)
	}
	f.Fill(tag, f.Radius/2, scene.Well)
	f.Label(tag, ui.Label{Text: text, Size: size, Bold: true, Ink: scene.OnFelt, Align: ui.Center, OneLine: true})
}
