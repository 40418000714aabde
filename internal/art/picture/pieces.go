package picture

import (
	"sync"

	"headtable/internal/piece"
)

// A die and a card are one unit wide.
const (
	cardHeight = 1.4
	tileEnd    = 0.8
	pieceGap   = 0.12
	groupGap   = 0.6
	pieceEdge  = 0.05
)

// CardIndex is the height of the rank on a card, which sets how small one can be drawn.
const CardIndex = 0.42

// Row draws groups of pieces side by side.
func Row(groups ...[]piece.Piece) *Drawing {
	p := newDrawing(0, RowHeight(groups...))
	x := 0.0
	for _, group := range groups {
		for _, one := range group {
			w, h := size(one)
			p.at(x, (p.drawing.H-h)/2).piece(one)
			p.drawing.W = x + w
			x += w + gapAfter(one)
		}
		x = p.drawing.W + groupGap
	}
	return p.drawing
}

// RowWidth returns the width that [Row] would have, without drawing it.
func RowWidth(groups ...[]piece.Piece) float64 {
	width := -groupGap
	for _, group := range groups {
		width += groupGap - gapAfter(group[0])
		for _, one := range group {
			w, _ := size(one)
			width += w + gapAfter(one)
		}
	}
	return width
}

// RowHeight returns the height that [Row] would have.
func RowHeight(groups ...[]piece.Piece) (height float64) {
	for _, group := range groups {
		for _, one := range group {
			_, h := size(one)
			height = max(height, h)
		}
	}
	return height
}

func gapAfter(one piece.Piece) float64 {
	if _, touches := one.(piece.Domino); touches {
		return 0.02
	}
	return pieceGap
}

func size(one piece.Piece) (w, h float64) {
	switch one := one.(type) {
	case piece.Card, piece.Joker, piece.Tile:
		return 1, cardHeight
	case piece.Domino:
		if one[0] == one[1] {
			return tileEnd, 2 * tileEnd
		}
		return 2 * tileEnd, tileEnd
	}
	return 1, 1
}

func (p pen) piece(one piece.Piece) {
	switch one := one.(type) {
	case piece.Die:
		p.die(int(one))
	case piece.Card:
		p.card(one)
	case piece.Joker:
		p.joker()
	case piece.Tile:
		p.tile(one)
	case piece.Domino:
		if one[0] == one[1] {
			p = p.at(tileEnd, 0).turned(90)
		}
		p.scaled(tileEnd).domino(one)
	}
}

// pipPatterns draw each count as three rows of three.
var pipPatterns = [...][3]string{
	{"...", "...", "..."}, {"...", ".o.", "..."}, {"..o", "...", "o.."}, {"..o", ".o.", "o.."}, {"o.o", "...", "o.o"},
	{"o.o", ".o.", "o.o"}, {"o.o", "o.o", "o.o"}, {"o.o", "ooo", "o.o"}, {"ooo", "o.o", "ooo"}, {"ooo", "ooo", "ooo"},
}

// crowdedPatterns are for the counts that need four rows.
var crowdedPatterns = map[int][4]string{
	10: {"ooo", "o.o", "o.o", "ooo"}, 11: {"ooo", "ooo", "o.o", "ooo"}, 12: {"ooo", "ooo", "ooo", "ooo"},
}

// pips draws count pips in a unit square.
func (p pen) pips(count int) {
	var path Path
	if rows, isCrowded := crowdedPatterns[count]; isCrowded {
		path = pipsOf(rows[:], Point{0.26, 0.22}, Point{0.24, 0.187}, 0.075)
	} else {
		path = pipsOf(pipPatterns[count][:], Point{0.268, 0.268}, Point{0.232, 0.232}, 0.095)
	}
	if path != nil {
		p.fill(Black, path)
	}
}

func pipsOf(rows []string, first, step Point, radius float64) (path Path) {
	for row, marks := range rows {
		for column, mark := range marks {
			if mark == 'o' {
				path = append(path, circle(first.X+float64(column)*step.X, first.Y+float64(row)*step.Y, radius)...)
			}
		}
	}
	return path
}

func (p pen) die(face int) {
	p.plate(White, 0, 0, 1, 1, 0.18, pieceEdge)
	p.pips(face)
}

// domino draws a tile two units long.
func (p pen) domino(tile piece.Domino) {
	p.plate(White, 0, 0, 2, 1, 0.14, pieceEdge)
	p.fill(Black, box(1-pieceEdge/2, 0.12, pieceEdge, 0.76))
	for end, count := range tile {
		p.at(float64(end+1), 0).turned(90).pips(count)
	}
}

func (p pen) card(card piece.Card) {
	p.plate(White, 0, 0, 1, cardHeight, 0.12, 0.04)
	if card == (piece.Card{}) {
		p.fill(Felt, roundedBox(0.13, 0.13, 0.74, cardHeight-0.26, 0.05))
		return
	}
	p.label(card.Index(), 0.5, 0.38, CardIndex, suitTone(card.Suit), White)
	p.at(0.5, 0.99).scaled(0.58).suit(card.Suit)
}

func suitTone(suit byte) Tone {
	if suit == 'H' || suit == 'D' {
		return Red
	}
	return Black
}

// suit draws a suit's sign one unit across, about the origin.
func (p pen) suit(suit byte) {
	heart := Path{
		straight(Move, 0, -0.24),
		curve(0.08, -0.58, 0.5, -0.54, 0.5, -0.2), curve(0.5, 0.06, 0.16, 0.26, 0, 0.5),
		curve(-0.16, 0.26, -0.5, 0.06, -0.5, -0.2), curve(-0.5, -0.54, -0.08, -0.58, 0, -0.24),
	}
	stem := polygon(0, 0, 0.06, 0.32, 0.2, 0.5, -0.2, 0.5, -0.06, 0.32)
	switch suit {
	case 'H':
		p.fill(Red, heart)
	case 'D':
		p.fill(Red, polygon(0, -0.52, 0.4, 0, 0, 0.52, -0.4, 0))
	case 'S':
		p.at(0, -0.09).turned(180).scaled(0.88).fill(Black, heart)
		p.fill(Black, stem)
	default:
		p.fill(Black, circle(0, -0.27, 0.23), circle(-0.27, 0.1, 0.23), circle(0.27, 0.1, 0.23), circle(0, 0, 0.12), stem)
	}
}

// Piece draws one piece alone. The same piece always gives the same drawing.
func Piece(one piece.Piece) *Drawing {
	return kept(shapeKey{piece: one}, func() *Drawing { return Row([]piece.Piece{one}) })
}

// Suit draws a suit's sign on a white tile. For 'N' it draws the sign for no trump.
func Suit(suit byte) *Drawing { return suits()[suit] }

var suits = sync.OnceValue(func() map[byte]*Drawing {
	drawings := map[byte]*Drawing{}
	for _, suit := range []byte("CDHS") {
		p := newDrawing(1, 1)
		p.plate(White, 0, 0, 1, 1, 0.15, 0.03)
		p.at(0.5, 0.5).scaled(0.7).suit(suit)
		drawings[suit] = p.drawing
	}
	p := newDrawing(1, 1)
	p.plate(White, 0, 0, 1, 1, 0.15, 0.03)
	p.fill(Black, circle(0.5, 0.5, 0.34))
	p.fill(White, circle(0.5, 0.5, 0.26))
	p.fill(Black, stroke(0.08, 0.29, 0.71, 0.71, 0.29))
	drawings['N'] = p.drawing
	return drawings
})
