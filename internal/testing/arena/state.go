package arena

import (
	"testing"

	"headtable/internal/play"
)

var names = []string{"Ann", "Ben", "Cora", "Dan"}

// Begin starts a game, and returns its state as the game's own type. A set-up with no names gets one for each seat.
func Begin[State play.State](tb testing.TB, kind play.Kind, setup play.Setup) State {
	tb.Helper()
	if setup.Names == nil {
		setup.Names = names[:kind.Seats]
	}
	state, err := kind.Start(setup)
	if err != nil {
		tb.Fatal(err)
	}
	return state.(State)
}

// Apply makes some moves, and fails a test if one is refused.
func Apply(tb testing.TB, state play.State, moves ...play.Move) {
	tb.Helper()
	for _, move := range moves {
		if _, err := state.Apply(move); err != nil {
			tb.Fatalf("%s: %v; legal are %v", move, err, state.Legal())
		}
	}
}
