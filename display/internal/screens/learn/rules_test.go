package learn

import (
	"slices"
	"testing"

	"headtable/catalog"
	"headtable/internal/testing/must"
	"headtable/internal/text/rich"
)

// The block is what offers the counter on the rules page, so a game must have both or neither.
func TestEachGameWithACounterMarksItsPlace(t *testing.T) {
	games, err := catalog.Load()
	must.Succeed(t, err)
	hasBlock := func(part rich.Part) bool { return slices.Contains(part.Blocks, rich.Block(rich.Trial{})) }
	for _, game := range games.Games() {
		parts, _ := game.Rules(nil)
		hasCounter := new(Rules).trial(game, nil).Do != nil
		must.Equal(t, game.ID+" has the block of a counter", slices.ContainsFunc(parts, hasBlock), hasCounter)
	}
}
