package store

import (
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"errors"
	"hash/crc32"
	"reflect"
	"slices"
	"strings"
	"time"

	"headtable/internal/files/gamelog"
	"headtable/scorers"
)

// A Game is a log as it stands in the store. Treat it as read-only, and change
// it with [Store.Update].
type Game struct {
	ID int64
	gamelog.Log
	// Damaged counts the entries that could not be read. They stand in the log
	// as empty entries, which every scorer skips.
	Damaged int

	token string
	// sequence tells this state of the game from another, such as a snapshot's.
	sequence int64
	// begun is zero unless the game has yet to be saved, and its date cannot be trusted.
	begun Moment
}

// NewGame returns one for [Store.Update] to save. Begun is zero if the log's date can be trusted.
func NewGame(log gamelog.Log, begun Moment) Game {
	return Game{Log: log, token: rand.Text(), begun: begun}
}

// Ahead returns the game with a log that could not be saved. The next [Store.Update] writes all of it.
func (g Game) Ahead(log gamelog.Log) Game {
	g.Log = log
	g.sequence = min(g.sequence, 0) - 1
	return g
}

// Version is different after every change to the game.
func (g Game) Version() int64 { return g.sequence }

// DraftName returns the name for one of the game's drafts.
func (g Game) DraftName(what string) string { return "game " + g.token + " " + what }

// Add saves new games, all or none.
func (s *Store) Add(logs ...gamelog.Log) ([]Game, error) {
	games := make([]Game, len(logs))
	err := s.write(func(t tx) (err error) {
		for i, log := range logs {
			games[i], err = t.save(Game{}, log)
			if err != nil {
				return err
			}
		}
		return nil
	})
	return games, err
}

// Update makes log the content of a game, writing only what differs. One that is new,
// or was lost with a damaged database, is saved whole under a new id.
func (s *Store) Update(before Game, log gamelog.Log) (after Game, err error) {
	err = s.write(func(t tx) error {
		old, err := t.asStored(before)
		if err != nil {
			return err
		}
		after, err = t.save(old, log)
		if err != nil || old.begun == (Moment{}) {
			return err
		}
		return t.exec("INSERT OR IGNORE INTO undated VALUES (?, ?, ?, 0)", after.ID, old.begun.Boot, old.begun.Uptime)
	})
	return after, err
}

// asStored returns as much of a game as is known to be on the disk.
func (t tx) asStored(game Game) (Game, error) {
	const find = "SELECT id, sequence FROM games WHERE token = ?"
	stored := game
	var err error
	if game.ID < 0 {
		// Its id is a stand-in, but an earlier try at saving it may have worked since.
		err = t.row(find, game.token).Scan(&stored.ID, &stored.sequence)
	} else {
		err = t.row(find+" AND id = ?", game.token, game.ID).Scan(&stored.ID, &stored.sequence)
	}
	if errors.Is(err, sql.ErrNoRows) {
		return Game{token: game.token, begun: game.begun}, nil
	}
	if stored.sequence != game.sequence {
		stored.Log = gamelog.Log{} // what is on the disk is not what was read, so all of it is written
	}
	return stored, err
}

func (t tx) save(old Game, log gamelog.Log) (Game, error) {
	match, err := log.Replay()
	if err != nil {
		return Game{}, err
	}
	log.Setup = match.Setup
	game := Game{ID: old.ID, Log: log, token: old.token}
	if err := t.row("SELECT coalesce(max(sequence), 0) + 1 FROM games").Scan(&game.sequence); err != nil {
		return game, err
	}
	if old.token == "" {
		game.token = rand.Text()
	}
	rules := toJSON(log.Rules)
	err = t.row(`
		INSERT INTO games VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, 0, 0, 0, '', '', ?, ?)
		ON CONFLICT (id) DO UPDATE SET
			(rules, put_away, sequence, checksum, teams) =
			(excluded.rules, excluded.put_away, excluded.sequence, excluded.checksum, excluded.teams)
		RETURNING id`,
		game.ID, game.token, log.Game, log.Subject(), rules, log.Started.Format(time.RFC3339), log.PutAway,
		game.sequence, checksum(log.Game, log.Subject(), rules), toJSON(log.Teams), toJSON(log.Items),
	).Scan(&game.ID)
	if err == nil && !slices.Equal(old.Players, log.Players) {
		err = t.seat(game.ID, log.Players, game.sequence)
	}
	if err == nil {
		err = t.saveEntries(game.ID, old, log.Entries)
	}
	if err == nil {
		err = t.summarize(game, match)
	}
	return game, err
}

func (t tx) saveEntries(id int64, old Game, entries []scorers.Entry) error {
	if old.Damaged > 0 {
		if err := t.keepDamaged(id); err != nil {
			return err
		}
		old.Entries = nil
	}
	for i, entry := range entries {
		if i < len(old.Entries) && reflect.DeepEqual(entry, old.Entries[i]) {
			continue
		}
		body := toJSON(entry)
		if err := t.exec("REPLACE INTO entries VALUES (?, ?, ?, ?)", id, i, body, checksum(body)); err != nil {
			return err
		}
	}
	return t.exec("DELETE FROM entries WHERE game = ? AND position >= ?", id, len(entries))
}

// keepDamaged copies a game's unreadable entries before they are written over.
func (t tx) keepDamaged(id int64) error {
	rows, err := t.storedEntries(id)
	for _, row := range rows {
		if err == nil && !row.sound() {
			err = t.exec("INSERT INTO damaged_entries VALUES (?, ?, ?)", id, row.position, []byte(row.body))
		}
	}
	return err
}

func checksum(texts ...string) int64 {
	return int64(crc32.ChecksumIEEE([]byte(strings.Join(texts, "\n"))))
}

// toJSON encodes a value of a type that always can be.
func toJSON(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic("store: " + err.Error())
	}
	return string(text)
}
