package scorers

// A Span is the scores from one to another.
type Span struct{ Least, Most int }

// IsOddFinal reports whether a final score is very unlikely in this game.
// If the game has no usual range and no target, it compares the score with other finals.
func (m *Match) IsOddFinal(points int, others []int) bool {
	const farBeyond = 5
	if usual := m.Scorer.UsualFinals; usual != (Span{}) {
		return points < usual.Least || points > max(usual.Most, m.Target+m.Target/5)
	}
	bound := 2 * m.Target
	if bound == 0 {
		for _, other := range others {
			bound = max(bound, farBeyond*other, -farBeyond*other)
		}
	}
	return bound > 0 && (points > bound || points < -bound)
}
