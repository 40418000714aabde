package upgrade

import (
	"cmp"
	"fmt"
	"slices"

	"headtable/internal/play"
	"headtable/internal/play/cup"
	"headtable/internal/play/yahtzee"
	"headtable/scorers"
)

func replayYahtzee(game *play.Game, moves []oldMove) error {
	for _, old := range moves {
		view := game.View(0).(yahtzee.View)
		var move play.Move
		switch {
		case old.Verb == "stop":
			continue // a box can now be filled after any roll
		case old.Verb == "roll":
			move = yahtzee.Keeping(oldYahtzeePicks(view.Dice, old.N))
		case old.Verb == "box" && 0 <= old.N && old.N < len(view.Cards[0]):
			move = view.Cards[0][old.N].Move()
		default:
			return fmt.Errorf("there was no move %q %d in Yahtzee", old.Verb, old.N)
		}
		if err := game.Apply(move); err != nil {
			return err
		}
	}
	return nil
}

// oldYahtzeePicks reads one bit for each die. Format 3 had the kept dice first, and each group from low to high.
func oldYahtzeePicks(dice cup.Dice, bits int) cup.Dice {
	kept := dice.Kept()
	slices.SortFunc(kept, func(a, b cup.Die) int { return cmp.Compare(a.Face, b.Face) })
	picked := scorers.Chosen(slices.Concat(kept, dice.Loose()), uint(bits))
	return dice.Keeping(picked).Kept()
}
