package scorers

import (
	"errors"
	"fmt"
	"slices"

	"headtable/internal/slice"
	"headtable/internal/text/words"
)

// A Doorkeeper is a referee that lets people arrive or leave only at certain times.
type Doorkeeper interface {
	CheckComing(arrives bool) error
}

// seatEveryone leaves the latecomers' seats empty, so long as enough are left to play.
func (m *Match) seatEveryone() {
	m.here = slices.Repeat([]bool{true}, len(m.Players))
	if !m.Scorer.HasLatecomers {
		return
	}
	for seat := range m.here {
		if m.IsLatecomer(seat) && m.canSpare(seat) {
			m.here[seat] = false
		}
	}
}

// IsLatecomer reports whether a player has an arrival, with no departure before it.
func (m *Match) IsLatecomer(seat int) bool {
	for _, e := range m.entries {
		arrival, arrives := e.(Arrival)
		// An event has no total to join on, so it refuses an arrival that names one.
		isRefused := arrival.On.Set && !m.Scorer.HasLatecomers
		if arrives && !isRefused && arrival.Seat == Some(seat) {
			return true
		}
		if e == (Departure{Some(seat)}) {
			return false
		}
	}
	return false
}

// IsHere reports whether a seat's player is at the table: neither late nor gone.
func (m *Match) IsHere(seat int) bool { return m.here[seat] }

// IsPlaying reports whether anyone on a side is at the table.
func (m *Match) IsPlaying(side int) bool { return slices.ContainsFunc(m.teams[side], m.IsHere) }

// Playing returns the sides that are at the table.
func (m *Match) Playing() []int { return slice.Filter(UpTo(len(m.teams)), m.IsPlaying) }

// Seated returns the seats that are taken.
func (m *Match) Seated() []int { return IndexesOf(m.here, true) }

// NextSeat returns the first seat after that one which is taken.
func (m *Match) NextSeat(seat int) int {
	seated := m.Seated()
	later := slices.IndexFunc(seated, func(other int) bool { return other > seat })
	return seated[max(0, later)]
}

// canSpare reports whether the game could go on without a player who is here.
func (m *Match) canSpare(seat int) bool {
	others := slices.DeleteFunc(m.Seated(), func(other int) bool { return other == seat })
	if len(others) < m.Scorer.MinPlayers {
		return false
	}
	hasRivals := slices.ContainsFunc(others, func(other int) bool { return m.SideOf(other) != m.SideOf(others[0]) })
	return hasRivals || m.Scorer.MinPlayers == 1
}

// StartsOn returns the total that an empty seat would join on, unless its player chose another.
// Where low wins it is the highest at the table, so that being late is no advantage.
func (m *Match) StartsOn(seat int) int {
	side := m.SideOf(seat)
	total := m.Totals[side]
	if !m.LowWins || m.IsPlaying(side) {
		return total
	}
	for _, other := range m.Playing() {
		if isOut := m.Lasted != nil && m.Lasted[other] != StillIn; !isOut {
			total = max(total, m.Totals[other])
		}
	}
	return total
}

// checkComing returns the seat of someone who arrives or leaves, if the referee allows that now.
func (s Sheet) checkComing(key string, who Maybe, arrives bool) (seat int, err error) {
	seat, err = s.CheckAnySeat(key, who)
	if err != nil {
		return 0, err
	}
	if keeper, hasSay := s.referee.(Doorkeeper); hasSay {
		return seat, keeper.CheckComing(arrives)
	}
	return seat, nil
}

func (s Sheet) arrive(e Arrival) error {
	seat, err := s.checkComing("arrives", e.Seat, true)
	if err != nil {
		return err
	}
	side := s.SideOf(seat)
	total := s.StartsOn(seat)
	if e.On.Set {
		total = e.On.N
	}
	switch {
	case s.here[seat]:
		return fmt.Errorf("%s is already playing", s.Players[seat])
	case e.On.Set && s.IsPlaying(side):
		return errors.New("someone who joins a team shares its total")
	}
	if err := s.CheckScore(side, total); err != nil {
		return err
	}
	s.here[seat] = true
	s.Award(side, total-s.Totals[side])
	s.Explain(func() string { return fmt.Sprintf("%s joins, on %s.", s.Players[seat], words.Number(total)) })
	s.referee.Settle()
	return nil
}

// leave empties a seat. Its total stands, but cannot win.
func (s Sheet) leave(e Departure) error {
	seat, err := s.checkComing("leaves", e.Seat, false)
	if err != nil {
		return err
	}
	switch {
	case !s.here[seat]:
		return fmt.Errorf("%s is not playing", s.Players[seat])
	case !s.canSpare(seat):
		return errors.New("too few would be left to play")
	}
	s.here[seat] = false
	if s.Dealer == seat {
		s.Dealer = s.NextSeat(seat)
	}
	s.Line().Marks = make([]string, len(s.Totals))
	s.Line().Marks[s.SideOf(seat)] = "Left"
	s.Explain(func() string { return s.Players[seat] + " has left." })
	s.referee.Settle()
	return nil
}

// WithSeat returns the game with one more seat, on a team or as a side of its own. Every entry's lists grow to match.
func WithSeat(s Setup, entries []Entry, name string, team Maybe) (Setup, []Entry) {
	seat := len(s.Players)
	lengths := Lengths{seat: seat + 1}
	teams := slices.Clone(s.SideSeats())
	if team.Set {
		s.Teams = teams
		s.Teams[team.N] = append(slices.Clip(teams[team.N]), seat)
	} else if s.Teams != nil {
		s.Teams = slices.Concat(teams, [][]int{{seat}})
		lengths[len(teams)] = len(s.Teams)
	}
	s.Players = append(slices.Clip(s.Players), name)
	return s, resizeAll(entries, lengths)
}

// WithoutLastSeat undoes [WithSeat].
func WithoutLastSeat(s Setup, entries []Entry) (Setup, []Entry) {
	last := len(s.Players) - 1
	lengths := Lengths{last + 1: last}
	var teams [][]int
	for _, team := range s.Teams {
		others := slices.DeleteFunc(slices.Clone(team), func(seat int) bool { return seat == last })
		if len(others) > 0 {
			teams = append(teams, others)
		}
	}
	if len(teams) < len(s.Teams) {
		lengths[len(s.Teams)] = len(teams)
	}
	s.Players = s.Players[:last]
	s.Teams = teams
	return s, resizeAll(entries, lengths)
}

// resizeAll changes the length of every list that has a place for each seat or side.
func resizeAll(entries []Entry, lengths Lengths) []Entry {
	entries = slices.Clone(entries)
	for i, e := range entries {
		if seated, hasLists := e.(SeatedEntry); hasLists {
			entries[i] = seated.Resized(lengths)
		}
	}
	return entries
}
