package picture

import "headtable/internal/piece"

// The heights of the cards for a table that has no room for whole ones. Each is one unit wide.
const (
	ShortHeight = 1.0
	SlotHeight  = 0.6
)

// ShortCard draws a complete card that is [ShortHeight] high.
func ShortCard(card piece.Card) *Drawing { return shortCards(card) }

var shortCards = each(1, ShortHeight, func(p pen, card piece.Card) {
	const margin = 0.055
	p.blankOfHeight(ShortHeight, cardEdge)
	if card.Rank >= piece.Jack {
		p.within(roundedBox(margin, margin, 1-2*margin, ShortHeight-2*margin, CardCorner/2)).put(0.5, 0.7, 0, 0.0056).court(card)
	} else {
		p.at(0.5, 0.69).scaled(0.46).suit(card.Suit)
	}
	p.clearLine(card, indexLine)
})

// SlotCard draws a complete card that is [SlotHeight] high, with only its rank and suit. Its Head is for one that is covered in a column.
func SlotCard(card piece.Card) *Drawing { return slotCards(card) }

var slotCards = each(1, SlotHeight, func(p pen, card piece.Card) {
	p.blankOfHeight(SlotHeight, cardEdge)
	p.clearLine(card, SlotHeight/2)
	p.drawing.Head = drawn(1, SlotHeight, func(p pen) {
		p.blankOfHeight(SlotHeight, cardEdge)
		p.clearLine(card, indexLine)
	})
})

// clearLine draws a rank and a suit whose middle is at y. A Q is smaller and higher, so that the next card keeps clear of its tail.
func (p pen) clearLine(card piece.Card, y float64) {
	const (
		widest     = 0.44
		queenShare = 0.86
	)
	height := CardRank
	if card.Rank == piece.Queen {
		height *= queenShare
	}
	rank := lettering(card.Index(), height, widest)
	p.at(max(0.22, 0.075+rank.bounds().W/2), y-(CardRank-height)/2).fill(suitTone(card.Suit), rank)
	p.at(0.77, y).scaled(0.3).suit(card.Suit)
	p.drawing.Rank = CardRank
}

// ShortPlace draws an outline on felt where a [ShortCard] would be.
var ShortPlace = once(1, ShortHeight, func(p pen) { p.outline(ShortHeight) })

// SlotPlace draws an outline on felt where a [SlotCard] would be.
var SlotPlace = once(1, SlotHeight, func(p pen) { p.outline(SlotHeight) })

// FreeSlot draws a [SlotPlace] that says that it is free.
var FreeSlot = once(1, SlotHeight, func(p pen) {
	p.outline(SlotHeight)
	p.letters(White, "Free", 0.5, SlotHeight/2, 0.22, 0.72)
})

// SuitSlot draws the outline in which a suit is built up from a [SlotCard].
func SuitSlot(suit byte) *Drawing { return suitSlots(suit) }

var suitSlots = each(1, SlotHeight, func(p pen, suit byte) {
	p.outline(SlotHeight)
	p.at(0.5, SlotHeight/2).scaled(0.38).fill(Chalk, signs[suit])
})
