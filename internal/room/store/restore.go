package store

import (
	"database/sql"
	"fmt"
	"os"
	"slices"
	"time"

	"headtable/internal/room/person"
	"headtable/internal/slice"
	"headtable/internal/text/words"
)

// A Backup is one that has been unpacked and found whole. Close it when done.
type Backup struct {
	Made                     time.Time
	Games, People, RoomGames int
	// Removed are the people in it who have since been removed from this kiosk.
	Removed []string

	scratch *scratch
}

// OpenBackup checks a backup, which is not needed afterwards.
func (s *Store) OpenBackup(file *os.File) (*Backup, error) {
	folder, err := s.newScratch()
	if err != nil {
		return nil, s.classify(err)
	}
	b := &Backup{scratch: folder}
	names, err := b.read(file)
	if err == nil && s.Exists() {
		b.Removed, err = get(s, func(t tx) ([]string, error) { return t.removedAmong(names) })
	}
	if err != nil {
		b.Close()
		return nil, s.classify(err)
	}
	return b, nil
}

// read unpacks the backup, counts what it holds, and returns its people.
func (b *Backup) read(file *os.File) (names []string, err error) {
	about, err := unpack(file, b.scratch.database(), len(migrations))
	if err != nil {
		return nil, err
	}
	b.Made = about.Made
	names, err = getFromCopy(b.scratch.database(), func(t tx) ([]string, error) {
		if err := t.row("SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM room_games)").Scan(&b.Games, &b.RoomGames); err != nil {
			return nil, err
		}
		return column[string](t, "SELECT name FROM people ORDER BY name")
	})
	if err != nil {
		return nil, ErrBrokenBackup
	}
	names = slices.DeleteFunc(names, person.IsStandIn)
	b.People = len(names)
	return names, nil
}

// Close removes the unpacked copy.
func (b *Backup) Close() { b.scratch.remove() }

// String says what the backup holds.
func (b *Backup) String() string {
	return fmt.Sprintf("%s, %s and %s", words.Count(b.Games, "saved game"), words.Count(b.People, "name"), words.Count(b.RoomGames, "added game"))
}

// tables hold the room's data. Each comes after those that it refers to.
var tables = []string{
	"people", "games", "seats", "entries", "damaged_entries", "settings", "room_games", "drafts", "events", "wishes", "visits",
	"removals", "undated", "personal",
}

// Restore replaces everything with what a backup holds, in one transaction, with or without those who have
// since been removed. It first saves what was there as a snapshot, and returns that file's path.
func (s *Store) Restore(b *Backup, withRemoved bool) (replaced string, err error) {
	if withRemoved {
		return s.replaceWith(b, b.Removed)
	}
	if err := b.forgetRemoved(); err != nil {
		return "", s.classify(err)
	}
	return s.replaceWith(b, nil)
}

// forgetRemoved works on the unpacked copy, so that their names never reach the database.
func (b *Backup) forgetRemoved() error {
	return visit(b.scratch.database(), "_pragma=journal_mode(MEMORY)&_pragma=trusted_schema(OFF)", func(db *sql.DB) error {
		return inTransaction(db, false, func(t tx) error { return slice.Try(b.Removed, t.forget) })
	})
}

func (s *Store) replaceWith(b *Backup, broughtBack []string) (replaced string, err error) {
	err = s.withSnapshots(func() error {
		replaced, _, err = s.snapshot(replacedPrefix)
		if err != nil {
			return err
		}
		return s.rewrite(b.scratch.database(), func(t tx) error {
			if err := t.copyBackup(); err != nil {
				return err
			}
			return t.unmarkRemoved(broughtBack)
		})
	})
	return replaced, err
}

// PINSetting names the setting that holds the staff's PIN.
const PINSetting = "pin"

// copyBackup keeps this kiosk's removals, any purge that it still owes, and its PIN.
// The backup may have no PIN, or one that has since been forgotten or changed for a reason.
func (t tx) copyBackup() error {
	purge, err := t.setting(purgeSetting)
	if err != nil {
		return err
	}
	pin, err := t.setting(PINSetting)
	if err != nil {
		return err
	}
	removals, err := t.removals()
	if err != nil {
		return err
	}
	for _, table := range slices.Backward(tables) {
		if err := t.exec("DELETE FROM main." + table); err != nil {
			return err
		}
	}
	for _, table := range tables {
		if err := t.exec("INSERT INTO main." + table + " SELECT * FROM backup." + table); err != nil {
			return err
		}
	}
	for _, r := range removals {
		if err := t.exec("REPLACE INTO main.removals VALUES (?, ?)", r.salt, r.hash); err != nil {
			return err
		}
	}
	if err := t.exec("DELETE FROM main.settings WHERE name = ?", lossSetting); err != nil {
		return err
	}
	if pin != "" {
		if err := t.set(PINSetting, pin); err != nil {
			return err
		}
	}
	return t.set(purgeSetting, purge)
}
