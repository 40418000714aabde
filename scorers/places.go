package scorers

import (
	"cmp"
	"slices"

	"headtable/internal/slice"
)

// Leaders returns the sides in first place.
func (m *Match) Leaders() []int { return IndexesOf(m.Places(), 1) }

// A Ranker is a referee whose places do not go by the totals.
type Ranker interface{ Rank() []int }

// Places ranks the sides, winners first. Ties share a place: 1, 1, 3.
func (m *Match) Places() []int {
	if referee, hasSay := m.referee.(Ranker); hasSay {
		return referee.Rank()
	}
	sides := UpTo(len(m.Totals))
	return slice.Map(sides, func(side int) int {
		return 1 + slice.Count(sides, func(other int) bool { return m.ahead(other, side) })
	})
}

func (m *Match) ahead(a, b int) bool {
	if won := slices.Contains(m.Winners, a); won != slices.Contains(m.Winners, b) {
		return won
	}
	if ranked := m.isRanked(a); ranked != m.isRanked(b) {
		return ranked
	}
	order := cmp.Compare(m.Totals[a], m.Totals[b])
	if m.LowWins {
		order = -order
	}
	if m.Lasted != nil {
		order = cmp.Or(cmp.Compare(m.Lasted[a], m.Lasted[b]), order)
	}
	if m.TieBreak != nil {
		order = cmp.Or(order, cmp.Compare(m.TieBreak[a], m.TieBreak[b]))
	}
	return order > 0
}

func (m *Match) isRanked(side int) bool {
	return m.IsPlaying(side) && !slices.Contains(m.Unranked, side)
}
