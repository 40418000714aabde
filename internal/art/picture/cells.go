package picture

import (
	"math"
	"strconv"

	"headtable/internal/art/diagram"
	"headtable/internal/piece"
	"headtable/internal/text/typeset"
)

const (
	lineWidth = 0.12
	// boardWords is the height of the capitals in a board's square.
	boardWords = 0.5
)

func wordsWidth(text string) float64 { return typeset.Bold.Width(text) * CardIndex / typeset.CapHeight }

// cellSize returns the room that a cell takes on a table.
func cellSize(cell diagram.Cell) (w, h float64) {
	switch cell.Shape {
	case diagram.Piece:
		if _, isDomino := cell.Piece.(piece.Domino); isDomino {
			return 2 * tileEnd, tileEnd
		}
		return size(cell.Piece)
	case diagram.Upright:
		return tileEnd, 2 * tileEnd
	case diagram.Slot:
		return 1, CardHeight
	case diagram.Nothing, diagram.Gap:
		return 0.2, 0.2
	case diagram.Words:
		return wordsWidth(cell.Text) + 0.25, 0.6
	case diagram.Slip:
		return max(1, wordsWidth(cell.Text)+0.5), 0.95
	case diagram.Speech:
		return max(1, wordsWidth(cell.Text)+0.6), 1.2
	case diagram.Pointer:
		return 0.6, 0.6
	case diagram.Chip:
		return 0.7, 0.7
	case diagram.Person, diagram.Spoon:
		return 1, 1.2
	default:
		return 1, 1
	}
}

// onTable draws a cell about the origin.
func (p pen) onTable(cell diagram.Cell) {
	w, h := cellSize(cell)
	under := Wood
	if cell.IsLit {
		glow := cellGap * 0.55
		p.plate(Orange, -w/2-glow, -h/2-glow, w+2*glow, h+2*glow, 0.2, 0.035)
		under = Orange
	}
	corner := p.at(-w/2, -h/2)
	switch cell.Shape {
	case diagram.Piece:
		if tile, isDomino := cell.Piece.(piece.Domino); isDomino {
			corner.edgedDomino(tile)
		} else {
			corner.piece(cell.Piece)
		}
	case diagram.Upright:
		tile, _ := cell.Piece.(piece.Domino)
		corner.at(tileEnd, 0).turned(90).edgedDomino(tile)
	case diagram.Slot:
		corner.plate(under, 0, 0, w, h, 0.12, 0.03)
	case diagram.Words:
		p.words(cell, CardIndex, w, h)
	case diagram.Slip:
		corner.plate(White, 0, 0, w, h, 0.04, 0.035)
		p.label(cell.Text, 0, 0, CardIndex, White)
	case diagram.Speech:
		corner.speech(cell.Text, w)
	default:
		p.symbol(cell)
	}
}

// words draws text on the table, or on white if it is lit, since it would be hard to read on the glow.
func (p pen) words(cell diagram.Cell, height, w, h float64) {
	if !cell.IsLit {
		p.label(cell.Text, 0, 0, height, Wood)
		return
	}
	p.fill(White, roundedBox(-w/2-0.03, -h/2-0.03, w+0.06, h+0.06, 0.1))
	p.label(cell.Text, 0, 0, height, White)
}

func (p pen) speech(text string, w float64) {
	const height = 0.95
	p.fill(Black, polygon(w/2-0.2, height-0.1, w/2+0.22, height-0.1, w/2-0.12, 1.2))
	p.plate(White, 0, 0, w, height, 0.4, 0.04)
	p.fill(White, polygon(w/2-0.15, height-0.1, w/2+0.15, height-0.1, w/2-0.09, 1.12))
	p.label(text, w/2, height/2, CardIndex, White)
}

// onBoard draws a cell in the unit square about the origin.
func (p pen) onBoard(cell diagram.Cell) {
	w, h := cellSize(cell)
	switch cell.Shape {
	case diagram.Words:
		p.words(cell, boardWords, 0.74, 0.7)
	case diagram.Piece, diagram.Upright, diagram.Slot, diagram.Slip, diagram.Speech, diagram.Person, diagram.Spoon:
		cell.IsLit = false
		p.scaled(0.9 / max(w, h)).onTable(cell)
	default:
		p.symbol(cell)
	}
}

var pointerTurns = map[string]float64{">": 0, "v": 90, "<": 180, "^": 270}

// symbol draws the shapes that are the same on a table and a board.
func (p pen) symbol(cell diagram.Cell) {
	side := Black
	if cell.IsWhite {
		side = White
	}
	switch cell.Shape {
	case diagram.Person:
		p.fill(Felt, circle(0, -0.32, 0.27), Path{straight(Move, -0.48, 0.6), curve(-0.48, -0.18, 0.48, -0.18, 0.48, 0.6)})
	case diagram.Pointer:
		p.turned(pointerTurns[cell.Text]).fill(Black, polygon(-0.3, -0.08, 0, -0.08, 0, -0.26, 0.3, 0, 0, 0.26, 0, 0.08, -0.3, 0.08))
	case diagram.Chip:
		p.fill(Red, circle(0, 0, 0.35))
		p.fill(White, circle(0, 0, 0.25))
		p.fill(Red, circle(0, 0, 0.2))
	case diagram.Spoon:
		p.fill(Black, ellipse(0, -0.3, 0.24, 0.3), stroke(0.15, 0, -0.1, 0, 0.52))
		p.fill(White, ellipse(0, -0.3, 0.2, 0.26), stroke(0.07, 0, -0.1, 0, 0.52))
	case diagram.Disc:
		p.counter(side, 0, 0, 0.4)
	case diagram.King:
		p.counter(side, 0, 0, 0.4)
		p.fill(opposite(side), polygon(-0.19, 0.15, -0.22, -0.14, -0.09, -0.02, 0, -0.2, 0.09, -0.02, 0.22, -0.14, 0.19, 0.15))
	case diagram.Chessman:
		p.chessman(rune(cell.Text[0]), side)
	case diagram.Ring:
		p.fill(Blue, circle(0, 0, 0.27))
		p.fill(White, circle(0, 0, 0.17))
	case diagram.Cross:
		p.fill(White, stroke(0.21, -0.24, -0.24, 0.24, 0.24), stroke(0.21, 0.24, -0.24, -0.24, 0.24))
		p.fill(Red, stroke(0.13, -0.24, -0.24, 0.24, 0.24), stroke(0.13, 0.24, -0.24, -0.24, 0.24))
	case diagram.Block:
		p.fill(Blue, roundedBox(-0.4, -0.4, 0.8, 0.8, 0.12))
	case diagram.Dot:
		p.fill(Black, circle(0, 0, 0.15))
	case diagram.Line:
		p.turned(map[string]float64{"|": 90}[cell.Text]).fill(Black, stroke(lineWidth, -0.5, 0, 0.5, 0))
	case diagram.Pit:
		p.pit(cell.Count)
	default:
	}
}

// pit shows its stones, or their number if they are too many to count at a glance.
func (p pen) pit(stones int) {
	const mostDrawn = 7
	p.fill(Black, circle(0, 0, 0.47))
	p.fill(White, circle(0, 0, 0.43))
	if stones > mostDrawn {
		p.label(strconv.Itoa(stones), 0, 0, CardIndex, White)
		return
	}
	around := stones
	if stones == 1 || stones == mostDrawn {
		p.fill(Blue, circle(0, 0, 0.11))
		around--
	}
	for stone := range around {
		sin, cos := math.Sincos(2 * math.Pi * (float64(stone) + 0.5) / float64(around))
		reach := 0.12 + 0.024*float64(around)
		p.fill(Blue, circle(reach*sin, reach*cos, 0.11))
	}
}
