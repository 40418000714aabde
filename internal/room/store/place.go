package store

import (
	"os"
	"time"
)

// A Place is what a backup says of the kiosk that made it, beyond the database. Only a new kiosk takes it up.
type Place struct {
	Room string `json:"room,omitempty"`
	Zone string `json:"zone,omitempty"`
	// Machine holds staff's choices for the panel and the wiring.
	Machine map[string]string `json:"machine,omitempty"`
}

// Peek reads what a backup says of itself, without checking the rest of it.
func Peek(file *os.File) (place Place, made time.Time, err error) {
	_, about, err := readLabel(file)
	return about.Place, about.Made, err
}

// Digest returns a number that changes whenever the data does.
func (s *Store) Digest() (int64, error) {
	now, err := get(s, tx.state)
	return now.Digest, err
}

// Removals returns a random word for each time that somebody was removed.
func (s *Store) Removals() ([]string, error) {
	return get(s, func(t tx) ([]string, error) {
		return column[string](t, "SELECT DISTINCT removal FROM removals ORDER BY removal")
	})
}
