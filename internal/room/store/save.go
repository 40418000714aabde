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
	"headtable/internal/room/records"
	"headtable/scorers"
)

// Add saves new games, all or none.
func (s *Store) Add(logs ...gamelog.Log) ([]records.Game, error) {
	games := make([]records.Game, len(logs))
	err := s.write(func(t tx) (err error) {
		for i, log := range logs {
			games[i], err = t.save(records.Game{}, log)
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
func (s *Store) Update(before records.Game, log gamelog.Log) (after records.Game, err error) {
	err = s.write(func(t tx) error {
		old, err := t.asStored(before)
		if err != nil {
			return err
		}
		after, err = t.save(old, log)
		if err != nil || old.Begun == (records.Moment{}) {
			return err
		}
		return t.exec("INSERT OR IGNORE INTO undated VALUES (?, ?, ?, 0)", after.ID, old.Begun.Boot, old.Begun.Uptime)
	})
	return after, err
}

// asStored returns as much of a game as is known to be on the disk.
func (t tx) asStored(game records.Game) (records.Game, error) {
	const find = "SELECT id, sequence FROM games WHERE token = ?"
	stored := game
	var err error
	if game.ID < 0 {
		// Its id is a stand-in, but an earlier try at saving it may have worked since.
		err = t.row(find, game.Token).Scan(&stored.ID, &stored.Sequence)
	} else {
		err = t.row(find+" AND id = ?", game.Token, game.ID).Scan(&stored.ID, &stored.Sequence)
	}
	if errors.Is(err, sql.ErrNoRows) {
		return records.Game{Token: game.Token, Begun: game.Begun}, nil
	}
	if stored.Sequence != game.Sequence {
		stored.Log = gamelog.Log{} // what is on the disk is not what was read, so all of it is written
	}
	return stored, err
}

func (t tx) save(old records.Game, log gamelog.Log) (records.Game, error) {
	match, err := log.Replay()
	if err != nil {
		return records.Game{}, err
	}
	log.Setup = match.Setup
	game := records.Game{ID: old.ID, Log: log, Token: old.Token}
	if err := t.row("SELECT coalesce(max(sequence), 0) + 1 FROM games").Scan(&game.Sequence); err != nil {
		return game, err
	}
	if old.Token == "" {
		game.Token = rand.Text()
	}
	rules := toJSON(log.Rules)
	err = t.row(`
		INSERT INTO games VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, 0, 0, 0, '', '', ?, ?)
		ON CONFLICT (id) DO UPDATE SET
			(rules, put_away, sequence, checksum, teams) =
			(excluded.rules, excluded.put_away, excluded.sequence, excluded.checksum, excluded.teams)
		RETURNING id`,
		game.ID, game.Token, log.Scorer.ID, log.Subject(), rules, log.Started.Format(time.RFC3339), log.PutAway,
		game.Sequence, checksum(log.Scorer.ID, log.Subject(), rules), toJSON(log.Teams), toJSON(log.Items),
	).Scan(&game.ID)
	if err == nil && !slices.Equal(old.Players, log.Players) {
		err = t.seat(game.ID, log.Players, game.Sequence)
	}
	if err == nil {
		err = t.saveEntries(game.ID, old, log.Entries)
	}
	if err == nil {
		err = t.summarize(game, match)
	}
	return game, err
}

func (t tx) saveEntries(id int64, old records.Game, entries []scorers.Entry) error {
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
