package store

import (
	"database/sql"
	"errors"
	"os"

	sqlite3 "modernc.org/sqlite/lib"

	"headtable/internal/text/words"
)

// Verify reads all the data, and mends it if it is damaged. Others may use the store meanwhile.
func (s *Store) Verify() error {
	s.sweep()
	if !s.Exists() {
		return nil
	}
	count, err := s.count()
	// The first check has a connection of its own, so that no save waits for it.
	if err != nil || visit(s.path(), readOnly, checkWhole) != nil {
		if err := s.use(true, checkWhole); err != nil {
			return err
		}
		count, err = s.count()
	}
	if err == nil && (s.isPurgeDue() || !s.hasSecondCopy(count)) {
		_ = s.Snapshot() // the data is sound, and a full or locked disk is reported by the next write
	}
	return err
}

func (s *Store) count() (int64, error) { return get(s, tx.count) }

func (t tx) count() (count int64, err error) {
	err = t.row("SELECT count FROM changes").Scan(&count)
	return count, err
}

// hasSecondCopy reports whether the newest snapshot and a short journal hold that many writes between them.
func (s *Store) hasSecondCopy(count int64) bool {
	if info, err := os.Stat(s.journalPath()); err == nil && info.Size() >= longJournal {
		return false
	}
	base := s.latestSnapshot()
	written := s.readJournal()
	last, isEnd := written.last()
	isWitness := count == 0 || isEnd && last.Count >= count
	held := base.Changes + int64(len(written.following(base.Changes)))
	return isWitness && held >= count
}

// Check is [Store.Verify], and then returns what stops the data being written, if anything.
func (s *Store) Check() error {
	if err := s.use(false, checkWhole); err != nil {
		return err
	}
	return diskFault(s.dir)
}

// checkWhole reads every page and row, and returns [ErrDamaged] if any is unsound.
// Our databases have no views or triggers, which in a stranger's could run for ever.
func checkWhole(db *sql.DB) error {
	return damageIfGarbled(inTransaction(db, true, func(t tx) error {
		var sound bool
		err := t.row(`SELECT integrity_check = 'ok' AND
			NOT EXISTS (SELECT 1 FROM main.sqlite_schema WHERE type IN ('view', 'trigger'))
			FROM pragma_integrity_check LIMIT 1`).Scan(&sound)
		if err != nil {
			return err
		}
		if !sound {
			return ErrDamaged
		}
		format, err := t.format()
		if err != nil || format < firstDigested || format > len(migrations) {
			return err
		}
		return t.checkDigest()
	}))
}

// damageIfGarbled is for statements that a sound database never refuses.
func damageIfGarbled(err error) error {
	code := sqliteCode(err)
	if code == sqlite3.SQLITE_ERROR || code == sqlite3.SQLITE_CONSTRAINT || errors.Is(err, sql.ErrNoRows) {
		return words.Plainly(ErrDamaged.Error(), errors.Join(ErrDamaged, err))
	}
	return err
}

// reached returns the format and the count that the other files say the database has got to.
func (s *Store) reached() (format int, count int64) {
	last, _ := s.readJournal().last()
	snapshot := s.latestSnapshot()
	return max(last.Format, snapshot.Format), max(last.Count, snapshot.Changes)
}

// lag returns how many writes the database lacks. SQLite silently drops the writes in a damaged log.
func (t tx) lag(format int, count int64) (int64, error) {
	const firstCounted = 2
	ownFormat, err := t.format()
	switch {
	case err != nil, ownFormat > len(migrations):
		return 0, err
	case ownFormat < format && format <= len(migrations):
		return 0, ErrDamaged
	case ownFormat < firstCounted:
		return 0, nil
	}
	ownCount, err := t.count()
	return count - ownCount, err
}

// catchUp finishes a write that the power cut short. A database that lacks more than that is damaged.
func (s *Store) catchUp(db *sql.DB) error {
	turn, err := lockFolder(s.dir)
	if err != nil {
		return err
	}
	defer turn.release()
	format, count := s.reached()
	lag, err := getFrom(db, func(t tx) (int64, error) { return t.lag(format, count) })
	switch {
	case err != nil || lag <= 0:
		return damageIfGarbled(err)
	case lag > 1:
		return ErrDamaged
	}
	return damageIfGarbled(inTransaction(db, false, func(t tx) error {
		last, err := t.replay(s.readJournal())
		if err == nil && last.Count != count {
			return ErrDamaged
		}
		return err
	}))
}
