package farkle

import (
	"fmt"
	"slices"

	"headtable/display/internal/screens/table/dicetray"
	"headtable/internal/play/cup"
	"headtable/internal/play/farkle"
	"headtable/internal/slice"
	"headtable/internal/text/words"
)

func (l *layout) scores(die cup.Die) bool {
	return slices.ContainsFunc(l.offers, func(o farkle.Offer) bool { return o.Dice.Has(die.Place) })
}

// suggested returns the offer that the hint names, or else the one that scores most.
func (l *layout) suggested() (best farkle.Offer) {
	for _, offer := range l.offers {
		if l.Hint() == offer.Dice.Move(cup.Keep) || l.Hint() == offer.Dice.Move(farkle.Bank) {
			return offer
		}
		if offer.Points > best.Points {
			best = offer
		}
	}
	return best
}

// toTap returns the dice that the hint would have in other places.
func (l *layout) toTap() cup.Dice {
	if l.Hint() == "" || !l.isChoosing() {
		return nil
	}
	return dicetray.Mismatch(l.picked.Dice, l.view.Run.Dice.NamedBy(l.Hint()))
}

// tap moves a die along with any that it needs in order to score, so that the tray never holds a choice that would be refused.
func (l *layout) tap(die cup.Die) {
	switch {
	case !l.scores(die):
		l.Refuse(fmt.Sprintf("That %d does not score.", die.Face))
		return
	case l.picked.Dice.Has(die.Place):
		l.picked = l.without(die)
	default:
		l.picked = l.with(die)
	}
	l.tellPicked()
}

// tellPicked says what is kept. Once that is what the hint asked for, it says the next step.
func (l *layout) tellPicked() {
	points := words.Number(l.picked.Points)
	switch {
	case len(l.picked.Dice) == 0:
		l.Picked("You put the dice back.")
	case l.Hint() == l.picked.Dice.Move(farkle.Bank):
		l.Coach(fmt.Sprintf("That adds %s. Now tap Bank.", points))
	case l.Hint() == l.picked.Dice.Move(cup.Keep):
		l.Coach(fmt.Sprintf("That adds %s. Now roll again.", points))
	default:
		l.Picked(fmt.Sprintf("You are keeping %s, for %s.", l.picked.Dice, points))
	}
}

// with returns the smallest offer that has a die, and as many as it can of those already picked.
func (l *layout) with(die cup.Die) (best farkle.Offer) {
	mostShared := -1
	for _, offer := range l.offers {
		shared := l.shared(offer)
		isBetter := shared > mostShared || shared == mostShared && len(offer.Dice) < len(best.Dice)
		if offer.Dice.Has(die.Place) && isBetter {
			best = offer
			mostShared = shared
		}
	}
	return best
}

// without returns the largest offer among the other picked dice, if they make one.
func (l *layout) without(die cup.Die) (best farkle.Offer) {
	for _, offer := range l.offers {
		if !offer.Dice.Has(die.Place) && l.shared(offer) == len(offer.Dice) && len(offer.Dice) > len(best.Dice) {
			best = offer
		}
	}
	return best
}

// shared counts the dice of an offer that are picked.
func (l *layout) shared(offer farkle.Offer) int {
	return slice.Count(offer.Dice, func(die cup.Die) bool { return l.picked.Dice.Has(die.Place) })
}
