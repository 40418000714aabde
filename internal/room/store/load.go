package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"headtable/internal/files/gamelog"
	"headtable/internal/room/records"
	"headtable/scorers"
	"headtable/scorers/all"
)

// ErrUnreadable means that one game is damaged and the rest are not known to be.
var ErrUnreadable = errors.New("this game is damaged and cannot be opened")

// seatedNames is a game's players as a JSON list.
const seatedNames = `(SELECT json_group_array(name ORDER BY seat)
	FROM seats JOIN people ON people.id = person WHERE game = games.id)`

// Load returns the game with that id, or [ErrNotFound].
func (s *Store) Load(id int64) (records.Game, error) {
	return get(s, func(t tx) (records.Game, error) { return t.load(id) })
}

func (t tx) load(id int64) (records.Game, error) {
	var (
		game                                     = records.Game{ID: id}
		scorer, subject, rules, started, players string
		teams, items                             []byte
		sum                                      int64
		count                                    int
	)
	err := t.row("SELECT token, sequence, scorer, subject, rules, started, put_away, checksum, entries, teams, items, "+seatedNames+
		" FROM games WHERE id = ?", id).
		Scan(&game.Token, &game.Sequence, &scorer, &subject, &rules, &started, &game.PutAway, &sum, &count, &teams, &items, &players)
	if errors.Is(err, sql.ErrNoRows) {
		return game, fmt.Errorf("%w: %d", ErrNotFound, id)
	}
	if err != nil {
		return game, err
	}
	game.Scorer = all.Lookup(scorer)
	if game.Scorer == nil {
		return game, ErrUnreadable
	}
	if subject != scorer {
		game.For = subject
	}
	game.Started, _ = time.Parse(time.RFC3339, started) // a lost date is no reason to lose the game
	game.Rules, err = gamelog.ParseRules([]byte(rules))
	if err == nil {
		err = errors.Join(json.Unmarshal([]byte(players), &game.Players), json.Unmarshal(teams, &game.Teams), json.Unmarshal(items, &game.Items))
	}
	if err == nil {
		game.Setup, err = game.Resolve()
	}
	if err != nil || sum != checksum(scorer, subject, rules) || count < 0 || count > scorers.MaxEntries {
		return game, ErrUnreadable
	}
	return game, t.loadEntries(&game, count)
}

func (t tx) loadEntries(game *records.Game, count int) error {
	rows, err := t.storedEntries(game.ID)
	if err != nil {
		return err
	}
	count = max(count, len(rows))
	game.Entries = slices.Repeat([]scorers.Entry{scorers.Unreadable}, count)
	game.Damaged = count
	for _, row := range rows {
		entry, err := gamelog.ParseEntry(game.Scorer, []byte(row.body))
		if err == nil && row.sound() && 0 <= row.position && row.position < count {
			game.Entries[row.position] = entry
			game.Damaged--
		}
	}
	return nil
}

type storedEntry struct {
	position int
	body     string
	checksum int64
}

func (e storedEntry) sound() bool { return e.checksum == checksum(e.body) }

func (t tx) storedEntries(id int64) ([]storedEntry, error) {
	scan := func(rows *sql.Rows, e *storedEntry) error { return rows.Scan(&e.position, &e.body, &e.checksum) }
	return collect(t, scan, "SELECT position, body, checksum FROM entries WHERE game = ? ORDER BY position", id)
}
