// Package dice does the arithmetic of dice games.
package dice

import "headtable/scorers"

// Scorers returns them all.
func Scorers() []*scorers.Scorer {
	return []*scorers.Scorer{yahtzee, yacht, farkle, tenThousand, pig, shipCaptainAndCrew, shutTheBox}
}
