package scorers

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// A Match is a game as its entries leave it.
type Match struct {
	Setup
	Totals   []int
	Finished bool
	// Winners index Totals, and are empty until the game is finished.
	Winners []int
	LowWins bool
	// Lines holds what came of each entry.
	Lines []Line

	referee referee
}

// A Line is what one entry did.
type Line struct {
	// Points is the change to each total. It is nil if the entry changed none.
	Points []Maybe
	// Refused is why the entry is impossible. It was skipped.
	Refused error
}

var (
	errOver    = errors.New("the game is already over")
	errTooLong = fmt.Errorf("a game can have at most %d entries", MaxEntries)
)

// Replay plays the entries in order. An impossible entry is skipped, with the
// reason in its [Line]; the error is for a bad set-up.
func Replay(setup Setup, entries []Entry) (*Match, error) {
	setup, err := setup.Resolve()
	if err != nil {
		return nil, err
	}
	m := &Match{
		Setup:  setup,
		Totals: make([]int, len(setup.Players)),
		Lines:  make([]Line, 0, len(entries)),
	}
	m.referee = Lookup(setup.Game).start(m)
	for i := range entries {
		m.Lines = append(m.Lines, Line{})
		m.Lines[i].Refused = m.play(&entries[i])
	}
	return m, nil
}

func (m *Match) play(e *Entry) error {
	switch {
	case len(m.Lines) > MaxEntries:
		return errTooLong
	case m.Finished:
		return errOver
	case e.End && (e.Points.Each != nil || e.Points.One.Set):
		return errors.New(`"end" must be an entry of its own`)
	case e.End:
		m.finish()
		return nil
	}
	return m.referee.play(e)
}

// score adds points to the totals, as the result of the entry being played.
func (m *Match) score(points []Maybe) {
	for side, p := range points {
		m.Totals[side] += p.N
	}
	m.Lines[len(m.Lines)-1].Points = points
}

// checkScore refuses points that the side cannot be given.
func (m *Match) checkScore(side, points int) error {
	if points < -MaxScore || points > MaxScore {
		return errors.New("a score can have at most 7 digits")
	}
	// Only a 32-bit machine can get this far.
	if total := m.Totals[side]; total > math.MaxInt/2 || total < math.MinInt/2 {
		return errors.New("the total is too large to count")
	}
	return nil
}

// reached reports whether any total is at or above a target other than 0.
func (m *Match) reached(target int) bool {
	return target > 0 && slices.Max(m.Totals) >= target
}

// finish ends the game in favour of whoever is first. A tie is a shared win.
func (m *Match) finish() {
	m.Winners, m.Finished = m.Leaders(), true
}

// Leaders returns the indexes of those in first place.
func (m *Match) Leaders() []int {
	var leaders []int
	for side, place := range m.Places() {
		if place == 1 {
			leaders = append(leaders, side)
		}
	}
	return leaders
}

// Places ranks the totals. Ties share a place: 1, 1, 3.
func (m *Match) Places() []int {
	places := make([]int, len(m.Totals))
	for side, total := range m.Totals {
		places[side] = 1
		for _, other := range m.Totals {
			if other != total && other < total == m.LowWins {
				places[side]++
			}
		}
	}
	return places
}
