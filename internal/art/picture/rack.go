package picture

import "headtable/internal/piece"

// The measures of a [Rack], in widths of a card.
const (
	RackSlots = 4
	// RackGap is the wood between two slots, and at each end.
	RackGap = 0.1
	// SlotTop is the wood above a slot, and SlotHeight how much of a card shows in it.
	SlotTop    = 0.06
	SlotHeight = 0.56
	rackLip    = 0.1

	RackWidth  = RackSlots + (RackSlots+1)*RackGap
	RackHeight = SlotTop + SlotHeight + rackLip
)

// Rack draws a wooden card holder. Each of its places is a [FreeSlot] or a [SuitSlot].
var Rack = once(RackWidth, RackHeight, func(p pen) {
	const (
		corner = 0.12
		edge   = 0.014
		lipTop = SlotTop + SlotHeight
	)
	p.fill(Umber, roundedBox(0, 0, RackWidth, RackHeight, corner))
	p = p.within(roundedBox(edge, edge, RackWidth-2*edge, RackHeight-2*edge, corner-edge))
	p.fill(Auburn, box(0, 0, RackWidth, lipTop))
	p.fill(Maple, box(0, lipTop, RackWidth, rackLip))
	p.fill(Grain, box(0, lipTop, RackWidth, 2*edge))
	p.fill(Walnut, box(0, RackHeight-3*edge, RackWidth, 3*edge))
})

// slotMiddle is how far down a slot the middle of what it shows is.
const slotMiddle = 0.29

// slotShape is the top of a card, less a margin.
func slotShape(margin float64) Path {
	const corner = CardCorner
	width := 1 - 2*margin
	top := roundedBox(margin, margin, width, 2*corner, corner-margin)
	return append(top, box(margin, margin+corner, width, SlotHeight-margin-corner)...)
}

func (p pen) emptySlot() {
	p.fill(Umber, slotShape(0))
	p.fill(Pine, slotShape(2*cardEdge))
}

// FreeSlot draws an empty place in a rack that says that it is free.
var FreeSlot = once(1, SlotHeight, func(p pen) {
	p.emptySlot()
	p.letters(White, "Free", 0.5, slotMiddle, 0.24, 0.72)
})

// SuitSlot draws the empty place in a rack on which a suit is built up.
func SuitSlot(suit byte) *Drawing { return suitSlots(suit) }

var suitSlots = each(1, SlotHeight, func(p pen, suit byte) {
	p.emptySlot()
	p.at(0.5, slotMiddle).scaled(0.4).fill(Mint, signs[suit])
})

// RackedCard draws as much of a card as shows in a rack.
func RackedCard(card piece.Card) *Drawing { return rackedCards(card) }

var rackedCards = each(1, SlotHeight, func(p pen, card piece.Card) {
	const (
		rankHeight = 0.36
		widest     = 0.43
	)
	p.fill(Slate, slotShape(0))
	p.fill(White, slotShape(cardEdge))
	p.at(0.28, slotMiddle).fill(suitTone(card.Suit), lettering(card.Index(), rankHeight, widest))
	p.at(0.72, slotMiddle).scaled(0.38).suit(card.Suit)
	p.noteRank(rankHeight)
})
