package screens

import (
	"headtable/display/internal/screens/table"
	"headtable/display/internal/screens/table/concentration"
	"headtable/display/internal/screens/table/cribbage"
	"headtable/display/internal/screens/table/gin"
)

// layouts has the screen of each game that is played on the kiosk, by its id.
var layouts = map[string]table.Maker{
	// klondike

	// hearts

	// euchre

	"cribbage": cribbage.New,

	"gin-rummy": gin.New,

	// yahtzee

	// farkle

	// dominoes

	"concentration": concentration.New,
}
