package store

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"slices"
)

// The fallback is the whole database as it was before its latest migration, for an older kiosk to take up.
// It is on the disk before the migration begins, and gone from it before anything more is entered.
// So while it exists, going back to it loses nothing. Every later version must keep to that.
const (
	fallbackName  = databaseName + ".before"
	fallbackDraft = fallbackName + ".new"
)

func (s *Store) fallbackPath() string { return filepath.Join(s.dir, fallbackName) }

// SetUnattended says that nobody has touched the kiosk since it started, or that somebody now has. What an
// unattended kiosk writes is its own housekeeping, and no reason to give up the fallback. It returns at once.
func (s *Store) SetUnattended(is bool) { s.isUnattended.Store(is) }

// Format returns the format that a kiosk must read to use this data. It is never below [NewestFormat].
func (s *Store) Format() int {
	noted, _ := s.reached()
	own, _ := formatOf(s.path(), readOnly) // without the database, the other files decide
	return max(len(migrations), noted, own)
}

func formatOf(path, options string) (format int, err error) {
	err = visit(path, options, func(db *sql.DB) error {
		format, err = getFrom(db, tx.format)
		return err
	})
	return format, err
}

// upgrade migrates the database, if it is older, with the fallback in place.
func (s *Store) upgrade(db *sql.DB) error {
	turn, err := lockFolder(s.dir)
	if err != nil {
		return err
	}
	defer turn.release()
	if err := s.keepFallback(db); err != nil {
		return err
	}
	return migrate(db, 1, migrations)
}

// keepFallback copies a database that is about to be migrated. The folder must be locked.
func (s *Store) keepFallback(db *sql.DB) error {
	format, err := usableVersion(db, 1, migrations)
	if err != nil || format == len(migrations) {
		return err
	}
	draft := filepath.Join(s.dir, fallbackDraft)
	if err := removeAll(matching(s.dir, fallbackDraft+"*")); err != nil {
		return err
	}
	defer os.Remove(draft) // half of one only takes room
	if err := copyInto(db, draft); err != nil {
		return err
	}
	if err := flush(draft); err != nil {
		return err
	}
	if err := os.Rename(draft, s.fallbackPath()); err != nil {
		return err
	}
	return flush(s.dir)
}

// flush puts a file, or a folder's list of files, on the disk.
func flush(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

// discard removes some of the folder's files, so that no power cut brings them back.
func (s *Store) discard(paths ...string) error { return errors.Join(removeAll(paths), flush(s.dir)) }

// beforeEntry gives up the fallback, which is about to be out of date.
func (s *Store) beforeEntry() error {
	if s.isUnattended.Load() || !exists(s.fallbackPath()) {
		return nil
	}
	return s.discard(s.fallbackPath())
}

// goBack takes up the fallback if the database is newer than this kiosk, or is gone. With none that is sound, it changes nothing.
func (s *Store) goBack() error {
	if !exists(s.fallbackPath()) {
		return nil
	}
	turn, err := lockFolder(s.dir)
	if err != nil {
		return err
	}
	defer turn.release()
	if exists(s.path()) && s.Format() == len(migrations) {
		return nil
	}
	format, isUsable := s.usableFallback()
	if !isUsable {
		return nil
	}
	if s.claim == nil {
		owner, err := lockAsOwner(s.dir)
		if err != nil {
			return err // a kiosk is running on this data
		}
		defer owner.release()
	}
	return s.takeUpFallback(format)
}

func (s *Store) usableFallback() (format int, isUsable bool) {
	format, err := formatOf(s.fallbackPath(), immutable)
	if err != nil || format > len(migrations) {
		return 0, false
	}
	return format, visit(s.fallbackPath(), immutable, checkWhole) == nil
}

// takeUpFallback removes the database first and replaces it last, so that after a power cut any kiosk finishes the job.
func (s *Store) takeUpFallback(format int) error {
	if err := s.discard(s.path()); err != nil {
		return err
	}
	if newer := s.snapshotsAbove(format); len(newer) > 0 {
		if err := errors.Join(removeAll(newer), flush(s.snapshotDir())); err != nil {
			return err
		}
	}
	if err := s.writeJournal(s.readJournal().upTo(format)); err != nil {
		return err
	}
	// SQLite would apply the newer database's log to the older one.
	if err := s.discard(matching(s.dir, databaseName+"-*")...); err != nil {
		return err
	}
	if err := os.Rename(s.fallbackPath(), s.path()); err != nil {
		return err
	}
	return flush(s.dir)
}

// snapshotsAbove returns the paths of those in a later format.
func (s *Store) snapshotsAbove(format int) []string {
	return slices.DeleteFunc(s.snapshots(routinePrefix), func(path string) bool {
		about, _ := labelOf(path) // one that is too new still has a label
		return about.Format <= format
	})
}

// upTo returns the journal without the records of any later format.
func (j journal) upTo(format int) (kept journal) {
	for line := range bytes.SplitSeq(j, []byte("\n")) {
		if r, sound := parseRecord(line); sound && r.Format <= format {
			kept = append(kept, r.line()...)
		}
	}
	return kept
}
