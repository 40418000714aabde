package store

import (
	"archive/zip"
	"bytes"
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"
)

// A backup is a zip file of a label and a copy of the database. A snapshot is the same.
const (
	labelName = "headtable-backup.json"
	// maxBackup is the most that one may unpack to: centuries of play.
	maxBackup = 1 << 30
)

// The faults of a backup, beside [ErrNewer].
var (
	ErrNotBackup    = errors.New("this is not a Head Table backup")
	ErrBrokenBackup = errors.New("this backup is cut off or damaged")
)

type label struct {
	// Format is the version of the database.
	Format  int       `json:"format"`
	Made    time.Time `json:"made"`
	Changes int64     `json:"changes"`
	Place   Place     `json:"place,omitzero"`
}

// Backup writes everything that the room has entered to w.
func (s *Store) Backup(w io.Writer) error { return s.BackupOf(Place{}, w) }

// BackupOf is [Store.Backup] for one that says where it was made.
func (s *Store) BackupOf(place Place, w io.Writer) error {
	if err := s.use(true, checkWhole); err != nil {
		return err
	}
	database, about, err := s.copyOnDisk()
	// A backup is wanted most when the disk is failing.
	if errors.Is(err, ErrFull) || errors.Is(err, ErrReadOnly) {
		database, about, err = s.copyInMemory()
	}
	if err != nil {
		return err
	}
	defer database.Close()
	about.Place = place
	return writeZip(w, about, database)
}

func (s *Store) pack(w io.Writer) (label, error) {
	database, about, err := s.copyOnDisk()
	if err != nil {
		return about, err
	}
	defer database.Close()
	return about, writeZip(w, about, database)
}

// copyOnDisk returns a copy of the database in a file that no longer has a name.
func (s *Store) copyOnDisk() (io.ReadCloser, label, error) {
	folder, err := s.newScratch()
	if err != nil {
		return nil, label{}, s.classify(err)
	}
	defer folder.remove()
	path := folder.database()
	err = s.use(true, func(db *sql.DB) error {
		_ = os.Remove(path) // left by a first try on a damaged database
		return copyInto(db, path)
	})
	if err != nil {
		return nil, label{}, err
	}
	about, err := getFromCopy(path, tx.label)
	if err != nil {
		return nil, label{}, err
	}
	file, err := os.Open(path)
	return file, about, err
}

// copyInMemory is for when there is nowhere private to write.
func (s *Store) copyInMemory() (io.ReadCloser, label, error) {
	// The copy lasts for as long as a connection has it open.
	path := "/" + rand.Text()
	const inMemory = "vfs=memdb"
	copied, err := open(path, inMemory, (*sql.DB).Ping)
	if err != nil {
		return nil, label{}, err
	}
	defer copied.Close()
	if err := s.use(true, func(db *sql.DB) error { return copyInto(db, "file:"+path+"?"+inMemory) }); err != nil {
		return nil, label{}, err
	}
	about, err := getFrom(copied, tx.label)
	if err != nil {
		return nil, label{}, err
	}
	content, err := serialize(copied)
	return io.NopCloser(bytes.NewReader(content)), about, err
}

func copyInto(db *sql.DB, path string) error {
	_, err := db.ExecContext(context.Background(), "VACUUM INTO ?", path)
	return err
}

// serialize returns a database as its file would hold it.
func serialize(db *sql.DB) (content []byte, err error) {
	conn, err := db.Conn(context.Background())
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	err = conn.Raw(func(driver any) error {
		content, err = driver.(interface{ Serialize() ([]byte, error) }).Serialize()
		return err
	})
	return content, err
}

// label is read from the copy, since another process may have written to the database meanwhile.
func (t tx) label() (label, error) {
	count, err := t.count()
	return label{Format: len(migrations), Made: time.Now(), Changes: count}, err
}

// getFromCopy reads a database that nothing else has open.
func getFromCopy[T any](path string, do func(tx) (T, error)) (value T, err error) {
	err = visit(path, immutable, func(db *sql.DB) error {
		value, err = getFrom(db, do)
		return err
	})
	return value, err
}

func writeZip(w io.Writer, about label, database io.Reader) error {
	archive := zip.NewWriter(w)
	add := func(name string, content io.Reader) error {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: about.Made})
		if err != nil {
			return err
		}
		_, err = io.Copy(entry, content)
		return err
	}
	if err := add(labelName, strings.NewReader(toJSON(about)+"\n")); err != nil {
		return err
	}
	if err := add(databaseName, database); err != nil {
		return err
	}
	return archive.Close()
}

// readLabel opens a backup and returns its label.
func readLabel(file *os.File) (*zip.Reader, label, error) {
	var about label
	info, err := file.Stat()
	if err != nil {
		return nil, about, err
	}
	archive, err := zip.NewReader(file, info.Size())
	if err != nil {
		// The first name in a zip file stands at this place, even if the rest is gone.
		const nameAt = 30
		name := make([]byte, len(labelName))
		if _, err := file.ReadAt(name, nameAt); err == nil && string(name) == labelName {
			return nil, about, ErrBrokenBackup
		}
		return nil, about, ErrNotBackup
	}
	entry, err := archive.Open(labelName)
	if err != nil {
		return nil, about, ErrNotBackup
	}
	defer entry.Close()
	text, err := io.ReadAll(io.LimitReader(entry, 4096))
	if err != nil || json.Unmarshal(text, &about) != nil {
		return nil, about, ErrBrokenBackup
	}
	if about.Format > len(migrations) {
		return nil, about, ErrNewer
	}
	return archive, about, nil
}

// unpack writes a backup's database to path, checked whole and brought at least as far as a format.
func unpack(file *os.File, path string, format int) (label, error) {
	archive, about, err := readLabel(file)
	if err != nil {
		return about, err
	}
	entry, err := archive.Open(databaseName)
	if err != nil {
		return about, ErrBrokenBackup
	}
	defer entry.Close()
	// The zip reader refuses an entry that runs past the size it claims.
	if info, err := entry.Stat(); err != nil || info.Size() > maxBackup || info.Size() < 0 {
		return about, fmt.Errorf("%w: it is larger than the limit of 1 GB", ErrNotBackup)
	}
	out, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o640)
	if err != nil {
		return about, err
	}
	_, err = io.Copy(out, entry)
	if _, ofTheDisk := errors.AsType[*os.PathError](err); err != nil && !ofTheDisk {
		err = ErrBrokenBackup
	}
	if err := errors.Join(err, out.Sync(), out.Close()); err != nil {
		return about, err
	}
	db, err := open(path, "_pragma=journal_mode(OFF)&_pragma=trusted_schema(OFF)", func(db *sql.DB) error {
		if err := checkWhole(db); err != nil {
			return err
		}
		if _, err := usableVersion(db, 1, migrations); err != nil {
			return err
		}
		return migrateTo(db, format)
	})
	switch {
	case errors.Is(err, ErrNewer):
		return about, ErrNewer
	case err != nil:
		return about, ErrBrokenBackup
	}
	return about, db.Close()
}
