// Package tiles does the arithmetic of games with dominoes or numbered tiles.
package tiles

import "headtable/scorers"

// Scorers returns them all.
func Scorers() []*scorers.Scorer {
	return []*scorers.Scorer{blockDominoes, drawDominoes, muggins, mexicanTrain, roomDominoes, tileRummy}
}
