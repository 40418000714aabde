package learn

import (
	"slices"
	"testing"

	"headtable/catalog"
	"headtable/internal/text/rich"
)

// The block is what offers the counter on the rules page, so a game must have both or neither.
func TestEachGameWithACounterMarksItsPlace(t *testing.T) {
	games, err := catalog.Load()
	if err != nil {
		t.Fatal(err)
	}
	hasBlock := func(part rich.Part) bool { return slices.Contains(part.Blocks, rich.Block(rich.Trial{})) }
	for _, game := range games.Games() {
		parts, _ := game.Rules(nil)
		hasCounter := new(Rules).trial(game, nil).Do != nil
		if isMarked := slices.ContainsFunc(parts, hasBlock); isMarked != hasCounter {
			t.Errorf("%s: has a counter: %t; has the block: %t", game.ID, hasCounter, isMarked)
		}
	}
}
