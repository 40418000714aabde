package gin

import (
	"slices"

	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
	"headtable/scorers/cards"
)

// A group is some cards that belong together.
type group struct {
	cards []piece.Card
	kind  groupKind
}

type groupKind int

const (
	meld groupKind = iota
	laidOff
	deadwood
)

// groupsOf sorts a hand, with the deadwood last.
func groupsOf(hand cards.Arrangement) (groups []group) {
	for _, held := range hand.Melds {
		groups = append(groups, group{held, meld})
	}
	if len(hand.LaidOff) > 0 {
		groups = append(groups, group{hand.LaidOff, laidOff})
	}
	if len(hand.Deadwood) > 0 {
		groups = append(groups, group{hand.Deadwood, deadwood})
	}
	return groups
}

// A row lays groups side by side, with cards of one size.
type row struct {
	groups []group
	// width is a card's, and the strips are the shares of it that the next card leaves uncovered.
	width, meldStrip, deadwoodStrip ui.MM
	// apart is the distance between groups, and least is what each kind of group needs for its words.
	apart ui.MM
	least map[groupKind]ui.MM
	// Nothing covers a raised card, and the fresh one shows enough for its tag.
	raised     []piece.Card
	fresh      piece.Card
	freshStrip ui.MM
}

// Shares of a card's width.
const (
	widestMeldStrip     = 0.56
	widestDeadwoodStrip = 0.66
	// clearStrip keeps the ranks of a set from reading as one number.
	clearStrip = 0.52
	// clearance keeps a raised card's ring off its neighbors.
	clearance = 0.07
)

// offsets returns how far each card of a group lies from the first, and the length of them all.
func (r *row) offsets(g group) (offsets []ui.MM, length ui.MM) {
	strip := r.width * r.meldStrip
	if g.kind == deadwood {
		strip = r.width * r.deadwoodStrip
	}
	var x ui.MM
	for i, card := range g.cards {
		isRaised := slices.Contains(r.raised, card)
		if isRaised && i > 0 {
			x += clearance * r.width
		}
		offsets = append(offsets, x)
		length = x + r.width
		switch {
		case isRaised:
			x += (1 + clearance) * r.width
		case card == r.fresh:
			x += max(strip, r.freshStrip)
		default:
			x += strip
		}
	}
	return offsets, length
}

func (r *row) lengthOf(g group) ui.MM {
	_, length := r.offsets(g)
	return max(length, r.least[g.kind])
}

func (r *row) length() ui.MM {
	length := -r.apart
	for _, g := range r.groups {
		length += r.lengthOf(g) + r.apart
	}
	return length
}

// fit spreads the cards as far as a length allows. It closes up the melds first, since the deadwood is what gets tapped,
// and narrows the cards only once the strips are down to some least share.
func (r *row) fit(length, narrowest, leastStrip ui.MM) {
	shrink := func(measure *ui.MM, least ui.MM) {
		const step = 0.99
		for r.length() > length && *measure > least {
			*measure = max(*measure*step, least)
		}
	}
	r.meldStrip = widestMeldStrip
	r.deadwoodStrip = widestDeadwoodStrip
	shrink(&r.meldStrip, max(clearStrip, leastStrip))
	shrink(&r.deadwoodStrip, max(clearStrip, leastStrip))
	shrink(&r.meldStrip, leastStrip)
	shrink(&r.deadwoodStrip, leastStrip)
	shrink(&r.width, narrowest)
	shrink(&r.meldStrip, picture.CardLeftStrip)
	shrink(&r.deadwoodStrip, picture.CardLeftStrip)
}

// places returns where a group's cards lie, centered along the top of a box.
func (r *row) places(g group, box ui.Rect) (places []ui.Rect) {
	offsets, length := r.offsets(g)
	left := box.Middle(length, box.H).X
	for _, offset := range offsets {
		places = append(places, felt.CardAt(left+offset, box.Y, r.width))
	}
	return places
}
