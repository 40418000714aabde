package scorers

import (
	"errors"
	"fmt"

	"headtable/internal/text/words"
)

// CheckAnySeat returns the seat that a key names.
func (s Sheet) CheckAnySeat(key string, seat Maybe) (int, error) {
	if !seat.Set || seat.N < 0 || seat.N >= len(s.Players) {
		return 0, fmt.Errorf("%q must be a seat from 0 to %d", key, len(s.Players)-1)
	}
	return seat.N, nil
}

// CheckSeat is [Sheet.CheckAnySeat] for a seat whose player must be at the table.
func (s Sheet) CheckSeat(key string, who Maybe) (int, error) {
	seat, err := s.CheckAnySeat(key, who)
	if err == nil && !s.here[seat] {
		return 0, fmt.Errorf("%s is not playing", s.Players[seat])
	}
	return seat, err
}

// CheckSide returns the side of the seat that a key names.
func (s Sheet) CheckSide(key string, who Maybe) (int, error) {
	seat, err := s.CheckSeat(key, who)
	return s.SideOf(seat), err
}

// CheckPerPlayer refuses a list that is not one number from 0 to most for each seat.
func (s Sheet) CheckPerPlayer(key string, numbers []int, most int) error {
	if len(numbers) != len(s.Players) {
		return fmt.Errorf("%q must be a list of %d numbers, one for each player", key, len(s.Players))
	}
	for seat, n := range numbers {
		switch {
		case n < 0 || n > most:
			return seatError{fmt.Errorf("%s’s %s must be from 0 to %s, not %s", s.Players[seat], key, words.Number(most), words.Number(n)), seat}
		case n != 0 && !s.here[seat]:
			return fmt.Errorf("%s is not playing, so their %s must be 0", s.Players[seat], key)
		}
	}
	return nil
}

// ReadTurn returns the side and the points of a turn, if both are possible.
func (s Sheet) ReadTurn(e Turn) (side, points int, err error) {
	side, err = s.CheckSide("player", e.Player)
	if err != nil {
		return 0, 0, err
	}
	points = e.Points.N
	switch {
	case !e.Points.Set:
		return 0, 0, errors.New(`"points" must be one number`)
	case points < 0:
		return 0, 0, errors.New("points cannot be below 0 in this game")
	}
	return side, points, s.CheckScore(side, points)
}

// NeedsRule refuses something that only a house rule allows.
func (s Sheet) NeedsRule(used bool, rule, what string) error {
	if used && !s.Rules.IsOn(rule) {
		return fmt.Errorf("%s is not in this game’s house rules", what)
	}
	return nil
}
