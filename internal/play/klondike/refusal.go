package klondike

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"headtable/internal/piece"
	"headtable/internal/play"
)

// ShiftOf returns the shift that a move asks for, or says why it cannot be made.
func (l Layout) ShiftOf(move play.Move) (Shift, error) {
	for _, shift := range l.Shifts() {
		if shift.Move() == move {
			return shift, nil
		}
	}
	holdings := l.holdings()
	at := slices.IndexFunc(holdings, func(h holding) bool { return h.card == move.Card() })
	if at < 0 {
		return Shift{}, errors.New("move a card that is face up, or turn the deck")
	}
	if move.Verb() == SendHome {
		return Shift{}, l.whyNotHome(holdings[at])
	}
	objects := move.Objects()
	number, err := strconv.Atoi(objects[len(objects)-1])
	if err != nil || number < 1 || number > len(l.Columns) {
		return Shift{}, errors.New("a card can go only on a foundation or a column")
	}
	return Shift{}, l.Columns[number-1].whyNot()
}

func (l Layout) whyNotHome(held holding) error {
	switch {
	case held.from == Home:
		return errors.New("that card is already on its foundation")
	case held.isCovered:
		return errors.New("move the cards that lie on it first")
	}
	next := piece.Card{Rank: l.Home[foundationOf(held.card)] + 1, Suit: held.card.Suit}
	return fmt.Errorf("that foundation needs the %s next", next)
}

func (c Column) whyNot() error {
	under := Top(c.Up)
	switch {
	case len(c.Up) == 0:
		return errors.New("only a king can go in an empty column")
	case under.Rank == piece.Ace:
		return errors.New("nothing goes on an ace in a column")
	case piece.IsRed(under.Suit):
		return fmt.Errorf("the %s takes only a black card that is one lower", under)
	}
	return fmt.Errorf("the %s takes only a red card that is one lower", under)
}
