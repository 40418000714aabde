package store

import (
	"database/sql"
	"encoding/json"

	"headtable/internal/room/records"
)

// Looks returns the looks that are kept, by name.
func (s *Store) Looks() (looks []records.Look, err error) {
	kept, err := list(s, scanPair, "SELECT name, look FROM people WHERE look IS NOT NULL AND standing != 'away' ORDER BY name")
	for _, p := range kept {
		look := records.Look{Name: p.key}
		if json.Unmarshal([]byte(p.value), &look) == nil {
			looks = append(looks, look)
		}
	}
	return looks, err
}

// KeepLook saves a look with its name, adding the person if need be.
func (s *Store) KeepLook(look records.Look) error {
	return s.write(func(t tx) error {
		return t.execFor(look.Name, "UPDATE people SET look = :look WHERE name = :name", sql.Named("look", toJSON(look)))
	})
}

// DropLook stops keeping someone's look.
func (s *Store) DropLook(name string) error {
	return s.exec("UPDATE people SET look = NULL WHERE name = ?", name)
}
