package store

import (
	"database/sql"

	"headtable/internal/room/records"
)

// Events returns the room's calendar by id, in a form that the store does not look into.
func (s *Store) Events() (events map[string]string, err error) {
	err = s.read(func(t tx) error {
		events = map[string]string{}
		return t.each(func(rows *sql.Rows) error {
			var id, body string
			err := rows.Scan(&id, &body)
			events[id] = body
			return err
		}, "SELECT id, body FROM events")
	})
	return events, err
}

// PutEvents saves some events, and drops those whose bodies are empty, all or none.
func (s *Store) PutEvents(events map[string]string) error {
	return s.write(func(t tx) error {
		return t.exec(`
			DELETE FROM events WHERE id IN (SELECT key FROM json_each(:events));
			INSERT INTO events SELECT key, value FROM json_each(:events) WHERE value != ''`,
			sql.Named("events", toJSON(events)))
	})
}

// Wishes returns those for a day or later, the soonest first.
func (s *Store) Wishes(fromDay string) (wishes []records.Wish, err error) {
	err = s.read(func(t tx) error {
		wishes = nil
		return t.each(func(rows *sql.Rows) error {
			var (
				w    records.Wish
				name string
			)
			err := rows.Scan(&w.Day, &w.Subject, &w.Wanted, &name)
			if last := len(wishes) - 1; last < 0 || wishes[last].Day != w.Day || wishes[last].Subject != w.Subject {
				wishes = append(wishes, w)
			}
			latest := &wishes[len(wishes)-1]
			latest.Names = append(latest.Names, name)
			return err
		}, `SELECT day, subject, wanted, name FROM wishes JOIN people ON people.id = person
			WHERE day >= ? AND standing = '' ORDER BY day, subject, name`, fromDay)
	})
	return wishes, err
}

// JoinWish puts someone's name to a wish, which begins with the first name. It drops those from before today.
func (s *Store) JoinWish(w records.Wish, name, today string) error {
	return s.write(func(t tx) error {
		return t.exec(`
			DELETE FROM wishes WHERE day < :today;
			UPDATE wishes SET wanted = :wanted WHERE day = :day AND subject = :subject;
			INSERT OR IGNORE INTO wishes SELECT :day, :subject, id, :wanted FROM people WHERE name = :name`,
			sql.Named("today", today), sql.Named("day", w.Day), sql.Named("subject", w.Subject),
			sql.Named("wanted", w.Wanted), sql.Named("name", name))
	})
}

// LeaveWish takes someone's name off a wish, which ends with the last name.
func (s *Store) LeaveWish(w records.Wish, name string) error {
	return s.write(func(t tx) error {
		return t.exec("DELETE FROM wishes WHERE day = ? AND subject = ? AND person = (SELECT id FROM people WHERE name = ?)",
			w.Day, w.Subject, name)
	})
}

// Visits returns those from one day until, but not on, another.
func (s *Store) Visits(fromDay, untilDay string) (visits []records.Visit, err error) {
	err = s.read(func(t tx) error {
		visits = nil
		return t.each(func(rows *sql.Rows) error {
			var v records.Visit
			err := rows.Scan(&v.Day, &v.Event, &v.Name)
			visits = append(visits, v)
			return err
		}, `SELECT day, event, name FROM visits JOIN people ON people.id = person
			WHERE day >= ? AND day < ? ORDER BY day, event, name`, fromDay, untilDay)
	})
	return visits, err
}

// AddVisit ticks someone, and adds them to the room's list if they are new.
func (s *Store) AddVisit(v records.Visit) error {
	return s.write(func(t tx) error {
		return t.exec(`
			INSERT OR IGNORE INTO people (name, played) VALUES (:name, 0);
			INSERT OR IGNORE INTO visits SELECT :day, :event, id FROM people WHERE name = :name`,
			sql.Named("day", v.Day), sql.Named("event", v.Event), sql.Named("name", v.Name))
	})
}

// RemoveVisit takes a tick away.
func (s *Store) RemoveVisit(v records.Visit) error {
	return s.write(func(t tx) error {
		return t.exec("DELETE FROM visits WHERE day = ? AND event = ? AND person = (SELECT id FROM people WHERE name = ?)",
			v.Day, v.Event, v.Name)
	})
}
