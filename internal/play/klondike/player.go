package klondike

import (
	"context"
	"fmt"
	"slices"

	"headtable/internal/piece"
	"headtable/internal/play"
)

// The player gives up only when it finds no way to turn up a card, play one from the stock, or send one home.
type player struct{}

func (player) Choose(ctx context.Context, view play.View) play.Advice {
	l := view.(View).Layout
	for _, shift := range l.Shifts() {
		if shift.To == Home && l.IsSafe(shift.Card) {
			return l.advise(shift, "No other card needs it.")
		}
	}
	if way, isFound := (search{goal: freshCard}).from(ctx, l); isFound {
		return l.adviseStep(way)
	}
	if slices.Contains(l.Stock, piece.Card{}) {
		return play.Advice{Move: TurnStock, Reason: "Turn the deck, to see a new card."}
	}
	if way, isFound := (search{goal: freshCard, takesBack: true}).from(ctx, l); isFound {
		return l.adviseStep(way)
	}
	if way, isFound := (search{goal: placeFor(l.reachable()), takesBack: true}).from(ctx, l); isFound {
		return play.Advice{Move: TurnStock, Reason: fmt.Sprintf("Turn the deck. You can use the %s when it comes.", way.last.Card)}
	}
	if way, isFound := (search{goal: cardHome}).from(ctx, l); isFound {
		return l.adviseStep(way)
	}
	return play.Advice{Move: GiveUp, Reason: "I can find no useful move. Undo some moves, or give up this deal."}
}

func (l Layout) adviseStep(way path) play.Advice {
	shift := way.first
	switch {
	case shift != way.last:
		return l.advise(shift, fmt.Sprintf("That helps to free the %s.", way.last.Card))
	case l.uncovers(shift):
		return l.advise(shift, "That turns up a hidden card.")
	case shift.To == Home:
		return l.advise(shift, "It is next in its suit.")
	}
	return l.advise(shift, "That brings it into play.")
}

func (l Layout) advise(shift Shift, why string) play.Advice {
	var what string
	switch {
	case shift.To == Home:
		what = fmt.Sprintf("Put the %s on its foundation.", shift.Card)
	case len(l.Columns[shift.To].Up) == 0:
		what = fmt.Sprintf("Put the %s in the empty column.", shift.Card)
	default:
		what = fmt.Sprintf("Put the %s on the %s.", shift.Card, Top(l.Columns[shift.To].Up))
	}
	return play.Advice{Move: shift.Move(), Reason: what + " " + why}
}
