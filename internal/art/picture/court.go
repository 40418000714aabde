package picture

import "headtable/internal/piece"

func (p pen) court(card piece.Card) {
	p.inked(Gold, Walnut, 1, symmetric("M 0 -25 L 12 -5 L 28 -20 L 22 15"))
	p.at(0, 36).scaled(32).suit(card.Suit)
}
