package backupstick

import (
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"headtable/internal/machine/device"
	"headtable/internal/room/store"
	"headtable/internal/slice"
	"headtable/internal/text/words"
)

// A Series is the backups of one room on a stick: a folder of a backup stick, or those that staff saved by hand.
type Series struct {
	// Room and Made are of the newest that can be read. An older kiosk's backup names no room.
	Room string
	Made time.Time

	// folder is nil for those that were saved by hand.
	folder *folder
	// paths are from the top of the stick, the newest first.
	paths []string
}

// IsDaily reports whether the series is a backup stick's.
func (s Series) IsDaily() bool { return s.folder != nil }

// Find returns every series on a stick.
func Find(dir string) (all []Series, err error) {
	folders, err := foldersIn(dir)
	if err != nil {
		return nil, err
	}
	for _, f := range folders {
		files, _ := filesIn(filepath.Join(dir, f.name)) // one bad folder must not hide the rest
		series := Series{folder: &f, paths: slice.Map(files, func(b file) string { return filepath.Join(f.name, b.name()) })}
		for _, path := range series.paths {
			if newest, err := peek(dir, path); err == nil {
				series.Room = newest.Room
				series.Made = newest.Made
				break
			}
		}
		if len(files) > 0 {
			all = append(all, series)
		}
	}
	return append(all, savedByHand(dir)...), nil
}

// peek returns a series of one file.
func peek(dir, path string) (Series, error) {
	file, err := os.OpenInRoot(dir, path)
	if err != nil {
		return Series{}, err
	}
	defer file.Close()
	place, made, err := store.Peek(file)
	return Series{Room: place.Room, Made: made, paths: []string{path}}, err
}

// savedByHand returns the backups at the top of a stick, as a series for each room.
func savedByHand(dir string) (all []Series) {
	entries, _ := os.ReadDir(dir) // it has just been read
	var singles []Series
	for _, entry := range entries {
		if !entry.Type().IsRegular() || !strings.EqualFold(filepath.Ext(entry.Name()), ".zip") {
			continue
		}
		if single, err := peek(dir, entry.Name()); err == nil || errors.Is(err, store.ErrNewer) {
			singles = append(singles, single)
		}
	}
	slices.SortFunc(singles, func(a, b Series) int { return b.Made.Compare(a.Made) })
	for _, single := range singles {
		if at := slices.IndexFunc(all, func(s Series) bool { return s.Room == single.Room }); at >= 0 {
			all[at].paths = append(all[at].paths, single.paths...)
		} else {
			all = append(all, single)
		}
	}
	return all
}

var errAllDamaged = errors.New("every backup on this stick is damaged; try another stick")

// Open returns the newest backup of a series that is whole, and how many newer ones are not. Close it when done.
func (k Keeper) Open(dir string, series Series) (backup *store.Backup, damaged int, err error) {
	for damaged, path := range series.paths {
		backup, err := k.openFile(dir, path)
		switch {
		case err == nil:
			return backup, damaged, nil
		// These are no fault of the backup's, and an older one would lose days for nothing.
		case errors.Is(err, store.ErrNewer):
			return nil, 0, words.Plainly("this backup comes from a newer Head Table; update this kiosk first", err)
		case errors.Is(err, store.ErrFull), errors.Is(err, store.ErrReadOnly):
			return nil, 0, err
		}
	}
	return nil, 0, errAllDamaged
}

func (k Keeper) openFile(dir, path string) (*store.Backup, error) {
	file, err := os.OpenInRoot(dir, path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return k.Room.Store.OpenBackup(file)
}

// TakeOver makes a daily series this kiosk's to go on with, and no longer that of the kiosk that made it.
// Made is the time of the backup that is being restored.
func (k Keeper) TakeOver(stick device.Stick, series Series, made time.Time) (State, error) {
	turn.Lock()
	defer turn.Unlock()
	taken := *series.folder
	taken.owner.Kiosk = rand.Text()
	err := stick.Use(taken.mark)
	if err == nil {
		err = k.write(record{Kiosk: taken.owner.Kiosk, Volume: stick.Volume, Last: Moment{Wall: made}})
	}
	return k.State(), err
}
