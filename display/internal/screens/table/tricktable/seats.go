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

// dealerButton is its size, as a share of a plate's height.
const dealerButton = 0.62

// DrawSeats draws the four players with a few words under each name, and the dealer's button.
func (t *Table) DrawSeats(f *ui.Frame, p Places, detail func(seat int) string) {
	for seat, plate := range p.Seats {
		felt.Seat{Face: t.Face(seat), Name: t.Name(seat), Detail: detail(seat), HasTurn: t.view.Turn == seat}.Draw(f, plate)
		if p.Backs[seat].H > 0 && !t.view.IsOut[seat] {
			drawBacks(f, p.Backs[seat], t.view.Held[seat])
		}
	}
	t.drawDealerButton(f, p.Seats[t.view.Dealer])
}

func drawBacks(f *ui.Frame, r ui.Rect, count int) {
	const showing = 0.22
	width := r.H / picture.CardHeight
	fan := r.Middle(min(r.W, width*(1+showing*ui.MM(count-1))), r.H)
	for _, place := range felt.Fan(fan, count, width) {
		f.Piece(felt.Back("", place))
	}
}

// drawDealerButton puts it at the top corner of a plate that is nearest the middle.
func (t *Table) drawDealerButton(f *ui.Frame, plate ui.Rect) {
	size := plate.H * dealerButton
	center := scene.Point{X: plate.Right() + size/5, Y: plate.Y + size/2}
	if t.side(t.view.Dealer) == east {
		center.X = plate.X - size/5
	}
	f.Piece(ui.Piece{ID: "dealer", Drawing: picture.DealerButton(), Rect: ui.Rect{W: size, H: size}.CenteredOn(center)})
}

// DrawNote draws a top corner: a bold line over a plain one, after a picture if there is one.
func DrawNote(f *ui.Frame, r ui.Rect, icon *picture.Drawing, heading, detail string) {
	f.Card(r, scene.Note, false)
	room := r.Inset(f.Gap, f.Gap/4)
	if icon != nil {
		side := room.H - f.Gap/2
		f.Figure(room.CutLeft(side, f.Gap*0.8), icon, scene.Body, "")
	}
	lower := room.CutBottom(max(ui.Height(1, f.MinCap), room.H*0.46), 0)
	f.Label(room, ui.Label{Text: heading, Size: f.MinCap * 1.5, Bold: true, OneLine: true})
	f.Label(lower, ui.Label{Text: detail, Size: f.MinCap * 1.2, OneLine: true})
}

// DrawEnd follows a hand that has been scored. Where the player's cards were, it shows what each side gained.
func (t *Table) DrawEnd(f *ui.Frame, p Places) {
	t.sweep(f, p)
	label := "Next hand"
	if t.Score().Finished {
		label = "Finish"
	}
	f.Button(p.Corner, f.Control, t.GoOn(label))

	rows := t.LastStandings()
	if len(rows) == 0 {
		return
	}
	band := p.Hand
	band.CutBottom(f.Margin*0.85, 0)
	const inAColumn = 2
	for i, column := range felt.Panel(f, band).Grid(len(rows)/inAColumn, 1, 4*f.Gap) {
		felt.Standings(f, column, rows[i*inAColumn:][:inAColumn])
	}
}
