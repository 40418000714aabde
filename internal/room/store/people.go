package store

import (
	"database/sql"
	"slices"

	"headtable/internal/room/person"
	"headtable/internal/room/records"
	"headtable/internal/slice"
)

// Everyone returns the people, those on the list first.
func (s *Store) Everyone() ([]records.Person, error) {
	scan := func(rows *sql.Rows, p *records.Person) error { return rows.Scan(&p.Name, &p.Standing, &p.NeedsTelling) }
	return list(s, scan, "SELECT name, standing, needs_telling FROM people WHERE NOT is_stand_in ORDER BY standing, id")
}

// Regulars returns, by subject, those on the list who played most in the latest
// games, the keenest first. Under the empty subject are the latest to have played anything.
func (s *Store) Regulars() (map[string][]string, error) {
	bySubject, err := list(s, scanPair, `SELECT subject, name FROM (SELECT id, subject, sequence FROM games ORDER BY sequence DESC LIMIT 100) AS latest
		CROSS JOIN seats ON game = latest.id CROSS JOIN people ON people.id = person WHERE standing = '' AND NOT is_stand_in
		GROUP BY subject, person ORDER BY count(*) DESC, max(sequence) DESC, name`)
	if err != nil {
		return nil, err
	}
	latest, err := list(s, scanPair, `SELECT '', name FROM (SELECT * FROM people WHERE played > 0 AND standing = ''
		ORDER BY played DESC, name LIMIT 30) WHERE NOT is_stand_in ORDER BY played DESC, name`)
	regulars := map[string][]string{}
	for _, p := range slices.Concat(bySubject, latest) {
		regulars[p.key] = append(regulars[p.key], p.value)
	}
	return regulars, err
}

// admit adds someone who is new. It is the only way in, so the words of a name are read just this once.
func (t tx) admit(name string, standing records.Standing) error {
	return t.exec("INSERT OR IGNORE INTO people (name, played, standing, is_stand_in, needs_telling) VALUES (?, 0, ?, ?, ?)",
		name, standing, person.ReadsAsStandIn(name), person.ReadsAsAnother(name))
}

// execFor runs a statement about someone, who joins the room's list if they are new.
func (t tx) execFor(name, query string, args ...any) error {
	if err := t.admit(name, records.Listed); err != nil {
		return err
	}
	return t.exec(query, append(args, sql.Named("name", name))...)
}

// AddGuest lets someone play without joining the list. If they are known already, nothing changes.
func (s *Store) AddGuest(name string) error {
	return s.write(func(t tx) error { return t.admit(name, records.Guest) })
}

// SetStanding changes the standing of some people, all or none.
func (s *Store) SetStanding(standing records.Standing, names ...string) error {
	return s.exec("UPDATE people SET standing = ? WHERE name IN (SELECT value FROM json_each(?))", standing, toJSON(names))
}

// Rename changes a person's name in every game. If someone already has the new
// name, the two become one person.
func (s *Store) Rename(from, to string) error {
	if from == to {
		return nil
	}
	return s.write(func(t tx) error {
		err := t.exec(`
			UPDATE OR IGNORE people SET name = :to, needs_telling = needs_telling AND :keeps_tag WHERE name = :from;
			UPDATE people SET look = (SELECT look FROM people WHERE name = :from) WHERE name = :to AND look IS NULL;
			UPDATE seats SET person = (SELECT id FROM people WHERE name = :to)
				WHERE person = (SELECT id FROM people WHERE name = :from);
			UPDATE OR IGNORE wishes SET person = (SELECT id FROM people WHERE name = :to)
				WHERE person = (SELECT id FROM people WHERE name = :from);
			UPDATE OR IGNORE personal SET person = (SELECT id FROM people WHERE name = :to)
				WHERE person = (SELECT id FROM people WHERE name = :from);
			UPDATE OR IGNORE former_names SET person = (SELECT id FROM people WHERE name = :to)
				WHERE person = (SELECT id FROM people WHERE name = :from);
			UPDATE OR IGNORE visits SET person = (SELECT id FROM people WHERE name = :to)
				WHERE person = (SELECT id FROM people WHERE name = :from)`,
			sql.Named("from", from), sql.Named("to", to), sql.Named("keeps_tag", person.Parse(from).Tag == person.Parse(to).Tag))
		if err != nil {
			return err
		}
		if err := t.addFormerNames(to, newMark(from)); err != nil {
			return err
		}
		return t.removePerson(from)
	})
}

// removePerson is for someone who has no seats left.
func (t tx) removePerson(name string) error {
	return t.exec(`
		DELETE FROM wishes WHERE person = (SELECT id FROM people WHERE name = :name);
		DELETE FROM personal WHERE person = (SELECT id FROM people WHERE name = :name);
		DELETE FROM visits WHERE person = (SELECT id FROM people WHERE name = :name);
		DELETE FROM former_names WHERE person = (SELECT id FROM people WHERE name = :name);
		DELETE FROM people WHERE name = :name`, sql.Named("name", name))
}

// PlayedTogether reports whether two people have sat in one game, and so cannot be the same person.
func (s *Store) PlayedTogether(one, other string) (bool, error) {
	games, err := list(s, scanOne[int64], `SELECT game FROM seats JOIN people ON people.id = person WHERE name IN (?, ?)
		GROUP BY game HAVING count(DISTINCT person) = 2 LIMIT 1`, one, other)
	return len(games) > 0, err
}

// AddPeople puts names on the room's list, or back on it, all or none.
func (s *Store) AddPeople(names ...string) error {
	return s.write(func(t tx) error {
		return slice.Try(names, func(name string) error { return t.execFor(name, "UPDATE people SET standing = '' WHERE name = :name") })
	})
}

// seat records who is playing a game, adding any new people to the room's list.
func (t tx) seat(game int64, names []string, sequence int64) error {
	if err := t.exec("DELETE FROM seats WHERE game = ?", game); err != nil {
		return err
	}
	for seat, name := range names {
		err := t.execFor(name, `UPDATE people SET played = :played WHERE name = :name;
			INSERT INTO seats (game, seat, person) SELECT :game, :seat, id FROM people WHERE name = :name`,
			sql.Named("played", sequence), sql.Named("game", game), sql.Named("seat", seat))
		if err != nil {
			return err
		}
	}
	return nil
}
