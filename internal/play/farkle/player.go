package farkle

import (
	"context"
	"fmt"
	"slices"

	"headtable/internal/play"
	"headtable/internal/play/cup"
	"headtable/internal/text/words"
)

// odds are by the number of dice to roll: the chance of a Farkle, and what a roll that scores adds in the end.
var odds = [AllDice + 1]struct{ farkle, gain float64 }{
	1: {0.667, 500}, 2: {0.444, 200}, 3: {0.278, 160}, 4: {0.157, 200}, 5: {0.077, 310}, 6: {0.023, 560},
}

const (
	// usualTurn is about what one turn banks.
	usualTurn = 550
	// A rival who is within closingTurns of the target is about to finish.
	closingTurns = 2
)

type player struct{}

func (player) Choose(_ context.Context, view play.View) play.Advice {
	v := view.(View)
	if v.Run.Stage != Choosing {
		return play.Advice{Move: cup.Roll, Reason: "Roll all six dice to start your turn."}
	}
	offers := v.Offers()
	richest := offers[play.Best(offers, func(o Offer) float64 { return float64(o.Total) })]
	boldest := offers[play.Best(offers, worthRolling)]
	// Each reason is true both before and after its dice are set aside.
	roll := func(reason string, args ...any) play.Advice {
		return play.Advice{Move: boldest.Dice.Move(cup.Keep), Reason: fmt.Sprintf(reason, args...)}
	}
	bank := func(reason string, args ...any) play.Advice {
		return play.Advice{Move: richest.Dice.Move(Bank), Reason: fmt.Sprintf(reason, args...)}
	}

	total := v.Score.Totals[v.Seat] + richest.Total
	rival := v.bestRival()
	target := v.Score.Target
	isRivalClosing := target > 0 && rival+closingTurns*usualTurn >= target
	switch {
	case richest.Short > 0:
		return roll("Keep %s, then roll. You need %s more.", named(boldest), words.Number(boldest.Short))
	case total <= rival && v.isLastTurn():
		return roll("Keep %s, then roll. Banking cannot win.", named(boldest))
	case v.isLastTurn(), target > 0 && total >= target && total > rival:
		return bank("Keep %s, then bank to finish in front.", named(richest))
	case isRivalClosing && total+closingTurns*usualTurn < rival:
		return roll("Keep %s, then roll to catch up.", named(boldest))
	case worthRolling(boldest) > float64(richest.Total):
		return roll("Keep %s, then roll again.", named(boldest))
	}
	return bank("Keep %s, then bank.", named(richest))
}

func named(o Offer) string {
	if len(o.Dice) == AllDice {
		return "all six"
	}
	return o.Dice.String()
}

func worthRolling(o Offer) float64 {
	return (1 - odds[o.ToRoll].farkle) * (float64(o.Total) + odds[o.ToRoll].gain)
}

func (v View) bestRival() int {
	return slices.Max(slices.Delete(slices.Clone(v.Score.Totals), v.Seat, v.Seat+1))
}

// isLastTurn reports whether the player can count on no turn after this one.
func (v View) isLastTurn() bool {
	if v.Score.Length > 0 {
		return v.Score.Rounds == v.Score.Length-1
	}
	return v.bestRival() >= v.Score.Target
}
