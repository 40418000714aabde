// Package store keeps the room's games and people in SQLite.
//
// A write has reached the disk when its method returns. A [Store] opens its
// database on first use and again after a fault, so a disk that was full or
// read-only needs no restart once it is mended.
package store

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"sync"
	"sync/atomic"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"headtable/internal/text/words"
)

// The faults that callers explain to people.
var (
	ErrFull     = errors.New("the disk is full")
	ErrReadOnly = errors.New("the data folder cannot be written to")
	ErrDamaged  = errors.New("the saved games are damaged")
	ErrNewer    = errors.New("the saved games come from a newer version of Head Table")
	ErrNotFound = errors.New("there is no such game")
)

var errFault = errors.New("the saved games could not be used")

// A Store is the data in one folder. It is safe for concurrent use.
type Store struct {
	dir          string
	isUnattended atomic.Bool

	mu       sync.Mutex
	db       *sql.DB
	readOnly bool
	claim    *claim
	setAside []string
}

// At returns the store in dir, which is made when it is first needed.
func At(dir string) *Store { return &Store{dir: dir} }

// Dir returns the folder.
func (s *Store) Dir() string { return s.dir }

// Close releases the database and any claim on the folder.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	err := s.disconnect()
	s.claim.release()
	s.claim = nil
	return err
}

// SetAside returns the paths that damaged databases have been moved to since
// it was last called.
func (s *Store) SetAside() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	paths := s.setAside
	s.setAside = nil
	return paths
}

// HasSetAside reports whether [Store.SetAside] has anything to return.
func (s *Store) HasSetAside() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.setAside) > 0
}

// Exists reports whether anything has ever been saved. Unlike most methods, it makes no folder.
func (s *Store) Exists() bool {
	return exists(s.path()) || exists(s.fallbackPath()) || exists(s.journalPath()) || len(s.snapshots(routinePrefix)) > 0
}

// use calls do with the database. If that proves to be damaged, it is set aside
// and do runs again on one that has been rebuilt.
func (s *Store) use(readOnly bool, do func(*sql.DB) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	err := s.attempt(readOnly, do)
	if errors.Is(err, ErrDamaged) {
		if moveErr := s.moveAside(); moveErr != nil {
			return fmt.Errorf("%w, and could not be set aside: %w", words.Plainly(ErrDamaged.Error(), ErrDamaged), moveErr)
		}
		err = s.attempt(readOnly, do)
	}
	return err
}

func (s *Store) attempt(readOnly bool, do func(*sql.DB) error) (err error) {
	defer func() {
		if err = s.classify(err); err != nil && !errors.Is(err, ErrNotFound) {
			_ = s.disconnect() // the fault in hand matters more
		}
	}()
	if err := s.connect(readOnly); err != nil {
		return err
	}
	return do(s.db)
}

// sqliteCode returns the kind of one of SQLite's errors, or 0 for any other.
func sqliteCode(err error) int {
	const withoutDetail = 0xff
	if fault, isSQLites := errors.AsType[*sqlite.Error](err); isSQLites {
		return fault.Code() & withoutDetail
	}
	return 0
}

// classify marks a fault of SQLite or the system as one of this package's own.
func (s *Store) classify(err error) error {
	code := sqliteCode(err)
	var kind error
	switch {
	case code == sqlite3.SQLITE_CORRUPT, code == sqlite3.SQLITE_NOTADB:
		kind = ErrDamaged
	case code == sqlite3.SQLITE_FULL, errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		kind = ErrFull
	case code == sqlite3.SQLITE_READONLY, errors.Is(err, syscall.EROFS), errors.Is(err, fs.ErrPermission):
		kind = ErrReadOnly
	case code == sqlite3.SQLITE_IOERR, code == sqlite3.SQLITE_CANTOPEN:
		kind = diskFault(s.dir)
	}
	if kind == nil && code != 0 && !errors.Is(err, ErrDamaged) {
		kind = errFault
	}
	if kind == nil || errors.Is(err, kind) {
		return err
	}
	return fmt.Errorf("%w (%s: %s)", words.Plainly(kind.Error(), kind), s.dir, err.Error())
}
