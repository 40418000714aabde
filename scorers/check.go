package scorers

import (
	"errors"
	"fmt"
)

// anySeat returns the seat that a key names.
func (m *Match) anySeat(key string, seat Maybe) (int, error) {
	if !seat.Set || seat.N < 0 || seat.N >= len(m.Players) {
		return 0, fmt.Errorf("%q must be a seat from 0 to %d", key, len(m.Players)-1)
	}
	return seat.N, nil
}

// seat is anySeat for one that must be taken.
func (m *Match) seat(key string, who Maybe) (int, error) {
	seat, err := m.anySeat(key, who)
	if err == nil && !m.here[seat] {
		return 0, fmt.Errorf("%s is not playing", m.Players[seat])
	}
	return seat, err
}

// side returns the side of the seat that a key names.
func (m *Match) side(key string, who Maybe) (int, error) {
	seat, err := m.seat(key, who)
	return m.SideOf(seat), err
}

// perPlayer refuses a list that is not one number from 0 to most for each seat.
func (m *Match) perPlayer(key string, numbers []int, most int) error {
	if len(numbers) != len(m.Players) {
		return fmt.Errorf("%q must be a list of %d numbers, one for each player", key, len(m.Players))
	}
	for seat, n := range numbers {
		switch {
		case n < 0 || n > most:
			return seatError{fmt.Errorf("%s’s %s must be from 0 to %s, not %s", m.Players[seat], key, figure(most), figure(n)), seat}
		case n != 0 && !m.here[seat]:
			return fmt.Errorf("%s is not playing, so their %s must be 0", m.Players[seat], key)
		}
	}
	return nil
}

// filledIn returns an amount's list, which may have no blanks.
func filledIn(key string, amount Amount) ([]int, error) {
	numbers := make([]int, len(amount.Each))
	for i, n := range amount.Each {
		numbers[i] = n.N
		if !n.Set {
			return nil, fmt.Errorf("%q cannot have a blank in this game", key)
		}
	}
	return numbers, nil
}

// each is perPlayer for an amount.
func (m *Match) each(key string, amount Amount, most int) ([]int, error) {
	numbers, err := filledIn(key, amount)
	if err != nil {
		return nil, err
	}
	return numbers, m.perPlayer(key, numbers, most)
}

func checkTricks(won []int, inHand int) error {
	if sum(won) != inHand {
		return fmt.Errorf("these add up to %d. This hand has %s", sum(won), count(inHand, "trick"))
	}
	return nil
}

// turn returns the side and the points of an entry for one player.
func (m *Match) turn(e *Entry) (side, points int, err error) {
	side, err = m.side("player", e.Player)
	if err != nil {
		return 0, 0, err
	}
	points = e.Points.One.N
	switch {
	case !e.Points.One.Set:
		return 0, 0, errors.New(`"points" must be one number`)
	case points < 0:
		return 0, 0, errors.New("points cannot be below 0 in this game")
	}
	return side, points, m.checkScore(side, points)
}

// needsRule refuses something that only a house rule allows.
func (m *Match) needsRule(used bool, rule, what string) error {
	if used && !m.Rules.on(rule) {
		return fmt.Errorf("%s is not in this game’s house rules", what)
	}
	return nil
}

// firstError returns the first of some checks to fail.
func firstError(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}
