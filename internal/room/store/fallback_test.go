package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"headtable/internal/testing/must"
)

// futureMigration changes both the schema and the rows, so that today's kiosk could make nothing of them.
const futureMigration = `
ALTER TABLE people ADD COLUMN nickname TEXT;
UPDATE settings SET value = 'new ' || value WHERE name = 'motto'`

func TestNewestFormatCountsTheMigrations(t *testing.T) {
	must.Equal(t, "NewestFormat", NewestFormat, len(migrations))
}

// asNewerKiosk runs one with a further migration, which nobody has touched yet. It returns the folder as a power cut would then leave it.
func asNewerKiosk(t *testing.T, dir string, do func(*Store)) string {
	t.Helper()
	today := migrations
	defer func() { migrations = today }()
	migrations = append(slices.Clip(today), futureMigration)
	s := At(dir)
	defer s.Close()
	s.SetUnattended(true)
	do(s)
	return killedCopy(t, s).dir
}

// roomToUpdate returns one with a snapshot, and later writes that are only in the journal.
func roomToUpdate(t *testing.T) (dir, holds string) {
	s := openAt(t, t.TempDir())
	furnish(t, s, "Ann", 2)
	check(t, s.Snapshot())
	check(t, s.Set("motto", "play on"))
	add(t, s, padLog(7))
	return killedCopy(t, s).dir, contents(t, s)
}

func expectMotto(t *testing.T, s *Store, want string) {
	t.Helper()
	motto, err := s.Setting("motto")
	check(t, err)
	must.Equal(t, "motto", motto, want)
}

// keepHouse migrates, and then writes and takes snapshots until none in the old format is left.
func keepHouse(t *testing.T, s *Store) {
	expectMotto(t, s, "new play on")
	for i := range keptSnapshots + 1 {
		check(t, s.Set("housekeeping", toJSON(i)))
		check(t, s.Snapshot())
	}
	check(t, s.Set("housekeeping", "in the journal"))
}

// expectWhole also checks that the journal and the snapshots can still mend the database.
func expectWhole(t *testing.T, dir, holds string) {
	t.Helper()
	s := openAt(t, dir)
	check(t, s.Verify())
	must.Equal(t, "contents", contents(t, s), holds)
	must.Equal(t, "loss", lossOf(t, s), nil)
	expectMotto(t, s, "play on")

	add(t, s, padLog(8))
	holds = contents(t, s)
	check(t, s.Close())
	check(t, os.Remove(s.path()))
	must.Equal(t, "contents after mending", contents(t, s), holds)
	must.Equal(t, "mended", lossOf(t, s).Mended, true)
}

func TestOlderKioskTakesUpTheFallback(t *testing.T) {
	for name, newer := range map[string]func(*testing.T, *Store){
		"migrated":   func(t *testing.T, s *Store) { expectMotto(t, s, "new play on") },
		"kept house": keepHouse,
		"closed": func(t *testing.T, s *Store) {
			keepHouse(t, s)
			check(t, s.Close())
		},
		"purged": func(t *testing.T, s *Store) {
			check(t, s.Set(purgeSetting, "due"))
			s.SetUnattended(false)
			check(t, s.Verify())
		},
		"spoiled the database": func(t *testing.T, s *Store) {
			keepHouse(t, s)
			check(t, s.Close())
			check(t, os.WriteFile(s.path(), []byte("nonsense"), 0o600))
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir, holds := roomToUpdate(t)
			expectWhole(t, asNewerKiosk(t, dir, func(s *Store) { newer(t, s) }), holds)
		})
	}
}

func TestMigrationThatStopsHalfWayChangesNothing(t *testing.T) {
	dir, holds := roomToUpdate(t)
	dir = asNewerKiosk(t, dir, func(s *Store) {
		migrations = append(migrations, "DELETE FROM entries; SELECT nothing_of_the_kind()")
		_, err := s.Setting("motto")
		must.Equal(t, "it failed", err != nil, true)
		check(t, os.WriteFile(filepath.Join(s.dir, fallbackDraft), []byte("half a copy"), 0o600))
	})
	expectWhole(t, dir, holds)
	must.Equal(t, "copies left", matching(dir, fallbackName+"*"), nil)
}

func TestPowerCutWhileGoingBackLosesNothing(t *testing.T) {
	steps := []func(*Store) error{
		func(s *Store) error { return os.Remove(s.path()) },
		func(s *Store) error { return removeAll(s.snapshotsAbove(NewestFormat)) },
		func(s *Store) error { return s.writeJournal(s.readJournal().upTo(NewestFormat)) },
		func(s *Store) error { return os.Remove(s.path() + "-wal") },
		func(s *Store) error { return os.Rename(s.fallbackPath(), s.path()) },
	}
	dir, holds := roomToUpdate(t)
	s := At(asNewerKiosk(t, dir, func(s *Store) { keepHouse(t, s) }))
	for _, step := range steps {
		check(t, step(s))
		expectWhole(t, killedCopy(t, s).dir, holds)
		asNewerKiosk(t, killedCopy(t, s).dir, func(newer *Store) {
			expectMotto(t, newer, "new play on")
			must.Equal(t, "contents for the newer kiosk", contents(t, newer), holds)
		})
	}
}

func TestSecondTryKeepsWhatWasEnteredAfterGoingBack(t *testing.T) {
	dir, _ := roomToUpdate(t)
	s := openAt(t, asNewerKiosk(t, dir, func(s *Store) { keepHouse(t, s) }))
	add(t, s, padLog(9, 10))
	holds := contents(t, s)
	dir = asNewerKiosk(t, killedCopy(t, s).dir, func(newer *Store) {
		keepHouse(t, newer)
		must.Equal(t, "contents for the newer kiosk", contents(t, newer), holds)
	})
	expectWhole(t, dir, holds)
}

func TestDatabaseThatIsMendedOnTheWayUpHasAFallbackToo(t *testing.T) {
	dir, holds := roomToUpdate(t)
	check(t, removeAll(matching(dir, databaseName+"*")))
	s := openAt(t, asNewerKiosk(t, dir, func(s *Store) { keepHouse(t, s) }))
	must.Equal(t, "contents", contents(t, s), holds)
}

func TestOlderKioskLeavesNewerEntriesAlone(t *testing.T) {
	for name, harm := range map[string]func(dir string) error{
		"whole":            func(string) error { return nil },
		"with no log":      func(dir string) error { return os.Remove(filepath.Join(dir, databaseName+"-wal")) },
		"with no database": func(dir string) error { return removeAll(matching(dir, databaseName+"*")) },
	} {
		t.Run(name, func(t *testing.T) {
			dir, _ := roomToUpdate(t)
			var holds string
			dir = asNewerKiosk(t, dir, func(s *Store) {
				s.SetUnattended(false)
				add(t, s, padLog(11))
				holds = contents(t, s)
			})
			check(t, harm(dir))
			older := At(dir)
			for _, err := range []error{older.Verify(), older.Set("motto", "mine"), older.Snapshot()} {
				if !errors.Is(err, ErrNewer) {
					t.Errorf("the older kiosk got %v", err)
				}
			}
			must.Equal(t, "format", older.Format(), NewestFormat+1)
			check(t, older.Close())
			asNewerKiosk(t, dir, func(s *Store) { must.Equal(t, "contents", contents(t, s), holds) })
		})
	}
}

func TestDamagedFallbackIsNotTakenUp(t *testing.T) {
	dir, holds := roomToUpdate(t)
	older := openAt(t, asNewerKiosk(t, dir, func(s *Store) { keepHouse(t, s) }))
	replaceIn(t, older.fallbackPath(), "play on", "play no")
	if err := older.Verify(); !errors.Is(err, ErrNewer) {
		t.Errorf("the older kiosk got %v", err)
	}
	asNewerKiosk(t, older.dir, func(s *Store) { must.Equal(t, "contents", contents(t, s), holds) })
}

func TestNothingGoesBackUnderARunningKiosk(t *testing.T) {
	dir, _ := roomToUpdate(t)
	running := openAt(t, asNewerKiosk(t, dir, func(s *Store) { keepHouse(t, s) }))
	check(t, running.Claim())
	if _, err := openAt(t, running.dir).Setting("motto"); !errors.Is(err, ErrInUse) {
		t.Errorf("a command got %v", err)
	}
}
