package store

import (
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"slices"

	"headtable/internal/room/person"
	"headtable/internal/slice"
)

// A mark is all that stays of a name that was changed or removed. The name cannot be
// read from it, but one in a backup can be tried against it.
type mark struct{ salt, hash string }

// identity stays the same when someone gains a title or a nickname.
func identity(name string) string {
	n := person.Parse(name)
	if n.Key() == "" {
		return name
	}
	return n.Key() + "\n" + person.Fold(n.Tag)
}

func saltedHash(salt, text string) string {
	sum := sha256.Sum256([]byte(salt + text))
	return hex.EncodeToString(sum[:])
}

func newMark(name string) mark {
	salt := rand.Text()
	return mark{salt: salt, hash: saltedHash(salt, identity(name))}
}

// marks are those of all the names that one person has had.
type marks []mark

func (all marks) include(identity string) bool {
	return slices.ContainsFunc(all, func(m mark) bool { return saltedHash(m.salt, identity) == m.hash })
}

// marksByOwner reads a query of an owner, a salt and a hash.
func marksByOwner[K comparable](t tx, query string) (map[K]marks, error) {
	owned := map[K]marks{}
	err := t.each(func(rows *sql.Rows) error {
		var (
			owner K
			m     mark
		)
		err := rows.Scan(&owner, &m.salt, &m.hash)
		owned[owner] = append(owned[owner], m)
		return err
	}, query)
	return owned, err
}

// marksOf returns those of every name that some people have, or have had.
func (t tx) marksOf(names []string) (marks, error) {
	scan := func(rows *sql.Rows, m *mark) error { return rows.Scan(&m.salt, &m.hash) }
	former, err := collect(t, scan, `SELECT salt, hash FROM former_names JOIN people ON people.id = person
		WHERE name IN (SELECT value FROM json_each(?))`, toJSON(names))
	return append(former, slice.Map(names, newMark)...), err
}

// addFormerNames notes names that someone no longer has.
func (t tx) addFormerNames(name string, former ...mark) error {
	return slice.Try(former, func(m mark) error {
		return t.exec("INSERT OR IGNORE INTO main.former_names SELECT id, ?, ? FROM main.people WHERE name = ?", m.salt, m.hash, name)
	})
}

// markRemoved keeps a mark of every name that someone has had.
func (t tx) markRemoved(name string) error {
	if err := t.addFormerNames(name, newMark(name)); err != nil {
		return err
	}
	return t.exec("REPLACE INTO removals SELECT salt, hash, ? FROM former_names JOIN people ON people.id = person WHERE name = ?",
		rand.Text(), name)
}

// removals returns the marks of each person who was removed.
func (t tx) removals() (map[string]marks, error) {
	return marksByOwner[string](t, "SELECT removal, salt, hash FROM main.removals")
}

func (t tx) addRemovals(removals map[string]marks) error {
	for removal, all := range removals {
		for _, m := range all {
			if err := t.exec("REPLACE INTO main.removals VALUES (?, ?, ?)", m.salt, m.hash, removal); err != nil {
				return err
			}
		}
	}
	return nil
}

// unmarkRemoved is for someone who is back. The names under which they were removed become former names.
func (t tx) unmarkRemoved(name string) error {
	removals, err := t.removals()
	if err != nil {
		return err
	}
	who := identity(name)
	for removal, all := range removals {
		if !all.include(who) {
			continue
		}
		if err := t.addFormerNames(name, all...); err != nil {
			return err
		}
		if err := t.exec("DELETE FROM main.removals WHERE removal = ?", removal); err != nil {
			return err
		}
	}
	return nil
}
