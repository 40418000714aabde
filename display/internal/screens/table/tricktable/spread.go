package tricktable

import (
	"math"
	"slices"

	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
)

// The steps from one card of a hand to the next, in card widths.
const (
	// suitStrip is the most within a suit of a fan, so that its cards read as a group.
	suitStrip = 0.62
	// Between widestStrip and nearlyApart, a neighbor would cut a card's corner suit in two.
	widestStrip = 0.8
	nearlyApart = 0.95
	whole       = 1.03
	// apart leaves room for a ring, or for felt to show between two suits.
	apart = 1.12
)

// spread shares out the width of the hand. A lifted card stands apart, and so does each suit of a fan.
// Sunk cards close up, so that the rest may show whole.
func (p *Places) spread(cards []piece.Card, stances []Stance) []ui.Rect {
	width := p.CardWidth
	isApart := func(i int) bool { return stances[i] == Lifted || p.IsFanned && cards[i].Suit != cards[i+1].Suit }
	fixed := width // nothing lies over the last card
	var sunk, standing ui.MM
	for i := range len(cards) - 1 {
		switch {
		case isApart(i):
			fixed += width * apart
		case stances[i] == Sunk:
			sunk++
		default:
			standing++
		}
	}
	free := p.Hand.W - fixed
	even := min(p.widestStep(len(cards)), free/max(1, sunk+standing))
	step := even
	if slices.Contains(stances, Sunk) {
		leastStrip := width * picture.CardLeftStrip
		step = max(even, min(width*whole, (free-sunk*leastStrip)/max(1, standing)))
	}
	step = tidy(step, width)
	sunkStep := tidy(min(even, (free-standing*step)/max(1, sunk)), width)

	x := p.Hand.Center().X - (fixed+standing*step+sunk*sunkStep)/2
	places := make([]ui.Rect, len(cards))
	for i := range cards {
		places[i] = felt.CardAt(x, p.Hand.Y, width)
		switch {
		case i == len(cards)-1:
		case isApart(i):
			x += width * apart
		case stances[i] == Sunk:
			x += sunkStep
		default:
			x += step
		}
	}
	return places
}

// widestStep returns how far apart so many cards may be. In a row they stand clear, or else overlap by enough to look meant.
func (p *Places) widestStep(count int) ui.MM {
	if p.IsFanned || count < 2 {
		return p.CardWidth * suitStrip
	}
	row := felt.Fan(p.Hand, count, p.CardWidth)
	return tidy(row[1].X-row[0].X, p.CardWidth)
}

// tidy closes up a step that would cut a corner suit in two.
func tidy(step, width ui.MM) ui.MM {
	if step < width*nearlyApart {
		return min(step, width*widestStrip)
	}
	return step
}

// endSag is how far the ends of a fan drop, in card widths.
const endSag = 0.12

// bend returns how far a card drops and how far it turns, in degrees, to lie on the arc of a fan.
func (p *Places) bend(card ui.Rect) (sag ui.MM, angle float64) {
	if !p.IsFanned {
		return 0, 0
	}
	reach := (p.Hand.W - card.W) / 2
	out := (card.Center().X - p.Hand.Center().X) / reach
	slope := 2 * card.W * endSag * out / reach
	return card.W * endSag * out * out, math.Atan(float64(slope)) * 180 / math.Pi
}
