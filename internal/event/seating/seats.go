// Package seating holds what Bunco and tournaments share: who is here, who sits where, and the bell between rounds.
package seating

import (
	"encoding/json"
	"errors"
	"slices"

	"headtable/scorers"
)

// Ghost fills an empty seat. In Bunco its partner rolls for it.
const Ghost = -1

// A Table is four players or ghosts. Seats 0 and 2 are team 0.
type Table [4]int

// Seats is the tables of a round. In Bunco the first is the head table.
type Seats []Table

// Team returns the real players of a team.
func (t Table) Team(team int) []int {
	return slices.DeleteFunc([]int{t[team], t[team+2]}, func(player int) bool { return player == Ghost })
}

// Players returns everyone at the table who is real.
func (t Table) Players() []int { return append(t.Team(0), t.Team(1)...) }

// Find returns the table that a player is at, if any.
func (s Seats) Find(player int) scorers.Maybe {
	table := slices.IndexFunc(s, func(t Table) bool { return slices.Contains(t[:], player) })
	if table < 0 {
		return scorers.Maybe{}
	}
	return scorers.Some(table)
}

// MarshalJSON writes a ghost as null.
func (t Table) MarshalJSON() ([]byte, error) {
	var seats [4]scorers.Maybe
	for i, player := range t {
		seats[i] = scorers.Maybe{N: player, Set: player != Ghost}
	}
	return json.Marshal(seats)
}

// UnmarshalJSON reads four seats, with null for a ghost.
func (t *Table) UnmarshalJSON(data []byte) error {
	var seats []scorers.Maybe
	if err := json.Unmarshal(data, &seats); err != nil {
		return err
	}
	if len(seats) != len(t) || slices.ContainsFunc(seats, func(m scorers.Maybe) bool { return m.N < 0 }) {
		return errors.New("not four seats")
	}
	for i, seat := range seats {
		t[i] = seat.N
		if !seat.Set {
			t[i] = Ghost
		}
	}
	return nil
}

// Opposite returns the seat of a seat's partner.
func Opposite(seat int) int { return (seat + 2) % len(Table{}) }

// Replace puts someone else in a player's seat.
func (s Seats) Replace(player, with int) {
	table := &s[s.Find(player).N]
	table[slices.Index(table[:], player)] = with
}

// Sit gives a player a ghost's seat at a table.
func (s Seats) Sit(table, player int) { s[table][slices.Index(s[table][:], Ghost)] = player }

// TableOf seats some players, and ghosts in the chairs that are left.
func TableOf(players []int) Table {
	table := Table{Ghost, Ghost, Ghost, Ghost}
	copy(table[:], players)
	return table
}

// Emptiest returns the last of the tables with the fewest players.
func (s Seats) Emptiest() (table int) {
	for t := range s {
		if len(s[t].Players()) <= len(s[table].Players()) {
			table = t
		}
	}
	return table
}
