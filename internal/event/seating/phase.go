package seating

import (
	"errors"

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

// After returns the phase that a ring of the bell leads to.
func (now Phase) After(m scorers.Sheet, e Bell, round int) (Phase, error) {
	switch {
	case e != StartBell && e != EndBell:
		return now, errors.New(`"bell" must be "start" or "end"`)
	case now == Reporting:
		return now, errors.New("a round cannot start with results missing")
	case e == StartBell && now == Seating:
		m.Say("the bell started round %d.", round)
		return Rolling, nil
	case e == EndBell && now == Rolling:
		m.Say("the bell ended round %d.", round)
		return Reporting, nil
	}
	return now, errors.New("the bell starts a round and then ends it")
}
