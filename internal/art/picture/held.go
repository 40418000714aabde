package picture

import (
	"sync"

	"headtable/internal/piece"
)

// These are the shapes that pieces take on the screen's own table, where room is short.

type shapeKey struct {
	shape string
	piece piece.Piece
	count int
}

var shapes sync.Map

// kept draws a shape once, so that the painter can tell that it has not changed.
func kept(key shapeKey, draw func() *Drawing) *Drawing {
	drawing, isKnown := shapes.Load(key)
	if !isKnown {
		drawing, _ = shapes.LoadOrStore(key, draw())
	}
	return drawing.(*Drawing)
}

// Turned draws a piece the other way from usual: a card lying down with its rank beside its suit, or a domino turned a quarter.
func Turned(one piece.Piece) *Drawing {
	return kept(shapeKey{shape: "turned", piece: one}, func() *Drawing {
		w, h := size(one)
		switch one := one.(type) {
		case piece.Card:
			return sideways(one, 1.6, 1)
		case piece.Domino:
			p := newDrawing(h, w)
			if h < w {
				p = p.at(tileEnd, 0).turned(90)
			}
			p.scaled(tileEnd).domino(one)
			return p.drawing
		}
		return Piece(one)
	})
}

// Strip draws as much of a card as shows when it is overlapped in a column.
func Strip(one piece.Piece) *Drawing {
	card, _ := one.(piece.Card)
	return kept(shapeKey{shape: "strip", piece: one}, func() *Drawing { return sideways(card, 2, 0.86) })
}

func sideways(card piece.Card, w, h float64) *Drawing {
	p := newDrawing(w, h)
	p.plate(White, 0, 0, w, h, 0.12, 0.04)
	if card == (piece.Card{}) {
		p.fill(Felt, roundedBox(0.13, 0.13, w-0.26, h-0.26, 0.05))
		return p.drawing
	}
	p.label(card.Index(), w/2-0.31, h/2, 0.52, suitTone(card.Suit), White)
	p.at(w/2+0.43, h/2).scaled(0.56).suit(card.Suit)
	return p.drawing
}

// Backs draws the edges of up to six cards that are face down.
func Backs(count int) *Drawing {
	return kept(shapeKey{shape: "backs", count: count}, func() *Drawing {
		p := newDrawing(5, 1)
		for card := range count {
			p.plate(Felt, 0.1+0.82*float64(card), 0, 0.7, 1, 0.12, 0.06)
		}
		return p.drawing
	})
}

// EmptyPlace draws where a card would be.
var EmptyPlace = sync.OnceValue(func() *Drawing {
	p := newDrawing(1, cardHeight)
	p.fill(Pen, outline(0.03, 0.03, 0.03, 0.97, 0.03, 0.97, cardHeight-0.03, 0.03, cardHeight-0.03))
	return p.drawing
})

// Ellipsis stands for some pieces that are left out.
var Ellipsis = func() *Drawing {
	p := newDrawing(4, 1)
	p.fill(Pen, circle(0.5, 0.5, 0.35), circle(2, 0.5, 0.35), circle(3.5, 0.5, 0.35))
	return p.drawing
}()

// DominoLine is [Row] for the two ends of a long line, with dots for the tiles between.
func DominoLine(groups ...[]piece.Piece) *Drawing {
	drawing := Row(groups...)
	if len(groups) == 2 {
		middle := RowWidth(groups[0]) + groupGap/2
		p := pen{drawing: drawing, unit: Point{1, 0}}.at(middle, drawing.H/2)
		p.fill(Pen, circle(-0.17, 0, 0.05), circle(0, 0, 0.05), circle(0.17, 0, 0.05))
	}
	return drawing
}
