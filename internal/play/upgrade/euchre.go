package upgrade

import (
	"headtable/internal/play"
	"headtable/internal/play/euchre"
	"headtable/internal/play/tricks"
)

func replayEuchre(game *play.Game, moves []oldMove) error {
	return replayDealt(game, moves, func(old oldMove) []play.Move {
		v := game.View(game.Turn()).(euchre.View)
		switch old.Verb {
		case euchre.Call:
			return []play.Move{euchre.CallOf(byte(old.N))}
		case "bury":
			return play.CardMoves(euchre.Discard, atPlace(v.Hand, old.N))
		case tricks.Play:
			return play.CardMoves(tricks.Play, atPlace(v.Hand, old.N))
		}
		if old.Verb != euchre.Pass && v.Score.Rules.IsOn("defend_alone") {
			// The two defenders were never asked.
			return []play.Move{play.Move(old.Verb), euchre.Together, euchre.Together}
		}
		return []play.Move{play.Move(old.Verb)}
	})
}
