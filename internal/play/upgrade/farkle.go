package upgrade

import (
	"fmt"

	"headtable/internal/play"
	"headtable/internal/play/cup"
	"headtable/internal/play/farkle"
	"headtable/scorers"
)

func replayFarkle(game *play.Game, moves []oldMove) error {
	for _, old := range moves {
		run := game.View(0).(farkle.View).Run
		picked := cup.Dice(scorers.Chosen(run.Dice.Loose(), uint(old.N)))
		var move play.Move
		switch {
		case old.Verb == "next":
			continue // the dice now pass by themselves after a Farkle
		case old.Verb == "roll" && run.Stage != farkle.Choosing:
			move = cup.Roll
		case old.Verb == "roll":
			move = picked.Move(cup.Keep)
		case old.Verb == "bank":
			move = picked.Move(farkle.Bank)
		default:
			return fmt.Errorf("there was no move %q in Farkle", old.Verb)
		}
		if err := game.Apply(move); err != nil {
			return err
		}
	}
	return nil
}
