package scorers

import (
	"errors"
	"fmt"
	"math"

	"headtable/internal/text/words"
)

// A Sheet is a match as its referee sees it, with the means to write on it.
type Sheet struct{ *Match }

// PreferTarget lets a target score, if the table has set one, replace the game's usual length.
func (s Sheet) PreferTarget() {
	s.Target = s.Rules.Number("target")
	if s.Target > 0 {
		s.Length = 0
	}
}

func (s Sheet) apply(entry Entry) error {
	if unsound, is := entry.(Unsound); is {
		return unsound.cause
	}
	switch {
	case len(s.Lines) > MaxEntries:
		return errTooLong
	case s.Finished:
		return errOver
	case !s.Scorer.Takes(entry):
		return errors.New("this game has no such entry")
	case entry == End:
		s.end()
		return nil
	}
	switch e := entry.(type) {
	case Adjustment:
		return s.adjust(e)
	case Arrival:
		if s.Scorer.HasLatecomers {
			return s.arrive(e)
		}
	case Departure:
		if s.Scorer.HasLatecomers {
			return s.leave(e)
		}
	}
	return s.referee.Play(entry)
}

// A Stopper is a referee with something to add when a game is ended early.
type Stopper interface{ Stop() }

func (s Sheet) end() {
	s.Explain(func() string { return "The game was ended here." })
	if referee, hasSay := s.referee.(Stopper); hasSay {
		referee.Stop()
	}
	s.Finish()
}

// Line returns the line of the entry being played.
func (s Sheet) Line() *Line { return &s.Lines[len(s.Lines)-1] }

// Explain gives the entry being played its working. The function runs later, so
// it must read nothing that the game goes on to change.
func (s Sheet) Explain(working func() string) { s.Line().working = working }

// Score adds points to the totals, as the result of the entry being played. It keeps the list.
func (s Sheet) Score(points []Maybe) {
	for side, p := range points {
		s.Totals[side] += p.N
		if p.N == 0 && !s.IsPlaying(side) {
			points[side] = Maybe{}
		}
	}
	s.Line().Points = points
}

// Award is [Sheet.Score] for one side.
func (s Sheet) Award(side, points int) { s.AwardEach([]int{side}, points) }

// AwardEach gives the same points to each of some sides, and leaves the rest blank.
func (s Sheet) AwardEach(sides []int, points int) {
	each := make([]Maybe, len(s.Totals))
	for _, side := range sides {
		each[side] = Some(points)
	}
	s.Score(each)
}

// ScoreAll is [Sheet.Score] with a number for every side.
func (s Sheet) ScoreAll(points []int) { s.Score(Each(points...).Each) }

// EndRound counts a complete hand or round, and sees whether it was the last.
func (s Sheet) EndRound() {
	s.CountRound()
	s.referee.Settle()
}

// CountRound counts a complete hand or round, and passes the deal.
func (s Sheet) CountRound() {
	s.Rounds++
	s.Dealer = s.NextSeat(s.Dealer)
}

// NobodyScores gives every side 0.
func (s Sheet) NobodyScores(why string) {
	s.ScoreAll(make([]int, len(s.Totals)))
	s.Explain(func() string { return why })
}

// Void plays a hand in which nobody scores.
func (s Sheet) Void(working string) error {
	s.NobodyScores(working)
	s.EndRound()
	return nil
}

// CheckScore refuses points that the side cannot be given.
func (s Sheet) CheckScore(side, points int) error {
	if points < -MaxScore || points > MaxScore {
		return errors.New("a score can have at most 7 digits")
	}
	// Only a 32-bit machine can get this far.
	if total := s.Totals[side]; total > math.MaxInt/2 || total < math.MinInt/2 {
		return errors.New("the total is too large to count")
	}
	return nil
}

// Reached reports whether the game has run its length, or a total is at or above the target.
func (s Sheet) Reached() bool {
	return s.Length > 0 && s.Rounds >= s.Length || s.Target > 0 && s.Highest() >= s.Target
}

// Highest returns the highest total at the table.
func (s Sheet) Highest() int {
	highest := math.MinInt
	for side, total := range s.Totals {
		if s.IsPlaying(side) {
			highest = max(highest, total)
		}
	}
	return highest
}

// Settle ends the game at its target, unless it is tied and the table plays on. A referee with another ending has its own.
func (s Sheet) Settle() {
	if s.Reached() && (!s.Rules.Is("ties", "play-on") || len(s.Leaders()) == 1) {
		s.Finish()
	}
}

// Finish ends the game in favor of whoever is first. A tie is a shared win.
func (s Sheet) Finish() {
	if referee, hasSay := s.referee.(Crowner); hasSay {
		s.FinishFor(referee.Champions()...)
		return
	}
	s.FinishFor(s.Leaders()...)
}

// A Crowner is a referee whose winners are not simply those in first place.
type Crowner interface{ Champions() []int }

// FinishFor ends the game with those winners.
func (s Sheet) FinishFor(winners ...int) {
	s.Winners = winners
	s.Finished = true
}

// Say gives the entry being played a sentence for its working.
func (s Sheet) Say(format string, args ...any) {
	s.Explain(func() string { return words.Capital(fmt.Sprintf(format, args...)) })
}
