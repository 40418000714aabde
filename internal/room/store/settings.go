package store

import (
	"database/sql"

	"headtable/internal/slice"
)

// Setting returns something that the room has set, or "" if it has not.
func (s *Store) Setting(name string) (string, error) {
	return get(s, func(t tx) (string, error) { return t.setting(name) })
}

func (t tx) setting(name string) (string, error) {
	values, err := column[string](t, "SELECT value FROM settings WHERE name = ?", name)
	if len(values) == 0 {
		return "", err
	}
	return values[0], err
}

// Set saves a setting.
func (s *Store) Set(name, value string) error {
	return s.write(func(t tx) error { return t.set(name, value) })
}

func (t tx) set(name, value string) error {
	return t.exec("REPLACE INTO settings VALUES (?, ?)", name, value)
}

// A RoomGame is one of the room's own games, in a form that the store does not look into.
type RoomGame struct {
	ID, Body string
	// Damaged means that it failed its checksum.
	Damaged bool
}

// RoomGames returns all of the room's own games.
func (s *Store) RoomGames() ([]RoomGame, error) {
	return list(s, func(rows *sql.Rows, game *RoomGame) error {
		var sum int64
		err := rows.Scan(&game.ID, &game.Body, &sum)
		game.Damaged = sum != checksum(game.Body)
		return err
	}, "SELECT id, body, checksum FROM room_games ORDER BY id")
}

// PutRoomGames adds or replaces games, all or none.
func (s *Store) PutRoomGames(games ...RoomGame) error {
	return s.write(func(t tx) error {
		return slice.Try(games, func(game RoomGame) error {
			return t.exec("REPLACE INTO room_games VALUES (?, ?, ?)", game.ID, game.Body, checksum(game.Body))
		})
	})
}

// RemoveRoomGame removes a game's rules. Its scores stay.
func (s *Store) RemoveRoomGame(id string) error {
	return s.exec("DELETE FROM room_games WHERE id = ?", id)
}
