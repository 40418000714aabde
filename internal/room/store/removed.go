package store

import (
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"slices"

	"headtable/internal/room/person"
)

// A removal is all that stays of someone who was removed. Their name cannot be
// read from it, but a name in a backup can be tried against it.
type removal struct{ salt, hash string }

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

func (r removal) isOf(identity string) bool { return saltedHash(r.salt, identity) == r.hash }

func (t tx) markRemoved(name string) error {
	salt := rand.Text()
	return t.exec("INSERT INTO removals VALUES (?, ?)", salt, saltedHash(salt, identity(name)))
}

func (t tx) removals() ([]removal, error) {
	scan := func(rows *sql.Rows, r *removal) error { return rows.Scan(&r.salt, &r.hash) }
	return collect(t, scan, "SELECT salt, hash FROM main.removals")
}

// removedAmong returns those of some names that were removed, and have not been added again.
func (t tx) removedAmong(names []string) (removed []string, err error) {
	removals, err := t.removals()
	if err != nil {
		return nil, err
	}
	present, err := column[string](t, "SELECT name FROM main.people")
	for _, name := range names {
		who := identity(name)
		if slices.ContainsFunc(removals, func(r removal) bool { return r.isOf(who) }) && !slices.Contains(present, name) {
			removed = append(removed, name)
		}
	}
	return removed, err
}

// unmarkRemoved forgets that some people were ever removed.
func (t tx) unmarkRemoved(names []string) error {
	removals, err := t.removals()
	for _, r := range removals {
		if err == nil && slices.ContainsFunc(names, func(name string) bool { return r.isOf(identity(name)) }) {
			err = t.exec("DELETE FROM main.removals WHERE salt = ?", r.salt)
		}
	}
	return err
}
