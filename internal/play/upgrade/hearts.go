package upgrade

import (
	"headtable/internal/play"
	"headtable/internal/play/hearts"
	"headtable/internal/play/tricks"
)

func replayHearts(game *play.Game, moves []oldMove) error {
	return replayDealt(game, moves, func(old oldMove) []play.Move {
		hand := game.View(game.Turn()).(hearts.View).Hand
		if old.Verb == tricks.Play {
			return play.CardMoves(tricks.Play, atPlace(hand, old.N))
		}
		var gifts []play.Move
		for place, card := range hand {
			if old.N&(1<<place) != 0 {
				gifts = append(gifts, play.NewMove(hearts.Give, play.Code(card)))
			}
		}
		return gifts
	})
}
