package backupstick

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
	"testing"
	"time"

	"headtable/catalog"
	"headtable/internal/machine/device"
	"headtable/internal/room"
	"headtable/internal/room/config"
	"headtable/internal/room/store"
	"headtable/internal/testing/must"
	"headtable/internal/testing/testdisk"
)

var builtIn = sync.OnceValues(catalog.Load)

// A kiosk has one stick in it, and every stick has the same volume number.
type kiosk struct {
	Keeper
	t     *testing.T
	stick string
	// afterUse, if it is set, is what befalls the stick each time that it is let go.
	afterUse func() error
	changes  int
}

// newKiosk returns one that has made a stick its backup stick.
func newKiosk(t *testing.T, stick string) *kiosk {
	games, err := builtIn()
	must.Succeed(t, err)
	k := &kiosk{t: t, stick: stick}
	k.Memory = &Memory{}
	k.Room = room.Keeper{Store: store.At(t.TempDir()), File: config.Default(), BuiltIn: games}
	t.Cleanup(func() { k.Room.Store.Close() })
	k.Now = Moment{Wall: time.Date(2027, time.January, 5, 10, 0, 0, 0, time.UTC), IsSure: true}
	plugged := device.Stick{Volume: "1234-ABCD", Use: func(work func(string) error) error {
		if err := work(k.stick); err != nil || k.afterUse == nil {
			return err
		}
		return k.afterUse()
	}}
	k.Sticks = func() ([]device.Stick, error) { return []device.Stick{plugged}, nil }
	_, err = k.Choose(plugged)
	must.Succeed(t, err)
	return k
}

func (k *kiosk) play() State {
	k.changes++
	must.Succeed(k.t, k.Room.Store.Set("game", fmt.Sprint(k.changes)))
	return k.CatchUp()
}

// filesUnder returns what each file holds.
func filesUnder(t *testing.T, dir string) map[string]string {
	files := map[string]string{}
	must.Succeed(t, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := os.ReadFile(path)
		files[path] = string(text)
		return err
	}))
	return files
}

func (k *kiosk) expect(want ...file) {
	k.t.Helper()
	if got, err := filesIn(filepath.Join(k.stick, FolderName)); err != nil || !slices.Equal(got, want) {
		k.t.Errorf("the stick has %v, not %v (%v)", got, want, err)
	}
}

func TestOlderBackupsThinOut(t *testing.T) {
	var files []file
	for range 400 {
		files = slices.Insert(files, 0, nextFile(files, time.Time{}, false))
		old := surplus(files)
		files = slices.DeleteFunc(files, func(f file) bool { return slices.Contains(old, f) })
	}
	var days []int
	for _, f := range files {
		days = append(days, f.day)
	}
	want := []int{400, 399, 398, 397, 396, 395, 394, 393, 386, 379, 372, 365, 337, 309, 281, 253, 225, 197, 169, 141, 113, 85, 57}
	if !slices.Equal(days, want) {
		t.Errorf("days %v are kept", days)
	}
}

func TestWrongClockCostsNoBackup(t *testing.T) {
	k := newKiosk(t, t.TempDir())
	k.Now = Moment{Wall: k.Now.Wall, Boot: "with a stopped clock"}
	k.play()
	k.play()
	k.Now = Moment{Wall: time.Unix(0, 0).UTC(), Boot: "in 1970"}
	k.play()
	k.expect(file{"1970-01-01", 3, 1}, file{"2027-01-05", 2, 2}, file{"2027-01-05", 1, 1})
}

func TestPruningTouchesOnlyItsOwnFiles(t *testing.T) {
	k := newKiosk(t, t.TempDir())
	place := func(name string) string { return filepath.Join(k.stick, FolderName, name) }
	theirs := []string{"notes.part", "2027-01-05 backup 1-1 - Copy.zip", "2027-01-05 backup 01-1.zip", "my backup 1-1.zip", "../2027-01-05 backup 1-1.zip"}
	const cutShort = "2027-01-05 backup 1-2.zip.ABCDEFGH.part"
	for _, name := range append(theirs, cutShort) {
		must.Succeed(t, os.WriteFile(place(name), nil, 0o600))
	}
	must.Succeed(t, k.play().Fault)
	k.expect(file{"2027-01-05", 1, 2})
	for _, name := range theirs {
		must.Succeed(t, os.Remove(place(name)))
	}
	if _, err := os.Stat(place(cutShort)); err == nil {
		t.Error("half a backup is left")
	}
}

func TestTwinStickAndAnotherKiosksAreNotWritten(t *testing.T) {
	k := newKiosk(t, t.TempDir())
	for _, stick := range []string{t.TempDir(), newKiosk(t, t.TempDir()).stick} {
		k.stick = stick
		before := filesUnder(t, stick)
		if state := k.play(); !errors.Is(state.Fault, ErrAbsent) || !maps.Equal(before, filesUnder(t, stick)) {
			t.Errorf("%+v", state)
		}
	}
}

func TestEmptiedDatabaseLeavesTheGoodBackupsAlone(t *testing.T) {
	k := newKiosk(t, t.TempDir())
	good := filepath.Join(k.stick, FolderName)
	before := filesUnder(t, good)
	must.Succeed(t, k.Room.Store.Close())
	for _, name := range []string{"headtable.db", "headtable.journal", recordNames[0]} {
		must.Succeed(t, os.Remove(filepath.Join(k.Room.Store.Dir(), name)))
	}
	must.Succeed(t, k.play().Fault)
	if all, _ := Find(k.stick); len(all) != 2 || !maps.Equal(before, filesUnder(t, good)) {
		t.Errorf("the stick has %+v", all)
	}
}

func TestFaultsNeverCostTheLastGoodBackup(t *testing.T) {
	pulled := errors.New("pulled")
	for want, spoil := range map[error]func(path string) error{
		ErrGarbled: func(path string) error { return os.WriteFile(path, []byte("noise"), 0o600) },
		pulled:     func(string) error { return pulled },
	} {
		k := newKiosk(t, t.TempDir())
		good := k.State().Last
		path := func(edition int) string {
			return filepath.Join(k.stick, FolderName, file{"2027-01-05", 1, edition}.name())
		}
		k.afterUse = func() error {
			if _, err := os.Stat(path(2)); errors.Is(err, fs.ErrNotExist) {
				return nil
			}
			return spoil(path(2))
		}
		k.Now.Wall = k.Now.Wall.Add(time.Hour)
		if state := k.play(); !errors.Is(state.Fault, want) || state.Last != good {
			t.Errorf("%v: %+v", want, state)
		}
		_, err := peek(filepath.Dir(path(1)), filepath.Base(path(1)))
		must.Succeed(t, err)
		k.afterUse = nil
		if state := k.CatchUp(); state.Fault != nil || state.Last != k.Now {
			t.Errorf("after %v: %+v", want, state)
		}
	}
}

func TestBackupFallsOverdueByStartsWhenTheClockHasStopped(t *testing.T) {
	k := newKiosk(t, t.TempDir())
	k.stick = t.TempDir()
	for start, want := range []bool{false, false, true} {
		k.Now.Boot = fmt.Sprint(start)
		if state := k.play(); state.IsOverdue != want {
			t.Errorf("start %d: %+v", start, state)
		}
	}
}

func TestFullOrLockedStickKeepsWhatItHas(t *testing.T) {
	testdisk.Run(t, func(disk *testdisk.Disk) {
		k := newKiosk(t, disk.Dir)
		disk.Fill()
		if state := k.play(); !errors.Is(state.Fault, syscall.ENOSPC) || errors.Is(state.Fault, store.ErrFull) {
			t.Errorf("full: %+v", state)
		}
		disk.Free()
		disk.SetReadOnly(true)
		if state := k.play(); !errors.Is(state.Fault, syscall.EROFS) || errors.Is(state.Fault, store.ErrReadOnly) {
			t.Errorf("locked: %+v", state)
		}
		k.expect(file{"2027-01-05", 1, 1})
	})
}

func TestFullCardIsBackedUpOnce(t *testing.T) {
	testdisk.Run(t, func(disk *testdisk.Disk) {
		k := newKiosk(t, t.TempDir())
		k.Room.Store = store.At(disk.Dir)
		k.stick = t.TempDir()
		sticks, _ := k.Sticks()
		_, err := k.Choose(sticks[0])
		must.Succeed(t, errors.Join(err, k.Room.Store.Set("game", "the last")))
		disk.Fill()
		k.Now.Wall = k.Now.Wall.AddDate(0, 0, 1)
		for range 3 {
			must.Succeed(t, k.CatchUp().Fault)
		}
		k.expect(file{"2027-01-06", 2, 1}, file{"2027-01-05", 1, 1})
	})
}
