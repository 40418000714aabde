package room

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"headtable/catalog"
	"headtable/internal/files/gamelog"
	"headtable/internal/room/config"
	"headtable/internal/room/records"
	"headtable/internal/room/store"
	"headtable/internal/testing/must"
	"headtable/internal/testing/testgames"
	"headtable/internal/testing/testsize"
	"headtable/scorers/all"
)

func keeperAt(dir string, games *catalog.Catalog) Keeper {
	return Keeper{Store: store.At(dir), File: config.Default(), BuiltIn: games}
}

// playAWhile enters something of every kind, a write at a time.
func playAWhile(t *testing.T, k Keeper, random *rand.Rand, day int) {
	name := fmt.Sprint("Resident ", day)
	for _, id := range []string{"hearts", "farkle"} {
		log := gamelog.Log{Setup: testgames.Setup(random, all.Lookup(id)), Started: time.Date(2026, 3, day, 14, 0, 0, 0, time.UTC)}
		log.Players[0] = name
		games, err := k.Store.Add(log)
		must.Succeed(t, err)
		entries := testgames.Play(random, log.Setup, 3)
		for n := range entries {
			log.Entries = entries[:n+1]
			games[0], err = k.Store.Update(games[0], log)
			must.Succeed(t, err)
		}
	}
	must.Succeed(t, errors.Join(
		k.Store.KeepLook(records.Look{Name: name, Size: day}),
		k.Store.PutRoomGames(store.RoomGame{ID: name, Body: `{"name":"Bowls","parts":[{"title":"Play"}]}`}),
		k.Arrange(func(s *Shelf) { s.Notes["hearts"] = name }),
		k.Configure(func(c *config.Config) {
			c.Room.Name = name
			c.Bell.Pin = new(day)
		}),
	))
}

// everything returns all that people have entered, as text.
func everything(k Keeper) (string, error) {
	r, loadErr := k.Load()
	people, peopleErr := k.People()
	all, listErr := k.Store.All()
	text := fmt.Sprint(r.Config.Since(k.File), r.Shelf, r.Games, r.Looks, r.Faults, people, all)
	for _, summary := range all {
		game, err := k.Store.Load(summary.ID)
		if err != nil {
			return "", err
		}
		text += fmt.Sprint(game.Log, game.Damaged)
	}
	return text, errors.Join(loadErr, peopleErr, listErr)
}

// spoil flips a bit of a file, cuts it short or deletes it, and says which.
func spoil(t *testing.T, random *rand.Rand, path string) string {
	content := must.Read(t, path)
	way := random.IntN(10)
	if way == 0 || len(content) == 0 {
		must.Succeed(t, os.Remove(path))
		return "deleted"
	}
	at := random.IntN(len(content))
	if way < 3 {
		must.Succeed(t, os.Truncate(path, int64(at)))
		return fmt.Sprint("cut at ", at)
	}
	// Most of a database is unused zeros, so this looks for a byte that matters.
	for try := 0; content[at] == 0 && try < 20; try++ {
		at = random.IntN(len(content))
	}
	bit := random.IntN(8)
	content[at] ^= 1 << bit
	must.Succeed(t, os.WriteFile(path, content, 0o600))
	return fmt.Sprintf("bit %d of byte %d flipped", bit, at)
}

func TestNoDamageToOneFileLosesAnything(t *testing.T) {
	games, err := catalog.Load()
	must.Succeed(t, err)
	random := rand.New(rand.NewPCG(15, 1000))

	// The kiosk is never closed, so its folder is as a kill leaves it: some data in
	// a snapshot, some in the database's main file and the latest only in its log.
	killed := keeperAt(t.TempDir(), games)
	defer killed.Store.Close()
	playAWhile(t, killed, random, 1)
	must.Succeed(t, killed.Store.Snapshot())
	playAWhile(t, killed, random, 2)
	must.Succeed(t, errors.Join(killed.Store.Close(), killed.Store.Claim()))
	playAWhile(t, killed, random, 3)
	want, err := everything(killed)
	must.Succeed(t, err)

	source := os.DirFS(killed.Store.Dir())
	// The files that hold the most are picked the most.
	names := []string{"headtable.db", "headtable.db", "headtable.db", "headtable.db-wal", "headtable.db-wal", "headtable.journal"}
	must.Succeed(t, fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	}))

	mended := 0
	dir := filepath.Join(t.TempDir(), "data")
	for range testsize.Pick(1000, 10) {
		must.Succeed(t, errors.Join(os.RemoveAll(dir), os.CopyFS(dir, source)))
		name := names[random.IntN(len(names))]
		how := spoil(t, random, filepath.Join(dir, name))

		k := keeperAt(dir, games)
		verifyErr := k.Verify()
		got, readErr := everything(k)
		loss, lossErr := k.Store.Loss()
		saveErr := k.Store.Set("still", "works")
		if err := errors.Join(verifyErr, readErr, lossErr, saveErr, k.Store.Close()); err != nil {
			t.Errorf("%s, %s: %v", name, how, err)
		} else if got != want || loss != nil && !loss.Mended {
			t.Errorf("%s, %s: loss %+v\n got %s\nwant %s", name, how, loss, got, want)
		}
		if loss != nil {
			mended++
		}
	}
	t.Logf("%d damages needed the database rebuilt", mended)
	if mended == 0 {
		t.Error("no damage reached the database")
	}
}
