package farkle

import (
	"fmt"
	"iter"
	"slices"

	"headtable/internal/play"
	"headtable/internal/text/words"
	"headtable/scorers"
	"headtable/scorers/dice"
)

// A view is a turn so far. Nothing is hidden in this game but the rolls to come.
type view struct {
	rules scorers.Rules
	kept  []scorers.Numbers
	dice  []int
	// opening is the least that may be banked, and toWin is what reaches the target or passes the leader.
	opening, toWin int
	isLastTurn     bool
}

func (v view) keeping(picks play.Picks) (dice.Run, error) {
	kept, _ := play.Split(v.dice, picks)
	return dice.CountRun(v.rules, append(slices.Clip(v.kept), kept))
}

// keeps yields every way to keep dice that score.
func (v view) keeps() iter.Seq2[play.Picks, dice.Run] {
	return func(yield func(play.Picks, dice.Run) bool) {
		for _, picks := range play.Every(len(v.dice))[1:] {
			if run, err := v.keeping(picks); err == nil && !yield(picks, run) {
				return
			}
		}
	}
}

func (v view) shortBy(points int) string {
	return "you need " + words.Number(v.opening-points) + " more to get on the board"
}

// odds are by the number of dice to roll: the chance of a Farkle, and what a roll that scores is worth with all that it leads to.
var odds = [allDice + 1]struct{ farkle, gain float64 }{
	1: {0.667, 500}, 2: {0.444, 200}, 3: {0.278, 160}, 4: {0.157, 200}, 5: {0.077, 310}, 6: {0.023, 560},
}

func rolledOn(run dice.Run) float64 {
	return (1 - odds[run.Dice].farkle) * (float64(run.Points()) + odds[run.Dice].gain)
}

func (v view) advise() play.Advice {
	var (
		best  play.Advice
		worth float64
	)
	consider := func(w float64, verb string, picks play.Picks, reason string) {
		if w > worth {
			worth = w
			best = play.Advice{Move: play.Move{Verb: verb, N: int(picks)}, Picks: picks, Reason: reason}
		}
	}
	for picks, run := range v.keeps() {
		points := run.Points()
		risk := fmt.Sprintf("With %d to roll, the chance of a Farkle is %.0f in 100.", run.Dice, 100*odds[run.Dice].farkle)
		switch {
		case points < v.opening:
			consider(rolledOn(run), rollVerb, picks, "Keep these and roll again, since "+v.shortBy(points)+".")
		case v.isLastTurn && points < v.toWin:
			consider(rolledOn(run), rollVerb, picks, "Keep these and roll again. It is your last turn, and you are still behind.")
		case v.toWin > 0 && points >= v.toWin:
			consider(float64(scorers.MaxScore+points), bankVerb, picks, "Keep these and bank. That is enough to finish in front.")
		default:
			consider(float64(points), bankVerb, picks, "Keep these and bank. "+risk)
			consider(rolledOn(run), rollVerb, picks, "Keep these and roll again. "+risk)
		}
	}
	return best
}
