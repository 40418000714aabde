package store

import (
	"database/sql"
	"encoding/json"
)

// A Look is the text size, colors and voice kept with someone's name.
type Look struct {
	Name string `json:"-"`
	// Size counts from 1, as in the configuration. Voice is 0 for none, 1 for scores and 2 for everything.
	Size  int    `json:"size"`
	Theme string `json:"theme"`
	Voice int    `json:"voice"`
	// Pace is -1 for slow, 0, or 1 for fast.
	Pace int `json:"pace"`
	// Volume is the voice's: -1 for soft, 0, or 1 for loud.
	Volume int `json:"volume,omitempty"`
}

// Looks returns the looks that are kept, by name.
func (s *Store) Looks() (looks []Look, err error) {
	err = s.read(func(t tx) error {
		looks = nil
		return t.each(func(rows *sql.Rows) error {
			var (
				look Look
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
func (s *Store) KeepLook(look Look) error {
	return s.write(func(t tx) error {
		return t.exec("INSERT INTO people (name, played, look) VALUES (?, 0, ?) ON CONFLICT (name) DO UPDATE SET look = excluded.look",
			look.Name, toJSON(look))
	})
}

// DropLook stops keeping someone's look.
func (s *Store) DropLook(name string) error {
	return s.write(func(t tx) error { return t.exec("UPDATE people SET look = NULL WHERE name = ?", name) })
}
