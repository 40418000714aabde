package scorers

import (
	"encoding/json"
	"slices"
)

// An Entry is one thing that happened in a game. Each game has types of its own, which it lists in [Scorer.Entries].
// This file has those that many games share.
//
// An entry is a [Flag], or a struct whose tags give the keys of docs/game-log.md. A "want" tag says what a good value is.
// A key with no "omitzero" must be given, if only as null.
type Entry any

// A Flag is an entry that has nothing more to say than its key.
type Flag string

const (
	// End finishes a game where it stands.
	End Flag = "end"
	// Draw is a game or hand that nobody won, or that was thrown in.
	Draw Flag = "draw"
)

// MarshalJSON writes it as a line of a game log.
func (f Flag) MarshalJSON() ([]byte, error) { return json.Marshal(map[Flag]bool{f: true}) }

// A Turn is points for one player.
type Turn struct {
	Player Maybe `json:"player,omitzero" want:"a seat, counting from 0"`
	Points Maybe `json:"points,omitzero" want:"one whole number"`
}

// Whose implements [PlayersEntry].
func (e Turn) Whose() Maybe { return e.Player }

// An Adjustment changes the totals of any game, for a house rule that its scorer lacks.
type Adjustment struct {
	Points Numbers `json:"adjust,omitzero"`
	Note   string  `json:"note,omitzero"`
}

// Resized implements [SeatedEntry].
func (e Adjustment) Resized(lengths Lengths) Entry {
	e.Points = Resize(e.Points, lengths, 0)
	return e
}

// An Arrival seats a latecomer.
type Arrival struct {
	Seat Maybe `json:"arrives,omitzero" want:"a seat, counting from 0"`
	// On is the total that they choose to join on.
	On Maybe `json:"on,omitzero"`
}

// A Departure empties a seat.
type Departure struct {
	Seat Maybe `json:"leaves,omitzero" want:"a seat, counting from 0"`
}

// IsPlay reports whether an entry is part of the play, rather than an adjustment, a coming or going, or the end.
func IsPlay(e Entry) bool {
	switch e.(type) {
	case Adjustment, Arrival, Departure:
		return false
	}
	return e != End
}

// Is reports whether an entry is of some type.
func Is[T Entry](e Entry) bool {
	_, is := e.(T)
	return is
}

// A PlayersEntry is one player's turn.
type PlayersEntry interface{ Whose() Maybe }

// PlayerOf returns the seat whose turn an entry was. It is blank for an entry of the whole table.
func PlayerOf(e Entry) Maybe {
	if turn, isTurn := e.(PlayersEntry); isTurn {
		return turn.Whose()
	}
	return Maybe{}
}

// A SeatedEntry has lists with a place for each seat or side, which must grow when someone joins.
type SeatedEntry interface{ Resized(Lengths) Entry }

// Lengths maps the length that such a list has to the length that it should have.
type Lengths map[int]int

// Resize returns a list at its new length.
func Resize[T any](list []T, lengths Lengths, empty T) []T {
	length, changes := lengths[len(list)]
	if !changes {
		return list
	}
	return append(slices.Clip(list), empty)[:length]
}
