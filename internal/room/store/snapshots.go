package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"headtable/internal/files/safefile"
)

// Snapshots are numbered rather than dated, since clocks jump.
const (
	snapshotFolder = "snapshots"
	routinePrefix  = "snapshot"
	replacedPrefix = "replaced"
	keptSnapshots  = 4
	// purgeSetting is set from when a person is removed until no copy has their name.
	purgeSetting = "purge"
)

func (s *Store) snapshotDir() string { return filepath.Join(s.dir, snapshotFolder) }

// snapshots returns the paths of those of one kind, the newest first.
func (s *Store) snapshots(prefix string) []string { return matching(s.snapshotDir(), prefix+"-*.zip") }

func (s *Store) unfinishedSnapshots() []string {
	return matching(s.snapshotDir(), "*"+safefile.Unfinished)
}

// Replaced returns the path of what the last restore replaced, or "".
func (s *Store) Replaced() string {
	paths := s.snapshots(replacedPrefix)
	if len(paths) == 0 {
		return ""
	}
	return paths[0]
}

func (s *Store) latestSnapshot() label {
	paths := s.snapshots(routinePrefix)
	if len(paths) == 0 {
		return label{}
	}
	about, err := labelOf(paths[0])
	if err != nil {
		return label{} // one that cannot be read is as good as none
	}
	return about
}

func labelOf(path string) (label, error) {
	file, err := os.Open(path)
	if err != nil {
		return label{}, err
	}
	defer file.Close()
	_, about, err := readLabel(file)
	return about, err
}

// LastSnapshot returns when the newest snapshot was taken, or the zero time.
func (s *Store) LastSnapshot() time.Time { return s.latestSnapshot().Made }

// withSnapshots waits until no other process is taking or restoring one.
func (s *Store) withSnapshots(do func() error) error {
	if err := os.MkdirAll(s.snapshotDir(), 0o750); err != nil {
		return s.classify(err)
	}
	turn, err := lockFolder(s.snapshotDir())
	if err != nil {
		return s.classify(err)
	}
	defer turn.release()
	_ = removeAll(s.unfinishedSnapshots()) // a power cut left them, and they only take room
	return s.classify(do())
}

// Snapshot saves a copy of the data, unless nothing has changed since the last.
func (s *Store) Snapshot() error {
	count, err := s.count()
	if err != nil {
		return err
	}
	if s.isPurgeDue() {
		return s.withSnapshots(s.purge)
	}
	if count == s.latestSnapshot().Changes && s.hasSecondCopy(count) {
		return nil
	}
	return s.withSnapshots(s.routineSnapshot)
}

func (s *Store) routineSnapshot() error {
	_, about, err := s.snapshot(routinePrefix)
	if err != nil {
		return err
	}
	return s.trimJournal(about.Changes)
}

func (s *Store) snapshot(prefix string) (path string, about label, err error) {
	// A good snapshot must not be pushed out by a copy of damage.
	if err := s.use(true, checkWhole); err != nil {
		return "", about, err
	}
	older := s.snapshots(prefix)
	number := 0
	if len(older) > 0 {
		_, _ = fmt.Sscanf(filepath.Base(older[0]), prefix+"-%d", &number) // a stranger's file counts as 0
	}
	path = filepath.Join(s.snapshotDir(), fmt.Sprintf("%s-%06d.zip", prefix, number+1))
	err = safefile.Write(path, 0o640, func(w io.Writer) error {
		about, err = s.pack(w)
		return err
	})
	if err != nil {
		return "", about, err
	}
	return path, about, removeAll(older[min(len(older), keptSnapshots-1):])
}

func (s *Store) isPurgeDue() bool {
	due, _ := s.Setting(purgeSetting) // it is asked again before every snapshot
	return due != ""
}

// purge clears the database's free space, and leaves one new snapshot in place of every other copy.
func (s *Store) purge() error {
	// These go first, since the rest needs room on the disk.
	s.sweep()
	copies := slices.Concat(matching(s.dir, damagedPrefix+"*"), matching(s.dir, scratchPrefix+"*"), s.snapshots(replacedPrefix))
	if err := removeAll(copies); err != nil {
		return err
	}
	if err := s.use(false, clearFreeSpace); err != nil {
		return err
	}
	if err := s.routineSnapshot(); err != nil {
		return err
	}
	// Taking the snapshot may itself have found damage.
	if err := removeAll(slices.Concat(s.snapshots(routinePrefix)[1:], matching(s.dir, damagedPrefix+"*"))); err != nil {
		return err
	}
	// This is no entry, so the fallback stays. It was made after the name had gone, and has no free space.
	return s.use(false, func(db *sql.DB) error {
		return s.change(db, func(t tx) error { return t.set(purgeSetting, "") })
	})
}

var errBeingRead = errors.New("another program is still reading the saved games")

func clearFreeSpace(db *sql.DB) error {
	ctx := context.Background()
	if _, err := db.ExecContext(ctx, "VACUUM"); err != nil {
		return err
	}
	var isBusy bool
	err := db.QueryRowContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)").Scan(&isBusy, new(int), new(int))
	if err == nil && isBusy {
		return errBeingRead
	}
	return err
}
