package upgrade

import (
	"fmt"

	"headtable/internal/play"
	"headtable/internal/play/klondike"
)

// Format 3 numbered the places from the stock, and saved a move as from*oldPlaces + to.
const (
	oldWaste       = 1
	oldFoundations = 2
	oldFirstColumn = 3
	oldPlaces      = 10
)

func replayKlondike(game *play.Game, moves []oldMove) error {
	for _, old := range moves {
		move, err := klondikeMove(game.View(0).(klondike.View), old)
		if err != nil {
			return err
		}
		if err := game.Apply(move); err != nil {
			return err
		}
	}
	return nil
}

func klondikeMove(view klondike.View, old oldMove) (play.Move, error) {
	switch old.Verb {
	case "turn":
		return klondike.TurnStock, nil
	case "stop":
		return klondike.GiveUp, nil
	}
	for _, shift := range view.Shifts() {
		if oldPlace(shift.From)*oldPlaces+oldPlace(shift.To) == old.N {
			return shift.Move(), nil
		}
	}
	return "", fmt.Errorf("no card can make move %d", old.N)
}

func oldPlace(place klondike.Place) int {
	switch place {
	case klondike.Waste:
		return oldWaste
	case klondike.Home:
		return oldFoundations
	}
	return oldFirstColumn + int(place)
}
