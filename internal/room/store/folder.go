package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"headtable/internal/slice"
)

// ErrInUse means that a kiosk is running on the folder.
var ErrInUse = errors.New("another kiosk is already using this data folder")

// A claim is a lock that the kernel lets go of if the process dies.
type claim struct{ file *os.File }

func lock(path string, flags, how int) (*claim, error) {
	file, err := os.OpenFile(path, flags, 0o640)
	if err != nil {
		return nil, err
	}
	if err := unix.Flock(int(file.Fd()), how); err != nil {
		_ = file.Close() // nothing was written
		if errors.Is(err, unix.EWOULDBLOCK) {
			return nil, ErrInUse
		}
		return nil, err
	}
	return &claim{file}, nil
}

// lockFolder waits for its turn to make or move the files in dir.
func lockFolder(dir string) (*claim, error) { return lock(dir, os.O_RDONLY, unix.LOCK_EX) }

func lockAsOwner(dir string) (*claim, error) {
	return lock(filepath.Join(dir, "kiosk.lock"), os.O_RDONLY|os.O_CREATE, unix.LOCK_EX|unix.LOCK_NB)
}

func (c *claim) release() {
	if c != nil {
		_ = c.file.Close() // nothing was written
	}
}

// Claim makes this process the folder's one kiosk, or returns [ErrInUse]. Any
// other fault is left for the first read or write to report: rules can be read
// with no disk at all. It finishes any erasing that a power cut interrupted.
func (s *Store) Claim() error {
	if err := s.claimFolder(); err != nil {
		return err
	}
	_ = s.FinishErasing() // it is tried again, and reported, when the room is read
	return nil
}

func (s *Store) claimFolder() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	err := os.MkdirAll(s.dir, 0o750)
	if err == nil {
		s.claim, err = lockAsOwner(s.dir)
	}
	if errors.Is(err, ErrInUse) {
		return fmt.Errorf("%w: %s", err, s.dir)
	}
	return nil
}

// TakeTurn waits until no other command is changing the folder, and keeps them
// waiting until done is called. Any fault is left for the first write to report.
func (s *Store) TakeTurn() (done func()) {
	_ = os.MkdirAll(s.dir, 0o750)
	turn, _ := lock(filepath.Join(s.dir, "commands.lock"), os.O_RDONLY|os.O_CREATE, unix.LOCK_EX)
	return turn.release
}

// matching returns the paths in a folder whose names match a pattern, from Z to A.
func matching(dir, pattern string) (paths []string) {
	for _, entry := range slices.Backward(entriesOf(dir)) {
		if matched, _ := filepath.Match(pattern, entry.Name()); matched {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths
}

func removeAll(paths []string) error {
	return errors.Join(slice.Map(paths, os.RemoveAll)...)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

const damagedPrefix = "damaged-"

// moveAside renames a damaged database, unless a kiosk in another process has
// it open and would go on writing to the renamed files.
func (s *Store) moveAside() error {
	if s.claim == nil {
		owner, err := lockAsOwner(s.dir)
		if err != nil {
			return err
		}
		defer owner.release()
	}
	return s.renameFiles()
}

func (s *Store) renameFiles() error {
	folder, err := os.MkdirTemp(s.dir, damagedPrefix+time.Now().Format("2006-01-02")+"-")
	if err != nil {
		return err
	}
	for _, name := range []string{databaseName, databaseName + "-wal", databaseName + "-shm"} {
		err := os.Rename(filepath.Join(s.dir, name), filepath.Join(folder, name))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	s.setAside = append(s.setAside, folder)
	return nil
}

// On a full disk SQLite cannot even open a database, for want of room for its
// working files. The spare file is room to give back.
const (
	spareName = "spare"
	spareSize = 256 << 10
)

func keepSpare(dir string) {
	path := filepath.Join(dir, spareName)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) && freeSpace(dir) > 4*spareSize {
		_ = os.WriteFile(path, make([]byte, spareSize), 0o600) // the kiosk works without it
	}
}

func releaseSpare(dir string) bool { return os.Remove(filepath.Join(dir, spareName)) == nil }

// Free returns the bytes left on the disk, or -1 if it cannot tell.
func (s *Store) Free() int64 { return freeSpace(s.dir) }

// IsOnlyInMemory reports whether all that is saved goes at switching off, as under a Pi's read-only root.
// Nobody expects the folder for temporary files to last, so that does not count.
func (s *Store) IsOnlyInMemory() bool {
	// overlayChanges is where a Pi's overlay keeps what is written. A container's overlay has no such folder, and does last.
	const overlayChanges = "/media/root-rw"
	if fileSystemOf(s.dir) == unix.OVERLAYFS_SUPER_MAGIC {
		return fileSystemOf(overlayChanges) == unix.TMPFS_MAGIC
	}
	isTemporary := strings.HasPrefix(s.dir, filepath.Clean(os.TempDir())+"/")
	return fileSystemOf(s.dir) == unix.TMPFS_MAGIC && !isTemporary
}

// fileSystemOf returns the kernel's number for the kind that holds dir, or 0 if it cannot tell.
func fileSystemOf(dir string) uint32 {
	var disk unix.Statfs_t
	if unix.Statfs(dir, &disk) != nil {
		return 0
	}
	return uint32(disk.Type)
}

// freeSpace returns the bytes left on dir's disk, or -1 if it cannot tell.
func freeSpace(dir string) int64 {
	var disk unix.Statfs_t
	if unix.Statfs(dir, &disk) != nil {
		return -1
	}
	return int64(disk.Bavail) * int64(disk.Bsize) //nolint:unconvert // Bsize is 32 bits on a 32-bit Pi
}

// diskFault finds the cause behind one of SQLite's vaguer errors, or returns nil.
func diskFault(dir string) error {
	if unix.Access(dir, unix.W_OK) != nil {
		return ErrReadOnly
	}
	if free := freeSpace(dir); 0 <= free && free < spareSize {
		return ErrFull
	}
	return nil
}
