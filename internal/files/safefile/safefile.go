// Package safefile writes files that a power cut or a pulled stick cannot leave half made.
package safefile

import (
	"crypto/rand"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strconv"

	"golang.org/x/sys/unix"
)

// Unfinished ends the name of a file that is still being written.
const Unfinished = ".part"

// Write fills a file under another name, and puts it in place once it is all on the disk.
func Write(path string, mode os.FileMode, fill func(io.Writer) error) error {
	// The name is new, so two writers cannot share it and no link can lead it astray.
	draft := path + "." + rand.Text()[:8] + Unfinished
	file, name, err := create(draft, mode)
	if err != nil {
		return err
	}
	if err = fill(file); err == nil {
		err = file.Sync()
	}
	if err == nil {
		err = name()
	}
	closeErr := file.Close()
	if err == nil {
		err = closeErr
	}
	if err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft) // the fault in hand matters more
		return err
	}
	folder, err := os.Open(filepath.Dir(path))
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}

// create opens a file that has no name until name is called, so that a kill leaves nothing behind.
// Where that cannot be done, as on a FAT stick, it has its name from the start.
func create(path string, mode os.FileMode) (file *os.File, name func() error, err error) {
	const openFiles = "/proc/self/fd/"
	file, err = os.OpenFile(filepath.Dir(path), os.O_WRONLY|unix.O_TMPFILE, mode)
	if err == nil {
		nameless := openFiles + strconv.Itoa(int(file.Fd()))
		link := func() error {
			if err := unix.Linkat(unix.AT_FDCWD, nameless, unix.AT_FDCWD, path, unix.AT_SYMLINK_FOLLOW); err != nil {
				return &os.PathError{Op: "link", Path: path, Err: err}
			}
			return nil
		}
		if _, err := os.Stat(nameless); err == nil {
			return file, link, nil
		}
		_ = file.Close() // nothing was written
	}
	file, err = os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	return file, func() error { return nil }, err
}

// WriteBytes is [Write] for something that is already in memory.
func WriteBytes(path string, mode os.FileMode, data []byte) error {
	return Write(path, mode, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}
