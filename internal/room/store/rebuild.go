package store

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

const draftName = databaseName + ".new"

// create builds the database, from the newest good snapshot and the journal if
// there are any. It has another name at first, so that a power cut cannot leave half of one.
func (s *Store) create() error {
	if err := os.MkdirAll(s.dir, 0o750); err != nil {
		return err
	}
	turn, err := lockFolder(s.dir)
	if err != nil {
		return err
	}
	defer turn.release()
	if exists(s.path()) {
		return nil // another process was first
	}
	// Rebuilding would leave out all that a newer kiosk has written.
	if format, _ := s.reached(); format > len(migrations) {
		return ErrNewer
	}
	// A log without its database may hold entries, and would spoil the new one.
	if exists(s.path() + "-wal") {
		if err := s.renameFiles(); err != nil {
			return err
		}
	}
	draft := filepath.Join(s.dir, draftName)
	if err := os.Remove(draft); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	base, err := s.revive(draft)
	if err != nil {
		return err
	}
	err = visit(draft, "_pragma=journal_mode(MEMORY)&_pragma=synchronous(FULL)", func(db *sql.DB) error { return s.fill(db, base) })
	if err != nil {
		return err
	}
	if err := os.Rename(draft, s.path()); err != nil {
		return err
	}
	return turn.file.Sync()
}

// revive unpacks the newest good snapshot to path, and returns its label. With none, that is empty.
func (s *Store) revive(path string) (label, error) {
	for _, snapshot := range s.snapshots(routinePrefix) {
		file, err := os.Open(snapshot)
		if err != nil {
			continue
		}
		about, err := unpack(file, path, firstDigested)
		_ = file.Close() // it was only read
		if err == nil {
			return about, nil
		}
		_ = os.Remove(path) // it may not have been made
		// With a full disk, starting empty would bury a snapshot that is good.
		if err = s.classify(err); errors.Is(err, ErrFull) || errors.Is(err, ErrReadOnly) || errors.Is(err, ErrNewer) {
			return label{}, err
		}
	}
	return label{}, nil
}

// fill makes an empty database, or a snapshot, fit to take over.
func (s *Store) fill(db *sql.DB, base label) error {
	// The journal may be in an older format, so the later upgrades wait until it has been replayed.
	if err := migrateTo(db, firstDigested); err != nil {
		return err
	}
	if s.Exists() || len(s.setAside) > 0 {
		if err := inTransaction(db, false, func(t tx) error { return s.bringBack(t, base) }); err != nil {
			return err
		}
		if err := s.keepFallback(db); err != nil {
			return err
		}
	}
	if err := migrate(db, 0, migrations); err != nil {
		return err
	}
	_, err := db.ExecContext(context.Background(), "PRAGMA journal_mode=WAL")
	return err
}

// bringBack replays the journal, and notes for staff what is still missing.
func (s *Store) bringBack(t tx, base label) error {
	written := s.readJournal()
	replayed, err := t.replay(written)
	if err != nil {
		return err
	}
	_, reached := s.reached()
	_, journalIsWhole := written.last()
	loss := Loss{Since: base.Made, Mended: journalIsWhole && max(base.Changes, replayed.Count) == reached}
	if replayed.Count > 0 {
		loss.Since = replayed.At
	}
	if err := t.noteLoss(loss); err != nil {
		return err
	}
	// The count never goes back, or the same loss would be found at every start.
	if err := t.exec("UPDATE changes SET count = max(count, ?) + 1", reached); err != nil {
		return err
	}
	return t.seal()
}
