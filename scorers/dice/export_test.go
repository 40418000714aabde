package dice

import "headtable/scorers"

// ScoreThrow returns the points for keeping every die of a throw, and for keeping the best of them.
func ScoreThrow(rules scorers.Rules, throw []int) (all, best int) {
	chart := newThrowChart(rules)
	shown, _ := countFaces(throw)
	all, _ = chart.keep(shown)
	return all, chart.best(shown).Points
}
