package table

import (
	"cmp"
	"fmt"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/text/rich"
)

// drawRows sets the table in three rows: the words, what lies in the middle with the buttons, and the hand.
func (t *table) drawRows(f *ui.Frame, body ui.Rect) {
	hasMiddle := t.showing.Middle != nil || t.showing.Line != nil
	words := body.CutTop(max(ui.Height(2, f.MinCap), body.H*0.21), f.Gap/2)
	middle := f.Bar
	if hasMiddle {
		middle = ui.Height(1, f.MinCap) + leastCard(f)*cardShape + f.Gap/2
	}
	// Larger text takes room from the hand, as far as the hand can spare it.
	spare := body.H - middle - f.Gap - leastHand(f, body.W, len(t.showing.Hand))
	_, wanted := f.Fit(t.label(f, body.W, f.Panel.H), body.W-f.Gap, words.H+max(0, spare)*0.8)
	if more := min(wanted-words.H, spare); more > 0 {
		words.H += more
		body.CutTop(more, 0)
		spare -= more
	}
	words = words.Inset(f.Gap/2, 0)
	f.Label(words, t.label(f, words.W, words.H))

	if hasMiddle {
		middle += max(0, spare) * 0.3
	}
	if t.showing.Hand == nil {
		middle = max(middle, min(body.H, 2*f.Bar))
		body = body.Middle(body.W, middle)
	}
	t.drawMiddle(f, body.CutTop(middle, f.Gap), hasMiddle)
	t.drawHand(f, body)
}

// mostHeld is the longest hand. More cards than that are spread over the table.
const mostHeld = 13

// drawSpread keeps the words and the button to one row, which leaves the rest for the cards.
func (t *table) drawSpread(f *ui.Frame, body ui.Rect) {
	top := body.CutTop(max(ui.Height(3, f.MinCap), body.H*0.25), f.Gap)
	place := top.CutRight(top.W*0.24, f.Gap)
	if buttons := t.buttons(t.showing.Actions); buttons != nil {
		f.Row(place, buttons...)
	}
	top = top.Inset(f.Gap/2, 0)
	f.Label(top, t.label(f, top.W, top.H))
	t.drawHand(f, body)
}

// cardShape is a card's height, in widths.
const cardShape = 1.4

// leastCard is the narrowest that a card can be read at.
func leastCard(f *ui.Frame) ui.MM { return f.MinCap / picture.CardIndex }

func (t *table) drawMiddle(f *ui.Frame, r ui.Rect, hasMiddle bool) {
	buttons := t.buttons(t.showing.Actions)
	if !hasMiddle {
		width := min(r.W, r.W*0.36*ui.MM(len(buttons)))
		if buttons != nil {
			f.Row(r.CutRight(width, 0).Middle(width, min(r.H, f.Bar*1.3)), buttons...)
		}
		return
	}
	// The buttons' room is kept even while there are none, so that nothing moves.
	width := r.W * max(0.22, 0.26*ui.MM(len(buttons)))
	place := r.CutRight(width, f.Gap)
	if buttons != nil {
		f.Buttons(place.Middle(width, min(r.H, f.Bar*1.6)).Grid(len(buttons), 1, f.Gap), f.Reading*1.1, buttons...)
	}
	if t.showing.Line != nil {
		drawLine(f, r, t.showing.Line)
	} else {
		drawPiles(f, r, t.showing.Middle)
	}
}

func drawingOf(pile play.Pile) *picture.Drawing {
	switch {
	case pile.Suit != 0:
		return picture.Suit(pile.Suit)
	case len(pile.Pieces) == 1:
		return picture.Piece(pile.Pieces[0])
	case len(pile.Pieces) > 1:
		return picture.Row(pile.Pieces)
	}
	return picture.EmptyPlace()
}

func wordsFor(pile play.Pile) string {
	switch {
	case pile.Suit != 0:
		return piece.SuitName(pile.Suit)
	case len(pile.Pieces) == 1:
		return pile.Pieces[0].String()
	case len(pile.Pieces) > 1:
		return (&rich.Picture{Groups: [][]piece.Piece{pile.Pieces}}).String()
	}
	return ""
}

// drawPiles sets each pile under its name, with all their pieces of one size.
func drawPiles(f *ui.Frame, r ui.Rect, piles []play.Pile) {
	size := max(f.MinCap, min(f.Control, r.H*0.15))
	unit := (r.H - ui.Height(1, size) - f.Gap/2) / cardShape
	widths := func() (each []ui.MM, total ui.MM) {
		for _, pile := range piles {
			width := max(ui.MM(drawingOf(pile).W)*unit, ui.BoldWidth(pile.Label, size)) + 1.5*f.Gap
			each = append(each, width)
			total += width
		}
		return each, total
	}
	each, total := widths()
	for total > r.W && (unit > leastCard(f) || size > f.MinCap) {
		unit = max(leastCard(f), unit*0.95)
		size = max(f.MinCap, size*0.95)
		each, total = widths()
	}
	gap := min(3*f.Gap, (r.W-total)/ui.MM(len(piles)))
	r = r.Middle(total+gap*ui.MM(len(piles)-1), r.H)
	for i, pile := range piles {
		place := r.CutLeft(each[i], gap)
		place = place.Middle(place.W, ui.Height(1, size)+unit*cardShape+f.Gap/2)
		if pile.IsLit {
			f.Card(place, scene.Highlight, false)
		}
		f.Label(place.CutTop(ui.Height(1, size), 0), ui.Label{Text: pile.Label, Size: size, Bold: pile.IsLit, Align: ui.Center, OneLine: true})
		drawing := drawingOf(pile)
		place.CutBottom(f.Gap/2, 0)
		f.Figure(place.Middle(ui.MM(drawing.W)*unit, place.H), drawing, scene.Muted, wordsFor(pile))
	}
}

// drawLine shows a line of dominoes, or only its two ends once it is too long to make out.
func drawLine(f *ui.Frame, r ui.Rect, line []piece.Domino) {
	var pieces []piece.Piece
	for _, tile := range line {
		pieces = append(pieces, tile)
	}
	groups := [][]piece.Piece{pieces}
	least := f.Target * 0.75
	for kept := (len(pieces) - 1) / 2; kept > 0 && ui.MM(picture.RowWidth(groups...))*least > r.W; kept-- {
		groups = [][]piece.Piece{pieces[:kept], pieces[len(pieces)-kept:]}
	}
	ends := fmt.Sprintf("The open ends are %d and %d", line[0][0], line[len(line)-1][1])
	drawing := picture.DominoLine(groups...)
	unit := min(r.W/ui.MM(drawing.W), r.H/1.6)
	f.Figure(r.Middle(ui.MM(drawing.W)*unit, ui.MM(drawing.H)*unit), drawing, scene.Body, ends)
}

// leastHand returns the height that so many pieces need to be tapped.
func leastHand(f *ui.Frame, width ui.MM, count int) ui.MM {
	rows := ui.MM(ui.Groups(count, int((width+tight)/(f.Target+tight))))
	if rows == 1 {
		return max(f.Target, leastCard(f)*cardShape+4*f.Stroke)
	}
	return rows * (f.Target + tight)
}

// tight is the least gap between the pieces of a hand.
const tight = 0.6

// faceIn returns a piece as it best fills a box, and how wide that makes its unit.
func faceIn(f *ui.Frame, r ui.Rect, one piece.Piece) (*picture.Drawing, ui.MM) {
	drawings := []*picture.Drawing{picture.Piece(one), picture.Turned(one)}
	unit := func(d *picture.Drawing) ui.MM { return min(r.W/ui.MM(d.W), r.H/ui.MM(d.H)) }
	// A card stays upright, as it is held, unless that would make it much smaller.
	_, isCard := one.(piece.Card)
	if unit(drawings[0]) > unit(drawings[1])*0.8 || isCard && unit(drawings[0]) >= f.Target {
		return drawings[0], unit(drawings[0])
	}
	return drawings[1], unit(drawings[1])
}

// widestPiece keeps a hand of cards much the same size from one part of a game to the next.
func widestPiece(f *ui.Frame, one piece.Piece) ui.MM {
	if _, isCard := one.(piece.Card); isCard {
		return 1.8 * f.Target
	}
	return 2.2 * f.Target
}

// handCells returns the grid that shows a hand largest.
func handCells(f *ui.Frame, r ui.Rect, hand []play.Spot) (best []ui.Rect) {
	var largest ui.MM
	for rows := 1; rows <= 4; rows++ {
		columns := ui.Groups(len(hand), rows)
		gap := max(tight, min(f.Squeeze(r.W, columns+1), f.Squeeze(r.H, rows+1)*2, f.Gap))
		if rows > 1 {
			gap = min(gap, f.Squeeze(r.H, rows))
		}
		cell := r.Grid(columns, rows, gap)[0]
		drawing, unit := faceIn(f, cell, hand[0].Pieces[0])
		unit = min(unit, widestPiece(f, hand[0].Pieces[0])/ui.MM(drawing.W))
		if min(cell.W, cell.H) < f.Target-0.01 || gap < 0 || unit <= largest*1.15 {
			continue
		}
		largest = unit
		width := max(f.Target, min(cell.W, unit*ui.MM(drawing.W)*1.08))
		height := max(f.Target, min(cell.H, unit*ui.MM(drawing.H)*1.08))
		best = r.Middle(ui.MM(columns)*(width+gap)-gap, ui.MM(rows)*(height+gap)-gap).Grid(columns, rows, gap)
	}
	return best
}

func (t *table) drawHand(f *ui.Frame, r ui.Rect) {
	hand := t.showing.Hand
	if len(hand) == 0 {
		return
	}
	cells := handCells(f, r, hand)
	for place, spot := range hand {
		one := spot.Pieces[0]
		name := one.String()
		if one == (piece.Card{}) {
			name = fmt.Sprint("card ", place+1)
		}
		cell := cells[place]
		t.tappable(f, cell, place, name, func(isLit bool) {
			inset := f.Stroke
			if isLit {
				inset = min(cell.W, cell.H) * 0.1
			}
			drawing, _ := faceIn(f, cell, one)
			f.Figure(insetKeepingLabels(f, cell, drawing, inset), drawing, scene.Body, name)
		})
	}
}

// insetKeepingLabels draws a cell in, but never so far that a card's rank is too small.
func insetKeepingLabels(f *ui.Frame, cell ui.Rect, d *picture.Drawing, inset ui.MM) ui.Rect {
	unit := f.MinCap / ui.MM(d.SmallestLabel())
	r := cell.Inset(inset, inset)
	return r.Middle(max(r.W, unit*ui.MM(d.W)), max(r.H, unit*ui.MM(d.H)))
}

// tappable draws a spot's target. One that is picked, or that the hint names, has a bold frame.
func (t *table) tappable(f *ui.Frame, cell ui.Rect, place int, name string, draw func(isLit bool)) {
	spot := t.showing.Hand[place]
	isLit := t.picks.Has(place) || spot.IsLit || t.isAdvised(spot.Move)
	target := scene.Target{Rect: cell, Label: cmp.Or(spot.Label, name), Role: scene.Choice, On: isLit}
	if t.isAdvised(spot.Move) {
		target.Key = input.KeyEnter
	}
	f.Tappable(target, func() { t.tapSpot(place) }, func() {
		switch isColumn := t.showing.Columns && place >= firstColumn; {
		case isLit && isColumn && !t.picks.Has(place):
			f.Card(cell, scene.Highlight, true) // where the cards go is paler than where they come from
		case isLit:
			f.Card(cell, scene.Accent, true)
		case t.showing.Columns:
			f.Card(cell, scene.Plain, false)
		default:
			f.Outline(cell, "") // the piece has an edge of its own
		}
		draw(isLit)
	})
}

// drawChoices gives most of the screen to the buttons. The hand is only to be seen.
func (t *table) drawChoices(f *ui.Frame, body ui.Rect) {
	top := body.CutTop(max(ui.Height(4, f.MinCap), body.H*0.26), f.Gap)
	var pieces []piece.Piece
	for _, spot := range t.showing.Hand {
		pieces = slices.Concat(pieces, spot.Pieces)
	}
	f.Pieces(top.CutLeft(top.W*0.42, f.Gap), pieces, 0)
	f.Label(top, t.label(f, top.W, top.H))
	var buttons []ui.Button
	for _, choice := range t.showing.Choices {
		b := ui.Answer(choice.Label, func() { t.play(choice.Move) })
		if t.isAdvised(choice.Move) {
			b.Ink = scene.Primary
			b.Key = input.KeyEnter
		}
		buttons = append(buttons, b)
	}
	f.Choices(body, &t.page, buttons...)
}
