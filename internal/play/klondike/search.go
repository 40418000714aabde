package klondike

import (
	"context"
	"slices"
	"strings"

	"headtable/internal/piece"
)

// A search looks for the fewest shifts of face-up cards that lead to some progress.
// Each hint is one step along a shortest path, so hints never go around in circles.
type search struct {
	// goal returns a shift that makes progress in a layout, if there is one.
	goal func(Layout) (Shift, bool)
	// takesBack lets cards come back from the foundations.
	takesBack bool
}

// A search goes only so deep, or it could take seconds. Taking cards back makes it much wider.
const (
	mostSteps     = 7
	mostStepsBack = 4
)

// A path is known by its two ends.
type path struct{ first, last Shift }

func (s search) from(ctx context.Context, start Layout) (_ path, isFound bool) {
	if last, isGoal := s.goal(start); isGoal {
		return path{last, last}, true
	}
	type node struct {
		layout Layout
		first  Shift
		steps  int
	}
	limit := mostSteps
	if s.takesBack {
		limit = mostStepsBack
	}
	queue := []node{{layout: start}}
	seen := map[string]bool{start.key(): true}
	for ; len(queue) > 0 && queue[0].steps < limit && ctx.Err() == nil; queue = queue[1:] {
		here := queue[0]
		for _, shift := range here.layout.Shifts() {
			if !s.allows(here.layout, shift) {
				continue
			}
			next := node{here.layout.after(shift), here.first, here.steps + 1}
			if next.first == (Shift{}) {
				next.first = shift
			}
			key := next.layout.key()
			if seen[key] {
				continue
			}
			seen[key] = true
			if last, isGoal := s.goal(next.layout); isGoal {
				return path{next.first, last}, true
			}
			queue = append(queue, next)
		}
	}
	return path{}, false
}

func (s search) allows(l Layout, shift Shift) bool {
	if shift.From == Home {
		return s.takesBack && !l.IsSafe(shift.Card)
	}
	return shift.From != Waste && !l.uncovers(shift) && !l.isIdle(shift)
}

// key tells apart the layouts of one search. Columns with nothing hidden are alike, so their order is left out.
func (l Layout) key() string {
	runs := make([]string, len(l.Columns))
	for at, column := range l.Columns {
		run := []byte{byte(len(column.Down))}
		for _, card := range column.Up {
			run = append(run, byte(card.Rank), card.Suit)
		}
		runs[at] = string(run)
	}
	slices.Sort(runs)
	return strings.Join(runs, "/")
}

// freshCard finds a shift that turns up a card in the deepest column, or else one that plays from the waste.
func freshCard(l Layout) (best Shift, isFound bool) {
	deepest := -1
	for _, shift := range l.Shifts() {
		depth := -1
		switch {
		case shift.From == Waste:
			depth = 0
		case l.uncovers(shift):
			depth = len(l.Columns[shift.From].Down)
		}
		if depth > deepest {
			deepest = depth
			best = shift
		}
	}
	return best, deepest >= 0
}

// cardHome finds a shift to a foundation.
func cardHome(l Layout) (Shift, bool) {
	for _, shift := range l.Shifts() {
		if shift.To == Home {
			return shift, true
		}
	}
	return Shift{}, false
}

// placeFor returns the goal of having somewhere to play one of some cards from the waste.
func placeFor(cards []piece.Card) func(Layout) (Shift, bool) {
	return func(l Layout) (Shift, bool) {
		for _, card := range cards {
			for to := Home; int(to) < len(l.Columns); to++ {
				if to != Waste && l.fits(card, to) {
					return Shift{card, Waste, to}, true
				}
			}
		}
		return Shift{}, false
	}
}

// reachable returns the cards that turning the stock can bring to the top of the waste, the soonest first.
func (l Layout) reachable() (cards []piece.Card) {
	const passes = 2 // the rest of this one, and a whole one
	for range passes * (len(l.Stock) + len(l.Waste) + 1) {
		l = l.turned()
		if card := Top(l.Waste); len(l.Waste) > 0 && !slices.Contains(cards, card) {
			cards = append(cards, card)
		}
	}
	return cards
}
