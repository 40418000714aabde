// Package tally keeps the score of games that have a winner or a loser, and little more.
package tally

import "headtable/scorers"

// Scorers returns the scorer of every game that counts only wins or lives.
func Scorers() []*scorers.Scorer {
	return append(ofWins(), backgammon, spoons, ghost, liarsDice)
}
