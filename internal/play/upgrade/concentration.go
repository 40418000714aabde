package upgrade

import (
	"fmt"

	"headtable/internal/play"
	"headtable/internal/play/concentration"
)

func replayConcentration(game *play.Game, moves []oldMove) error {
	for i, old := range moves {
		// That turned a miss back, which the next card now does.
		if old.Verb == "next" {
			continue
		}
		if err := game.Apply(concentration.TurnMove(old.N)); err != nil {
			return fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	return nil
}
