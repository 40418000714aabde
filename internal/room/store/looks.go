package store

import (
	"database/sql"
	"encoding/json"

	"headtable/internal/room/records"
)

// Looks returns the looks that are kept, by name.
func (s *Store) Looks() (looks []records.Look, err error) {
	err = s.read(func(t tx) error {
		looks = nil
		return t.each(func(rows *sql.Rows) error {
			var (
				look records.Look
				body []byte
			)
			err := rows.Scan(&look.Name, &body)
			if json.Unmarshal(body, &look) == nil {
				looks = append(looks, look)
			}
			return err
		}, "SELECT name, look FROM people WHERE look IS NOT NULL AND standing != 'away' ORDER BY name")
	})
	return looks, err
}

// KeepLook saves a look with its name, adding the person if need be.
func (s *Store) KeepLook(look records.Look) error {
	return s.write(func(t tx) error {
		return t.exec("INSERT INTO people (name, played, look) VALUES (?, 0, ?) ON CONFLICT (name) DO UPDATE SET look = excluded.look",
			look.Name, toJSON(look))
	})
}

// DropLook stops keeping someone's look.
func (s *Store) DropLook(name string) error {
	return s.write(func(t tx) error { return t.exec("UPDATE people SET look = NULL WHERE name = ?", name) })
}
