package store

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
)

const databaseName = "headtable.db"

// WAL with synchronous=FULL is what keeps the last commit through a power cut.
// Without recursive triggers, a row that REPLACE takes out would go unnoted.
const (
	writable = "_txlock=immediate&_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)" +
		"&_pragma=synchronous(FULL)&_pragma=foreign_keys(ON)&_pragma=journal_size_limit(1048576)" +
		"&_pragma=recursive_triggers(ON)&_pragma=temp_store(MEMORY)"
	readOnly = "mode=ro&_pragma=busy_timeout(5000)"
	// immutable is for a database that has no log, and that nothing is writing to.
	immutable = "mode=ro&immutable=1"
)

func (s *Store) path() string { return filepath.Join(s.dir, databaseName) }

func (s *Store) disconnect() error {
	if s.db == nil {
		return nil
	}
	db := s.db
	s.db = nil
	return db.Close()
}

// connect opens the database if need be. For reading it settles for a
// connection that cannot write.
func (s *Store) connect(forReading bool) error {
	if s.db != nil && (forReading || !s.readOnly) {
		return nil
	}
	if err := s.disconnect(); err != nil {
		return err
	}
	err := s.classify(s.openWritable())
	if errors.Is(err, ErrFull) && releaseSpare(s.dir) {
		err = s.classify(s.openWritable())
	}
	s.readOnly = err != nil
	switch {
	case err == nil:
		keepSpare(s.dir)
	case forReading && (errors.Is(err, ErrFull) || errors.Is(err, ErrReadOnly)) && s.openReadOnly() == nil:
		return nil
	}
	return err
}

func (s *Store) openWritable() error {
	if err := s.goBack(); err != nil {
		return err
	}
	info, err := os.Stat(s.path())
	switch {
	case errors.Is(err, fs.ErrNotExist):
		if err := s.create(); err != nil {
			return err
		}
	case err != nil:
		return err
	case info.Size() == 0:
		// SQLite would take it for a new database, and create never leaves one empty.
		return ErrDamaged
	}
	s.db, err = open(s.path(), writable, func(db *sql.DB) error {
		if err := s.catchUp(db); err != nil {
			return err
		}
		if err := s.upgrade(db); err != nil {
			return err
		}
		return s.refreshSummaries(db)
	})
	return err
}

func (s *Store) openReadOnly() (err error) {
	// With no log to read, SQLite needs no working files for an immutable database.
	options := immutable
	if log, err := os.Stat(s.path() + "-wal"); err == nil && log.Size() > 0 {
		options = readOnly
	}
	s.db, err = open(s.path(), options, func(db *sql.DB) error { return migrate(db, 1, migrations) })
	return err
}

func open(path, options string, prepare func(*sql.DB) error) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite", (&url.URL{Scheme: "file", Path: path, RawQuery: options}).String())
	if err != nil {
		return nil, fmt.Errorf("opening %s: %w", path, err)
	}
	db.SetMaxOpenConns(1)
	if err := prepare(db); err != nil {
		_ = db.Close() // the fault in hand matters more
		return nil, err
	}
	return db, nil
}

// visit opens a database for as long as use needs it.
func visit(path, options string, use func(*sql.DB) error) error {
	db, err := open(path, options, use)
	if err != nil {
		return err
	}
	return db.Close()
}
