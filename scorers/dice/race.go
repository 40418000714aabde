package dice

import (
	"fmt"
	"slices"

	"headtable/internal/text/words"
	"headtable/scorers"
)

// A race is a game of turns in which passing the target starts a last round, or wins at once.
type race struct {
	scorers.Sheet
	last int
	// turns counts each side's.
	turns []int
	// done marks those who have had their last turn. It is nil until the last round.
	done []bool
	// best is the first side to have made the highest total.
	best int
}

func newRace(sheet scorers.Sheet) race {
	return race{Sheet: sheet, last: -1, turns: make([]int, len(sheet.Totals))}
}

func (r *race) isDone(side int) bool {
	return r.done != nil && r.done[side] || r.Length > 0 && r.turns[side] >= r.Length
}

func (r *race) checkTurn(side int) error {
	if r.isDone(side) {
		return fmt.Errorf("%s had their last turn", r.Does(side, "has", "have"))
	}
	return nil
}

func (r *race) endTurn(side, points int) {
	r.Award(side, points)
	r.last = side
	r.turns[side]++
	if r.done != nil {
		r.done[side] = true
	}
	r.Settle()
}

// countRounds counts the turns of whoever has had fewest. Anyone who is away is taken to have had as many.
func (r *race) countRounds() {
	r.Rounds = scorers.MaxEntries
	for _, side := range r.Playing() {
		r.Rounds = min(r.Rounds, r.turns[side])
	}
	for side, turns := range r.turns {
		r.turns[side] = max(turns, r.Rounds)
	}
}

func (r *race) findBest() {
	top := r.Highest()
	if r.Totals[r.best] == top && r.IsPlaying(r.best) {
		return
	}
	playing := r.Playing()
	r.best = playing[slices.IndexFunc(playing, func(side int) bool { return r.Totals[side] == top })]
	if r.Rules.IsOn("overtaking") {
		r.done = nil // the last round begins again
	}
}

func (r *race) Settle() {
	if r.Length > 0 {
		r.countRounds()
	}
	r.findBest()
	if !r.Reached() {
		r.done = nil // an adjustment has taken the leader back
		return
	}
	if r.done == nil {
		r.done = make([]bool, len(r.Totals))
		r.done[r.best] = true
	}
	hasTurnLeft := func(side int) bool { return !r.isDone(side) }
	switch {
	case r.Rules.IsOn("last_round") && slices.ContainsFunc(r.Playing(), hasTurnLeft):
	case r.Rules.Is("ties", "first"):
		r.FinishFor(r.best)
	default:
		r.Finish()
	}
}

// describeRace says whose turn it is and, in the last round, what each needs to
// win when scores go up in steps.
func (r *race) describeRace(s *scorers.Status, step int) {
	for side := range s.Resting {
		s.Resting[side] = r.isDone(side) || !r.IsPlaying(side)
	}
	s.Turn = scorers.NextTurn(r.last, s.Resting)
	if r.Length > 0 {
		s.Hint = fmt.Sprintf("turn %d of %d", s.Round, r.Length)
	}
	if r.done == nil || r.Finished {
		return
	}
	s.Hint = "last round"
	for side, done := range r.done {
		if !done {
			s.Notes[side] = "Needs " + words.Number(r.Totals[r.best]-r.Totals[side]+step)
		}
	}
}

func lastRoundRule(usual bool) scorers.HouseRule {
	return scorers.YesNo("last_round", "Do the others get a last turn?", usual).When("hands", 0)
}
