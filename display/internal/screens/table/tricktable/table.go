// Package tricktable lays out what games of tricks share: four seats, the trick between them, and the player's hand.
package tricktable

import (
	"headtable/display/internal/screens/table"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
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
	// Seats holds each seat's plate. Under those at the sides, Backs has any room that there is for their cards.
	Seats, Backs [tricks.Seats]ui.Rect
	// Score and Status are the top corners.
	Score, Status ui.Rect
	// Middle is for the trick, or else for a decision.
	Middle ui.Rect
	// Corner is for the one button that makes no decision, so that a second tap there does no harm.
	Corner ui.Rect
	// Hand runs to the bottom of the panel. Its cards are CardWidth wide.
	Hand      ui.Rect
	CardWidth ui.MM
}

// seatWidth is a plate's share of the felt's width. The largest panel has more to say of each seat.
var seatWidth = [...]ui.MM{ui.Small: 0.245, ui.Medium: 0.245, ui.Large: 0.265}

// These are shares of the felt's height.
const (
	seatHeight = 0.135
	handHeight = 0.345
)

// widestCard is the most that a card's width may be, as a share of the felt's height. A larger panel shows more of each.
var widestCard = [...]ui.MM{ui.Small: 0.35, ui.Medium: 0.32, ui.Large: 0.3}

// Lay divides the felt.
func (t *Table) Lay(f *ui.Frame, room ui.Rect) (p Places) {
	you := t.view.Seat
	left := tricks.LeftOf(you)
	right := tricks.Across(left)
	plateWidth := room.W * seatWidth[f.Class]
	plateHeight := max(room.H*seatHeight, felt.SeatHeight(f))
	p.CardWidth = min(room.H*widestCard[f.Class], felt.WidestInFan(room.W, t.fullHand))
	p.Hand = room.CutBottom(room.H*handHeight, f.Gap)

	top := room.CutTop(plateHeight, f.Gap)
	p.Seats[tricks.Across(you)] = top.Middle(plateWidth, plateHeight)
	cornerWidth := min((top.W-plateWidth)/2-plateHeight*dealerButton*0.7-f.Gap/2, plateWidth*1.35)
	p.Score = top.CutLeft(cornerWidth, 0)
	p.Status = top.CutRight(cornerWidth, 0)

	west := room.CutLeft(plateWidth, f.Gap)
	east := room.CutRight(plateWidth, f.Gap)
	p.Middle = room
	lowHeight := max(plateHeight, f.Bar)
	low := west.CutBottom(lowHeight, f.Gap)
	p.Seats[you] = low.Middle(plateWidth, plateHeight)
	p.Corner = east.CutBottom(lowHeight, f.Gap)
	p.Seats[left], p.Backs[left] = sideSeat(f, west, plateHeight)
	p.Seats[right], p.Backs[right] = sideSeat(f, east, plateHeight)
	return p
}

// sideSeat centers a plate in a column, over the backs of its cards if there is room for them.
func sideSeat(f *ui.Frame, column ui.Rect, plateHeight ui.MM) (plate, backs ui.Rect) {
	height := min(column.H-plateHeight-2*f.Gap, column.W/3*picture.CardHeight)
	if height < plateHeight*0.7 {
		return column.Middle(column.W, plateHeight), ui.Rect{}
	}
	backs = column.Middle(column.W, plateHeight+f.Gap/2+height)
	plate = backs.CutTop(plateHeight, f.Gap/2)
	return plate, backs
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
