package store

import (
	"crypto/sha256"
	"database/sql"
	"errors"
	"slices"
	"strings"
	"time"

	"headtable/internal/files/gamelog"
	"headtable/internal/room/records"
)

// mostJournaled is the most games and entries that an import puts in the journal. A larger one takes a snapshot instead.
const mostJournaled = 5000

// Logs are games to import, which may be too many to hold in memory.
type Logs interface {
	// Size returns the number of games and entries together.
	Size() int
	// Each calls use for every log until one fails. It may be called again.
	Each(use func(gamelog.Log) error) error
}

// Import saves games, all or none, and returns their ids. One that is here already, with the
// same start, keeps the id that it has. One with no start begins now, and is always new.
func (s *Store) Import(logs Logs) (ids []int64, err error) {
	importAll := func(t tx) error {
		ids = nil
		im, err := newImporter(t)
		if err != nil {
			return err
		}
		return logs.Each(func(log gamelog.Log) error {
			id, err := im.add(log)
			ids = append(ids, id)
			return err
		})
	}
	if logs.Size() <= mostJournaled {
		err = s.write(importAll)
		return ids, err
	}
	err = s.withSnapshots(func() error {
		return s.rewrite("", func(t tx) error {
			// The new digest must not hide damage that the old one shows.
			if err := t.checkDigest(); err != nil {
				return err
			}
			return importAll(t)
		})
	})
	return ids, err
}

type fingerprint [sha256.Size]byte

// fingerprintOf is the same for two logs of one game. The set-up must be resolved.
func fingerprintOf(log gamelog.Log) fingerprint {
	parts := []any{log.Scorer.ID, log.Subject(), log.Started.Unix(), strings.ToLower(toJSON(log.Players)), log.SideSeats(), log.Rules}
	for _, item := range log.Items {
		parts = append(parts, item)
	}
	for _, entry := range log.Entries {
		parts = append(parts, entry)
	}
	return sha256.Sum256([]byte(toJSON(parts)))
}

// An importer knows the games and the people that are here already.
type importer struct {
	tx
	// unread holds the ids of games by their starts in Unix time. Each is read only if a log has that start.
	unread map[int64][]int64
	known  map[fingerprint]int64
	// spellings holds each name under itself, and under its small letters.
	spellings map[string]string
}

func newImporter(t tx) (*importer, error) {
	im := &importer{tx: t, unread: map[int64][]int64{}, known: map[fingerprint]int64{}, spellings: map[string]string{}}
	names, err := column[string](t, "SELECT name FROM people ORDER BY id")
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		im.learn(name)
	}
	return im, t.each(func(rows *sql.Rows) error {
		var id, started int64
		err := rows.Scan(&id, &started)
		im.unread[started] = append(im.unread[started], id)
		return err
	}, "SELECT id, coalesce(unixepoch(started), 0) FROM games ORDER BY id DESC")
}

func (im *importer) learn(name string) {
	im.spellings[name] = name
	if small := strings.ToLower(name); im.spellings[small] == "" {
		im.spellings[small] = name
	}
}

// respell returns the names as the room has them, in whatever capitals they were written.
func (im *importer) respell(names []string) []string {
	names = slices.Clone(names)
	for i, name := range names {
		known, isKnown := im.spellings[name]
		if !isKnown {
			known, isKnown = im.spellings[strings.ToLower(name)]
		}
		if isKnown && !slices.Contains(names, known) {
			names[i] = known
		}
		im.learn(names[i])
	}
	return names
}

func (im *importer) add(log gamelog.Log) (id int64, err error) {
	log.Players = im.respell(log.Players)
	log.Setup, err = log.Resolve()
	if err != nil {
		return 0, err
	}
	if log.Started.IsZero() {
		log.Started = time.Now()
		game, err := im.save(records.Game{}, log)
		return game.ID, err
	}
	if err := im.readGamesOf(log.Started.Unix()); err != nil {
		return 0, err
	}
	mark := fingerprintOf(log)
	if id, isKnown := im.known[mark]; isKnown {
		return id, nil
	}
	game, err := im.save(records.Game{}, log)
	im.known[mark] = game.ID
	return game.ID, err
}

func (im *importer) readGamesOf(start int64) error {
	for _, id := range im.unread[start] {
		game, err := im.load(id)
		switch {
		case err == nil:
			im.known[fingerprintOf(game.Log)] = id
		case !errors.Is(err, ErrUnreadable):
			return err
		}
	}
	delete(im.unread, start)
	return nil
}
