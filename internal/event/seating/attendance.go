package seating

import (
	"errors"
	"fmt"
	"slices"

	"headtable/internal/text/words"
	"headtable/scorers"
)

// Attendance is who is playing at an evening of Bunco or a tournament. Its lists are by player.
type Attendance struct {
	// Here marks those who are playing, or waiting for a seat.
	Here []bool
	// Fixed is the table that a player keeps.
	Fixed []scorers.Maybe

	sheet scorers.Sheet
}

// AttendanceOf returns who is at an evening of Bunco or a tournament, or nil for any other game. It must not be changed.
func AttendanceOf(m *scorers.Match) *Attendance {
	if referee, hasOne := m.Referee().(interface{ Attendance() *Attendance }); hasOne {
		return referee.Attendance()
	}
	return nil
}

// A Stay keeps a player at one table: the one given, or else the one they are at.
type Stay struct {
	Player scorers.Maybe `json:"stays,omitzero" want:"a seat, counting from 0"`
	Table  scorers.Maybe `json:"table,omitzero" want:"a table, counting from 0"`
}

// A Release lets a player who kept a table move like everyone else.
type Release struct {
	Player scorers.Maybe `json:"moves,omitzero" want:"a seat, counting from 0"`
}

// fewestHere is one player to each side of one table.
const fewestHere = 2

// NewAttendance starts with everyone here but the latecomers.
func NewAttendance(sheet scorers.Sheet) Attendance {
	n := len(sheet.Players)
	a := Attendance{sheet: sheet, Here: slices.Repeat([]bool{true}, n), Fixed: make([]scorers.Maybe, n)}
	for player := range n {
		a.Here[player] = !sheet.IsLatecomer(player) || a.Headcount() <= len(Table{})
	}
	return a
}

// Headcount counts those who are here.
func (a *Attendance) Headcount() int { return len(scorers.IndexesOf(a.Here, true)) }

// Present returns the player that a key names, who must be here.
func (a *Attendance) Present(key string, who scorers.Maybe) (int, error) {
	player, err := a.sheet.CheckSeat(key, who)
	if err == nil && !a.Here[player] {
		err = fmt.Errorf("%s is not playing", a.sheet.Players[player])
	}
	return player, err
}

// Admit lets a player in.
func (a *Attendance) Admit(e scorers.Arrival) (int, error) {
	if e.On.Set {
		return 0, errors.New(`everyone here starts on 0, so there is no "on"`)
	}
	player, err := a.sheet.CheckSeat("arrives", e.Seat)
	if err != nil {
		return 0, err
	}
	if a.Here[player] {
		return 0, fmt.Errorf("%s is already playing", a.sheet.Players[player])
	}
	a.Here[player] = true
	return player, nil
}

// Dismiss takes a player out. Their tally stays.
func (a *Attendance) Dismiss(e scorers.Departure) (int, error) {
	player, err := a.Present("leaves", e.Seat)
	if err != nil {
		return 0, err
	}
	if a.Headcount() <= fewestHere {
		return 0, errors.New("there would be nobody left to play against")
	}
	a.Here[player] = false
	a.Fixed[player] = scorers.Maybe{}
	a.sheet.Say("%s has left.", a.sheet.Players[player])
	return player, nil
}

// Keep fixes a player at one table. There are that many tables, each with that many seats.
func (a *Attendance) Keep(e Stay, now Seats, tables, seats int, nameOf func(table int) string) (int, error) {
	player, err := a.Present("stays", e.Player)
	if err != nil {
		return 0, err
	}
	wanted := e.Table
	if !wanted.Set {
		wanted = now.Find(player)
	}
	if !wanted.Set {
		return 0, fmt.Errorf("%s has no table yet", a.sheet.Players[player])
	}
	table, err := checkTable(wanted, tables)
	if err != nil {
		return 0, err
	}
	others := slices.Clone(a.Fixed)
	others[player] = scorers.Maybe{}
	if len(slices.DeleteFunc(others, func(kept scorers.Maybe) bool { return kept != wanted })) >= seats {
		return 0, fmt.Errorf("%s players already keep %s", words.Spelled(seats), nameOf(table))
	}
	a.Fixed[player] = wanted
	return player, nil
}

// Release lets a player move again.
func (a *Attendance) Release(e Release) error {
	player, err := a.Present("moves", e.Player)
	if err == nil {
		a.Fixed[player] = scorers.Maybe{}
		a.sheet.Say("%s moves like everyone else.", a.sheet.Players[player])
	}
	return err
}

// checkTable refuses a table that is not among so many.
func checkTable(table scorers.Maybe, tables int) (int, error) {
	if !table.Set || table.N < 0 || table.N >= tables {
		return 0, fmt.Errorf(`"table" must be from 0 to %d`, tables-1)
	}
	return table.N, nil
}
