package screens

import "headtable/display/internal/screens/table"

// layouts has the screen of each game that is played on the kiosk, by its id.
var layouts = map[string]table.Maker{
	// klondike

	// hearts

	// euchre

	// cribbage

	// gin

	// yahtzee

	// farkle

	// dominoes

	// concentration
}
