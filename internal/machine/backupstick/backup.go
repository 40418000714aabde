package backupstick

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sys/unix"

	"headtable/internal/files/safefile"
	"headtable/internal/machine/device"
	"headtable/internal/room/store"
	"headtable/internal/slice"
)

// ErrGarbled means that a stick has given back something other than what was written to it.
var ErrGarbled = errors.New("the stick did not keep what was written to it, so it is worn out; use another")

// originSetting holds the database's [owner.Origin].
const originSetting = "origin"

// contents describe the room just before a backup. Whatever changes during that is owed afterwards.
type contents struct {
	place       store.Place
	fingerprint string
	origin      string
	removals    []string
}

func (k Keeper) contents() (c contents, err error) {
	saved := k.Room.Store
	c.origin, err = saved.Setting(originSetting)
	if err == nil && c.origin == "" {
		c.origin = rand.Text()
		err = saved.Set(originSetting, c.origin)
	}
	if err != nil {
		return contents{}, err
	}
	digest, err := saved.Digest()
	if err != nil {
		return contents{}, err
	}
	c.place = k.Room.Place(k.Now.Wall.Location())
	c.fingerprint = fmt.Sprint(digest, c.place)
	c.removals, err = saved.Removals()
	return c, err
}

// A written backup is on the stick, and has yet to be read back.
type written struct {
	folder folder
	file   file
	sum    []byte
}

func (w written) path(dir string) string { return filepath.Join(dir, w.folder.name, w.file.name()) }

// backUp replaces nothing, and removes nothing until the new backup has been read back.
func (k Keeper) backUp(stick device.Stick, r record, now contents) error {
	var w written
	err := stick.Use(func(dir string) (err error) {
		w, err = k.writeOn(dir, r, now)
		return err
	})
	if err != nil {
		return err
	}
	// The stick is opened afresh, so that even its list of files comes from the stick itself.
	err = stick.Use(func(dir string) error {
		if err := w.check(dir); err != nil {
			_ = os.Remove(w.path(dir)) // a restore passes over a bad one anyway
			return err
		}
		return w.prune(dir, now.removals)
	})
	if err != nil {
		return err
	}
	k.note(record{Kiosk: r.Kiosk, Volume: r.Volume, Last: k.Now, Fingerprint: now.fingerprint})
	return nil
}

func (k Keeper) writeOn(dir string, r record, now contents) (w written, err error) {
	w.folder, err = folderFor(dir, owner{Kiosk: r.Kiosk, Origin: now.origin, Removals: now.removals})
	if err != nil {
		return written{}, err
	}
	path := filepath.Join(dir, w.folder.name)
	if err := removeUnfinished(path); err != nil {
		return written{}, err
	}
	files, err := filesIn(path)
	if err != nil {
		return written{}, err
	}
	w.file = nextFile(files, k.Now.Wall, k.Now.isSameDay(r.Last))
	sum := sha256.New()
	err = safefile.Write(w.path(dir), 0o600, func(out io.Writer) error {
		return k.Room.Store.BackupOf(now.place, io.MultiWriter(out, sum))
	})
	w.sum = sum.Sum(nil)
	return w, err
}

func (w written) check(dir string) error {
	file, err := os.Open(w.path(dir))
	if err != nil {
		return ErrGarbled
	}
	defer file.Close()
	// A folder that stays mounted would otherwise be read from memory.
	if err := unix.Fadvise(int(file.Fd()), 0, 0, unix.FADV_DONTNEED); err != nil {
		return &os.PathError{Op: "fadvise", Path: file.Name(), Err: err}
	}
	sum := sha256.New()
	if _, err := io.Copy(sum, file); err != nil {
		return err
	}
	if !bytes.Equal(sum.Sum(nil), w.sum) {
		return ErrGarbled
	}
	return nil
}

// prune thins out the older backups. If somebody has been removed since they were made they all go, as the snapshots do.
func (w written) prune(dir string, removals []string) error {
	path := filepath.Join(dir, w.folder.name)
	files, err := filesIn(path)
	if err != nil {
		return err
	}
	remove := func(f file) error { return os.Remove(filepath.Join(path, f.name())) }
	isNew := func(removal string) bool { return !slices.Contains(w.folder.owner.Removals, removal) }
	if !slices.ContainsFunc(removals, isNew) {
		return slice.Try(surplus(files), remove)
	}
	if err := slice.Try(slice.Filter(files, func(f file) bool { return f != w.file }), remove); err != nil {
		return err
	}
	w.folder.owner.Removals = removals
	return w.folder.mark(dir)
}
