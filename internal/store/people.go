package store

import (
	"database/sql"
	"fmt"
	"regexp"
	"slices"
)

var standIn = regexp.MustCompile(`^(Player|Team) [0-9]+$`)

// StandIn returns the name of a player who gave none.
func StandIn(seat int) string { return fmt.Sprintf("Player %d", seat+1) }

// IsStandIn reports whether name stands for nobody in particular.
func IsStandIn(name string) bool { return standIn.MatchString(name) }

// People returns up to limit of the room's players, the most recent first.
func (s *Store) People(limit int) (names []string, err error) {
	names, err = s.texts("SELECT name FROM people ORDER BY played DESC, name LIMIT ?", limit)
	return slices.DeleteFunc(names, IsStandIn), err
}

// Rename changes a person's name in every game. If someone already has the new
// name, the two become one person.
func (s *Store) Rename(from, to string) error {
	if from == to {
		return nil
	}
	return s.write(func(t tx) error {
		return t.exec(`
			UPDATE OR IGNORE people SET name = :to WHERE name = :from;
			UPDATE seats SET person = (SELECT id FROM people WHERE name = :to)
				WHERE person = (SELECT id FROM people WHERE name = :from);
			DELETE FROM people WHERE name = :from`,
			sql.Named("from", from), sql.Named("to", to))
	})
}

// seat records who is playing a game, adding any new people to the room's list.
func (t tx) seat(game int64, names []string, sequence int64) error {
	if err := t.exec("DELETE FROM seats WHERE game = ?", game); err != nil {
		return err
	}
	for seat, name := range names {
		var person int64
		err := t.row(`INSERT INTO people (name, played) VALUES (?, ?)
			ON CONFLICT (name) DO UPDATE SET played = excluded.played RETURNING id`, name, sequence).Scan(&person)
		if err == nil {
			err = t.exec("INSERT INTO seats (game, seat, person) VALUES (?, ?, ?)", game, seat, person)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
