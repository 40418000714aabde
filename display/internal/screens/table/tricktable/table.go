// Package tricktable lays out what games of tricks share: four seats, the trick between them, and the player's hand.
package tricktable

import (
	"headtable/display/internal/screens/table"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/internal/piece"
	"headtable/internal/play/tricks"
)

// A Table is the part of a layout that every game of tricks has.
type Table struct {
	*table.Table
	// fullHand is the most cards that the player ever holds.
	fullHand int
	view     tricks.View
	// lifted is the card that a first tap has raised, or the zero Card.
	lifted piece.Card
}

// New returns the table for a game in which the player holds up to so many cards.
func New(t *table.Table, fullHand int) *Table { return &Table{Table: t, fullHand: fullHand} }

// Show takes a fresh view, and puts down any card that was lifted.
func (t *Table) Show(view tricks.View) {
	t.view = view
	t.lifted = piece.Card{}
}

// Places says where things go on one panel. They stay there for the whole game.
type Places struct {
	// Seats holds each seat's plate.
	Seats [tricks.Seats]ui.Rect
	// Score and Status are the top corners.
	Score, Status ui.Rect
	// Middle is for the trick, or else for a decision.
	Middle ui.Rect
	// Corner is for the one button that makes no decision, so that a second tap there does no harm.
	// On the smallest panel it reaches into the Middle, and is only for when the seats are not drawn.
	Corner ui.Rect
	// Beside the column that has the Corner, Wide is the rest of the felt. Above and Below are the rest of that column.
	// They are for when the seats are not drawn.
	Wide, Above, Below ui.Rect
	// Hand runs to the bottom of the panel. Its cards are CardWidth wide.
	Hand      ui.Rect
	CardWidth ui.MM
}

// These are shares of the felt's width. The seat across has more room, to say that it is a partner's.
const columnWidth = 0.277

var (
	seatWidth   = [...]ui.MM{ui.Small: 0.235, ui.Medium: columnWidth, ui.Large: columnWidth}
	acrossWidth = [...]ui.MM{ui.Small: 0.335, ui.Medium: 0.3, ui.Large: columnWidth}
)

// seatHeight is a share of the felt's height.
const seatHeight = 0.135

// These are shares of the felt's height.
var (
	handHeight = [...]ui.MM{ui.Small: 0.37, ui.Medium: 0.41, ui.Large: 0.425}
	widestCard = [...]ui.MM{ui.Small: 0.25, ui.Medium: 0.275, ui.Large: 0.265}
)

// Lay divides the felt.
func (t *Table) Lay(f *ui.Frame, room ui.Rect) (p Places) {
	you := t.view.Seat
	left := tricks.LeftOf(you)
	right := tricks.Across(left)
	plateWidth := room.W * seatWidth[f.Class]
	plateHeight := max(room.H*seatHeight, felt.SeatHeight(f))
	p.Wide = room
	p.Wide.CutBottom(f.Margin, 0)
	column := p.Wide.CutRight(room.W*columnWidth, 2*f.Gap)
	p.CardWidth = min(room.H*widestCard[f.Class], felt.WidestInFan(room.W, t.fullHand))
	p.Hand = room.CutBottom(room.H*handHeight[f.Class], f.Gap)
	if f.Class == ui.Small {
		// Only a lifted card rises into the gap, and the rest then show whole.
		p.Hand.Y -= f.Gap
		p.Hand.H += f.Gap
	}

	top := room.CutTop(plateHeight, f.Gap)
	across := top.Middle(top.W*acrossWidth[f.Class], plateHeight)
	p.Seats[tricks.Across(you)] = across
	cornerWidth := (top.W-across.W)/2 - f.Gap
	p.Score = top.CutLeft(cornerWidth, 0)
	p.Status = top.CutRight(cornerWidth, 0)

	west := room.CutLeft(plateWidth, f.Gap)
	east := room.CutRight(plateWidth, f.Gap)
	p.Middle = room
	lowHeight := max(plateHeight, f.Bar)
	p.Seats[you] = west.CutBottom(lowHeight, f.Gap).Middle(plateWidth, plateHeight)
	p.Corner = east.CutBottom(lowHeight, f.Gap)
	p.Corner.X = column.X
	p.Corner.W = column.W
	p.Seats[left] = west.Middle(plateWidth, plateHeight)
	p.Seats[right] = east.Middle(plateWidth, plateHeight)

	p.Above = column.CutTop(p.Corner.Y-column.Y-f.Gap, p.Corner.H+2*f.Gap)
	p.Below = column
	return p
}

// Pause gives a finished trick longer than a single card.
func (t *Table) Pause() table.Pause {
	if t.isBetweenTricks() {
		return table.Look
	}
	return table.Beat
}

func (t *Table) isBetweenTricks() bool { return len(t.view.Trick.Cards) == 0 && len(t.view.Past) > 0 }

// IsIdle reports whether no card has been played in this hand, so that the middle is free.
func (t *Table) IsIdle() bool { return len(t.view.Trick.Cards) == 0 && len(t.view.Past) == 0 }

// side counts the seats from the player's, going left.
func (t *Table) side(seat int) int { return (seat - t.view.Seat + tricks.Seats) % tricks.Seats }
