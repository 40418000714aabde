package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"headtable/internal/testing/must"
)

// killedCopy returns a store on the files as they stand, as if the power had gone.
func killedCopy(t *testing.T, s *Store) *Store {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS(s.dir)))
	return openAt(t, dir)
}

func lossOf(t *testing.T, s *Store) *Loss {
	t.Helper()
	check(t, s.Verify())
	loss, err := s.Loss()
	check(t, err)
	return loss
}

func replaceIn(t *testing.T, path, old, with string) {
	content := must.Read(t, path)
	if !bytes.Contains(content, []byte(old)) {
		t.Fatalf("%s does not hold %q", path, old)
	}
	check(t, os.WriteFile(path, bytes.ReplaceAll(content, []byte(old), []byte(with)), 0o600))
}

func TestAnyChangedValueIsNoticedAndMended(t *testing.T) {
	for old, with := range map[string]string{"2026-03-01": "2026-03-03", "Zebedee": "Zebedeg", "hearts": "heartr", "put_away": "put_awax"} {
		s := openAt(t, t.TempDir())
		furnish(t, s, "Zebedee", 2)
		want := contents(t, s)
		check(t, s.Close())
		replaceIn(t, s.path(), old, with)
		if loss := lossOf(t, s); loss == nil || !loss.Mended || contents(t, s) != want {
			t.Errorf("%s: %+v", with, loss)
		}
	}
}

func TestWriteThatThePowerCutShortIsFinishedQuietly(t *testing.T) {
	s := openAt(t, t.TempDir())
	game := add(t, s, padLog(1))
	before := killedCopy(t, s)
	game, err := s.Update(game, padLog(1, 2))
	check(t, errors.Join(err, os.WriteFile(before.journalPath(), s.readJournal(), 0o600)))
	expect(t, before, game)
	must.Equal(t, "the loss", lossOf(t, before), nil)
}

func TestDamageToTwoFilesIsToldWithItsTime(t *testing.T) {
	s := openAt(t, t.TempDir())
	add(t, s, padLog(1))
	check(t, s.Snapshot())
	add(t, s, padLog(2))
	want := contents(t, s)
	add(t, s, padLog(4242))
	add(t, s, padLog(4))
	check(t, errors.Join(s.Close(), os.Remove(s.path())))
	replaceIn(t, s.journalPath(), "4242", "4243")

	if loss := lossOf(t, s); loss == nil || loss.Mended || time.Since(loss.Since) > time.Hour || contents(t, s) != want {
		t.Errorf("%+v: %s", loss, contents(t, s))
	}
	// It is found only once, and what was brought back has a second copy again.
	check(t, errors.Join(s.AcceptLoss(), s.Close()))
	must.Equal(t, "the loss", lossOf(t, s), nil)
	check(t, errors.Join(s.Close(), os.Remove(s.path())))
	if loss := lossOf(t, s); loss == nil || !loss.Mended || contents(t, s) != want {
		t.Errorf("%+v", loss)
	}
}

// Format 2 has no journal, so only its snapshot shows that the log has lost writes.
func TestDatabaseBehindItsSnapshotIsDamaged(t *testing.T) {
	s := openAt(t, t.TempDir())
	add(t, s, padLog(1))
	want := contents(t, s)
	check(t, s.Snapshot())
	killed := killedCopy(t, s)
	check(t, errors.Join(os.Remove(killed.journalPath()), os.Truncate(killed.path()+"-wal", 100)))
	if loss := lossOf(t, killed); loss == nil || loss.Mended || loss.Since.IsZero() || contents(t, killed) != want {
		t.Errorf("%+v", loss)
	}
}

func TestUpgradedDataGetsItsSecondCopy(t *testing.T) {
	s := openAt(t, formatOne(t))
	check(t, errors.Join(s.Verify(), s.Close(), os.Truncate(s.path(), 0)))
	expectFormatOneGame(t, s.dir)
}

func TestRestoresAtOnceEachLeaveAWholeUndoCopy(t *testing.T) {
	s := openAt(t, t.TempDir())
	furnish(t, s, "Ann", 1)
	seen := map[string]bool{contents(t, s): true}
	var group sync.WaitGroup
	for _, name := range []string{"Bo", "Cy"} {
		other := openAt(t, t.TempDir())
		furnish(t, other, name, 2)
		backup := fileOf(t, backUp(t, other))
		seen[contents(t, other)] = true
		group.Go(func() {
			if _, err := restore(openAt(t, s.dir), backup); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	delete(seen, contents(t, s))
	for _, path := range s.snapshots(replacedPrefix) {
		undone := openAt(t, t.TempDir())
		_, err := restore(undone, path)
		check(t, err)
		delete(seen, contents(t, undone))
	}
	if len(seen) > 0 {
		t.Errorf("no file holds %v", seen)
	}
}

func TestOwnFilesAreKnownByAnyPath(t *testing.T) {
	s := openAt(t, t.TempDir())
	add(t, s, padLog(1))
	check(t, s.Snapshot())
	other := openAt(t, t.TempDir())
	add(t, other, padLog(1))
	t.Chdir(t.TempDir())
	check(t, errors.Join(
		os.Symlink(s.path(), "link"), os.Link(s.path(), "hard"), os.Symlink(s.snapshotDir(), "inner"), os.Symlink("loop", "loop"),
		os.Symlink(filepath.Join(s.dir, "machine.json"), "dangling"), os.Symlink("dangling", "twice"),
	))
	for path, want := range map[string]bool{
		s.path(): true, s.journalPath(): true, other.path(): true, "link": true, "hard": true, "twice": true,
		"inner/new.zip": true, "inner/../headtable.db-wal": true, s.dir + "/none/../spare": true,
		"headtable.db": false, "loop": false, s.dir + "/backup.zip": false, s.dir: false, "/dev/stdout": false,
	} {
		must.Equal(t, path, s.Owns(path), want)
	}
}

// inOldFormat runs do as the first version that kept a journal.
func inOldFormat(do func()) {
	allMigrations := migrations
	allTables := tables
	defer func() {
		migrations = allMigrations
		tables = allTables
	}()
	migrations = migrations[:firstDigested]
	tables = []string{"people", "games", "seats", "entries", "settings"}
	do()
}

func TestJournalIsReplayedAcrossAnUpgrade(t *testing.T) {
	s := openAt(t, t.TempDir())
	inOldFormat(func() {
		const add = "INSERT INTO people (name, played) VALUES (?, 0)"
		check(t, errors.Join(s.exec(add, "Ann"), s.Snapshot(), s.exec(add, "Bo"), s.Close()))
	})
	neverUpgraded := killedCopy(t, s)
	check(t, errors.Join(s.AddPeople("Cy"), s.Close()))
	for damaged, want := range map[*Store]int{neverUpgraded: 2, s: 3} {
		check(t, os.Truncate(damaged.path(), 0))
		loss := lossOf(t, damaged)
		if people, err := damaged.Everyone(); err != nil || len(people) != want || !loss.Mended {
			t.Errorf("%v, %+v, %v", people, loss, err)
		}
	}
}
