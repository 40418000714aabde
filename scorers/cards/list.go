// Package cards does the arithmetic of card games.
package cards

import "headtable/scorers"

// Scorers returns them all.
func Scorers() []*scorers.Scorer {
	return []*scorers.Scorer{
		hearts, spades, ohHell, euchre, ginRummy, cribbage, rummy, crazyEights, kingsInTheCorner,
		bridge, canasta, handAndFoot, pinochle, fiveHundred, fiveHundredRummy, golf, thirtyOne, klondike,
	}
}
