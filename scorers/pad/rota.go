package pad

import (
	"fmt"
	"slices"

	"headtable/scorers"
)

// A Rota takes one score from each side in every round, in any order.
type Rota struct {
	scorers.Sheet
	scored []bool
}

// NewRota returns a rota in which nobody has scored yet.
func NewRota(sheet scorers.Sheet) Rota { return Rota{sheet, make([]bool, len(sheet.Totals))} }

// scoring returns the side that a player is on, if that has yet to score in this round.
func (r *Rota) scoring(player scorers.Maybe) (side int, err error) {
	side, err = r.CheckSide("player", player)
	if err == nil && r.scored[side] {
		err = fmt.Errorf("%s a score for this %s already", r.Does(side, "has", "have"), r.Scorer.Unit)
	}
	return side, err
}

// Enter gives a side its score for the round.
func (r *Rota) Enter(side, points int) {
	r.Award(side, points)
	r.scored[side] = true
	r.Referee().Settle()
}

func (r *Rota) hasBegun() bool { return slices.Contains(r.scored, true) }

func (r *Rota) waiting() []int {
	return slices.DeleteFunc(r.Playing(), func(side int) bool { return r.scored[side] })
}

// Settle waits for everyone to have scored.
func (r *Rota) Settle() {
	if len(r.waiting()) == 0 {
		clear(r.scored)
		r.CountRound()
	}
	// Having no score yet is not the same as having the lowest.
	r.Unranked = nil
	if r.LowWins && r.Rounds == 0 && r.hasBegun() {
		r.Unranked = r.waiting()
	}
	if !r.hasBegun() {
		r.Sheet.Settle()
	}
}

// Describe implements [scorers.Referee].
func (r *Rota) Describe(s *scorers.Status) {
	copy(s.Resting, r.scored)
	s.Turn = scorers.Some(r.waiting()[0])
	s.Hint = fmt.Sprintf("%s %d", r.Scorer.Unit, s.Round)
	if r.Length > 0 {
		s.Hint += fmt.Sprintf(" of %d", r.Length)
	}
	if r.Length == 1 {
		s.Hint = ""
	}
	for _, side := range r.Unranked {
		s.Shown[side] = "–"
	}
}
