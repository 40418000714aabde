package seating

import (
	"errors"
	"fmt"
	"slices"

	"headtable/scorers"
)

// A Phase is a part of a round of Bunco, or of a tournament.
type Phase int

// The phases. A bell leads from each of the first two to the next, and the last
// table's result back to the first.
const (
	Seating Phase = iota
	Rolling
	Reporting
)

// A Seated entry says who sits where.
type Seated struct {
	Tables Seats `json:"seats,omitzero" want:"a list of tables, each with four players or nulls"`
}

// A Bell starts or ends a round.
type Bell struct {
	Does string `json:"bell,omitzero" want:"\"start\" or \"end\""`
}

// The two rings of the bell.
var (
	StartBell = Bell{"start"}
	EndBell   = Bell{"end"}
)

// A Round is the state of the round being played.
type Round struct {
	Phase Phase
	// Tables is nil until the round has been seated.
	Tables Seats
	// Reported holds, by table, the index of its outcome once it has one.
	Reported []scorers.Maybe
	// Bell is the index of the entry that began this phase, if a bell did.
	Bell scorers.Maybe
}

// Ring moves on to the next phase. Number is what players call the round.
func (r *Round) Ring(sheet scorers.Sheet, e Bell, number int) error {
	switch {
	case r.Tables == nil:
		return errNoSeats
	case e != StartBell && e != EndBell:
		return errors.New(`"bell" must be "start" or "end"`)
	case r.Phase == Reporting:
		return errors.New("a round cannot start with results missing")
	case e == StartBell && r.Phase == Seating:
		sheet.Say("the bell started round %d.", number)
		r.Phase = Rolling
	case e == EndBell && r.Phase == Rolling:
		sheet.Say("the bell ended round %d.", number)
		r.Phase = Reporting
	default:
		return errors.New("the bell starts a round and then ends it")
	}
	r.Bell = scorers.Some(len(sheet.Lines) - 1)
	return nil
}

var errNoSeats = errors.New(`a round starts with its "seats"`)

// CheckUnreported returns the table that a result names, unless it has a result already.
func (r *Round) CheckUnreported(given scorers.Maybe, nameOf func(table int) string) (int, error) {
	if r.Tables == nil {
		return 0, errNoSeats
	}
	table, err := checkTable(given, len(r.Tables))
	if err == nil && r.Reported[table].Set {
		err = fmt.Errorf("%s already has a result in this round", nameOf(table))
	}
	return table, err
}

// Report notes the index of a table's outcome, and reports whether it was the round's last.
func (r *Round) Report(table, outcome int) (isLast bool) {
	r.Reported[table] = scorers.Some(outcome)
	r.Bell = scorers.Maybe{}
	return !slices.Contains(r.Reported, scorers.Maybe{})
}
