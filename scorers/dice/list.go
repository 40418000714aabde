// Package dice holds the scorers of dice games, and the counters that say what one throw is worth.
package dice

import "headtable/scorers"

// Scorers returns the scorer of every dice game.
func Scorers() []*scorers.Scorer {
	return []*scorers.Scorer{yahtzee, yacht, farkle, tenThousand, pig, shipCaptainAndCrew, shutTheBox}
}
