package upgrade

import (
	"errors"
	"fmt"
	"slices"

	"headtable/internal/play"
)

// replayDealt replays a game that began with its deal, and in which the move "next" scored a hand or dealt another.
// translate returns today's moves for a seat's old one. The house's moves in atOnce did not wait for "next".
func replayDealt(game *play.Game, moves []oldMove, translate func(oldMove) []play.Move, atOnce ...play.Move) error {
	next := oldMove{Verb: "next"}
	step := func(old oldMove) error {
		switch {
		case old == next && game.Turn() == play.House:
			return game.Apply(game.Legal()[0])
		case old == next:
			return nil // it gathered a trick
		case game.Turn() == play.House || game.IsOver():
			return errors.New("it is nobody's turn")
		}
		today := translate(old)
		if len(today) == 0 {
			return errors.New("it names no piece")
		}
		for _, move := range today {
			if err := game.Apply(move); err != nil {
				return err
			}
		}
		if game.Turn() == play.House && slices.Contains(atOnce, game.Legal()[0]) {
			return game.Apply(game.Legal()[0])
		}
		return nil
	}
	for number, old := range slices.Concat([]oldMove{next}, moves) {
		if err := step(old); err != nil {
			return fmt.Errorf("move %d: %w", number, err)
		}
	}
	return nil
}

// atPlace returns the one piece at a place in a hand, or none if there is no such place.
func atPlace[T any](hand []T, place int) []T {
	if place < 0 || place >= len(hand) {
		return nil
	}
	return hand[place : place+1]
}
