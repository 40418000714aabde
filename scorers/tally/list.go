// Package tally keeps the score of games that have a winner or a loser, and little more.
package tally

import "headtable/scorers"

// Scorers returns them all.
func Scorers() []*scorers.Scorer {
	return append(ofWins(), backgammon, spoons, ghost, liarsDice)
}
