package upgrade

import (
	"headtable/internal/play"
	"headtable/internal/play/dominoes"
)

func replayDominoes(game *play.Game, moves []oldMove) error {
	return replayDealt(game, moves, func(old oldMove) []play.Move {
		if old.Verb == dominoes.Pass {
			return []play.Move{dominoes.Pass}
		}
		var lays []play.Move
		for _, tile := range atPlace(game.View(game.Turn()).(dominoes.View).Hand, old.N) {
			lays = append(lays, dominoes.Lay(tile, dominoes.End(old.Verb)))
		}
		return lays
	}, dominoes.Score)
}
