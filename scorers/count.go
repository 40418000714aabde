package scorers

import (
	"fmt"

	"headtable/internal/piece"
)

// A Count is what some cards or dice are worth, and why.
type Count struct {
	Points  int
	Reasons []Reason
	// Summary says it in a sentence.
	Summary string
}

// A Reason is one part of a [Count].
type Reason struct {
	Text   string
	Points int
	Cards  []piece.Card
}

// Add counts some more points, with their reason.
func (c *Count) Add(points int, format string, args ...any) {
	c.Points += points
	c.Reasons = append(c.Reasons, Reason{Text: fmt.Sprintf(format, args...), Points: points})
}

// A Chart lists what dice score, for the rules page.
type Chart struct {
	// Heading is what a row is: a throw or a box.
	Heading string
	Rows    []ChartRow
}

// A ChartRow is one line of a [Chart], with an example.
type ChartRow struct {
	Name   string
	Dice   []int
	Points string
}

// ChartUnder returns the chart under some house rules, or an error if the scorer has none.
func (s *Scorer) ChartUnder(rules Rules) (Chart, error) {
	if s.Chart == nil {
		return Chart{}, fmt.Errorf("%s has no chart", s.ID)
	}
	rules, err := s.Resolve(rules)
	if err != nil {
		return Chart{}, err
	}
	return s.Chart(rules), nil
}

// Chosen returns the cards or dice whose bits are set.
func Chosen[T any](all []T, set uint) (some []T) {
	for i, one := range all {
		if set&(1<<i) != 0 {
			some = append(some, one)
		}
	}
	return some
}
