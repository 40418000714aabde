package store

import (
	"archive/zip"
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"headtable/internal/room/records"
	"headtable/internal/testing/must"
	"headtable/internal/testing/testsize"
)

// furnish fills a store with one of everything, all marked with a name.
func furnish(tb testing.TB, s *Store, name string, games int) {
	for n := range games {
		log := padLog(n, 2)
		log.Players[0] = name
		add(tb, s, log)
	}
	check(tb, errors.Join(s.AddPeople(name+" Too"), s.KeepLook(records.Look{Name: name, Size: 3}), s.Set("shelf", name), s.PutRoomGames(RoomGame{ID: name, Body: name})))
}

// contents returns everything in a store, as text.
func contents(tb testing.TB, s *Store) string {
	all, allErr := s.All()
	people, peopleErr := s.Everyone()
	looks, looksErr := s.Looks()
	games, gamesErr := s.RoomGames()
	shelf, shelfErr := s.Setting("shelf")
	check(tb, errors.Join(allErr, peopleErr, looksErr, gamesErr, shelfErr))
	text := fmt.Sprint(all, people, looks, games, shelf)
	for _, summary := range all {
		game, err := s.Load(summary.ID)
		check(tb, err)
		text += fmt.Sprint(game.Log)
	}
	return text
}

func backUp(tb testing.TB, s *Store) []byte {
	var backup bytes.Buffer
	check(tb, s.Backup(&backup))
	return backup.Bytes()
}

func fileOf(tb testing.TB, content []byte) string {
	path := filepath.Join(tb.TempDir(), "backup.zip")
	check(tb, os.WriteFile(path, content, 0o600))
	return path
}

func restore(s *Store, path string) (replaced string, err error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	backup, err := s.OpenBackup(file)
	if err != nil {
		return "", err
	}
	defer backup.Close()
	return s.Restore(backup)
}

func TestRestoreBringsEverythingBackAndCanBeUndone(t *testing.T) {
	from := openAt(t, t.TempDir())
	to := openAt(t, t.TempDir())
	furnish(t, from, "Ann", 2)
	furnish(t, to, "Bo", 3)
	was := contents(t, to)
	replaced, err := restore(to, fileOf(t, backUp(t, from)))
	check(t, err)
	must.Equal(t, "the contents", contents(t, to), contents(t, from))
	if _, err := restore(to, replaced); err != nil || contents(t, to) != was {
		t.Errorf("undoing it: %v", err)
	}
}

func TestRestoreCoversEveryTable(t *testing.T) {
	all, err := list(openAt(t, t.TempDir()), scanOne[string], "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('changes', 'sqlite_sequence') ORDER BY 1")
	if err != nil || !slices.Equal(all, slices.Sorted(slices.Values(tables))) {
		t.Error(all, err)
	}
}

func zipOf(tb testing.TB, entries ...string) []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for i := 0; i < len(entries); i += 2 {
		entry, err := archive.Create(entries[i])
		check(tb, err)
		_, err = io.WriteString(entry, entries[i+1])
		check(tb, err)
	}
	check(tb, archive.Close())
	return packed.Bytes()
}

func TestBadBackupChangesNothing(t *testing.T) {
	s := openAt(t, t.TempDir())
	furnish(t, s, "Ann", 2)
	good := backUp(t, s)
	before := contents(t, s)
	spoiled := bytes.Clone(good)
	copy(spoiled[len(good)/2:], "damage") // one changed bit can unpack to the same bytes
	for name, test := range map[string]struct {
		file []byte
		want error
	}{
		"empty": {nil, ErrNotBackup}, "a letter": {[]byte("Dear Ruth"), ErrNotBackup}, "another zip": {zipOf(t, "photo.jpg", ""), ErrNotBackup},
		"cut off": {good[:len(good)-30], ErrBrokenBackup}, "changed bytes": {spoiled, ErrBrokenBackup},
		"no database": {zipOf(t, labelName, `{"format":2}`, databaseName, ""), ErrBrokenBackup},
		"newer":       {zipOf(t, labelName, `{"format":99}`), ErrNewer},
	} {
		if _, err := restore(s, fileOf(t, test.file)); !errors.Is(err, test.want) || contents(t, s) != before || s.Replaced() != "" {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestBackupOfFormatOneIsRestored(t *testing.T) {
	database := must.Read(t, filepath.Join(formatOne(t), databaseName))
	s := openAt(t, t.TempDir())
	_, err := restore(s, fileOf(t, zipOf(t, labelName, `{"format":1}`, databaseName, string(database))))
	check(t, err)
	expectFormatOneGame(t, s.dir)
}

// TestKillInMidRestore runs itself as a child that restores two backups by turns.
func TestKillInMidRestore(t *testing.T) {
	testsize.Long(t, "it starts and kills real processes")
	if dir := os.Getenv("RESTORE_FOR_EVER"); dir != "" {
		s := At(dir)
		for turn := 0; ; turn++ {
			fmt.Println("restoring")
			_, err := restore(s, os.Getenv(fmt.Sprint("BACKUP", turn%2)))
			check(t, err)
		}
	}
	s := openAt(t, t.TempDir())
	random := rand.New(rand.NewPCG(7, 7))
	elsewhere := t.TempDir()
	env := []string{"RESTORE_FOR_EVER=" + s.dir, "TMPDIR=" + elsewhere}
	whole := map[string]bool{contents(t, s): true}
	for i, name := range []string{"Ann", "Bo"} {
		other := openAt(t, t.TempDir())
		furnish(t, other, name, 20+i)
		env = append(env, fmt.Sprintf("BACKUP%d=%s", i, fileOf(t, backUp(t, other))))
		whole[contents(t, other)] = true
	}
	for range 20 {
		check(t, s.Close())
		child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), env...)
		out, err := child.StdoutPipe()
		check(t, errors.Join(err, child.Start()))
		if line, _ := bufio.NewReader(out).ReadString('\n'); line != "restoring\n" {
			t.Fatal(line)
		}
		time.Sleep(time.Duration(random.IntN(100_000)) * time.Microsecond)
		check(t, child.Process.Kill())
		_ = child.Wait()
		if got := contents(t, s); !whole[got] || s.SetAside() != nil {
			t.Fatalf("it holds a mixture: %s", got)
		}
		check(t, s.Verify())
		left := slices.Concat(matching(elsewhere, "*"), matching(s.dir, "scratch*"), matching(s.dir, "*.part"), matching(s.snapshotDir(), "*.part"))
		must.Equal(t, "the copies left", left, nil)
	}
}

func TestSnapshotsFollowChangesAndRotate(t *testing.T) {
	s := openAt(t, t.TempDir())
	for changes := range keptSnapshots + 3 {
		check(t, errors.Join(s.Snapshot(), s.Snapshot()))
		must.Equal(t, "the snapshots", len(s.snapshots(routinePrefix)), min(changes, keptSnapshots))
		add(t, s, padLog(changes))
	}
}

func TestDamageGoesBackToTheNewestGoodSnapshot(t *testing.T) {
	s := openAt(t, t.TempDir())
	game := add(t, s, padLog(1))
	check(t, s.Snapshot())
	want := contents(t, s)
	game, err := s.Update(game, padLog(1, 2))
	check(t, errors.Join(err, s.Snapshot(), s.Close(), os.Truncate(s.snapshots(routinePrefix)[0], 500), os.Truncate(s.path(), 0)))

	must.Equal(t, "the contents", contents(t, s), want)
	// Staff hear of it even after a restart, and only once.
	if loss, err := openAt(t, s.dir).Loss(); err != nil || loss == nil || time.Since(loss.Since) > time.Hour {
		t.Errorf("%v, %v", loss, err)
	}
	check(t, s.AcceptLoss())
	if loss, err := s.Loss(); loss != nil || err != nil {
		t.Errorf("%v, %v", loss, err)
	}
	// A game that was on the screen has more than the snapshot, and is saved whole.
	game, err = s.Update(game, padLog(1, 2, 3))
	check(t, err)
	expect(t, s, game)
}
