package store

import (
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"

	"headtable/internal/files/safefile"
)

const scratchPrefix = "scratch-"

// A scratch is a folder for a passing copy of the database. It is inside the data
// folder, to be as private as the data. Its lock tells it from one whose process has died.
type scratch struct {
	dir   string
	inUse *claim
}

func (s *Store) newScratch() (*scratch, error) {
	if err := os.MkdirAll(s.dir, 0o750); err != nil {
		return nil, err
	}
	// Nobody may sweep between the making and the locking.
	turn, err := lockFolder(s.dir)
	if err != nil {
		return nil, err
	}
	defer turn.release()
	dir, err := os.MkdirTemp(s.dir, scratchPrefix)
	if err != nil {
		return nil, err
	}
	inUse, err := lockFolder(dir)
	return &scratch{dir, inUse}, err
}

func (c *scratch) database() string { return filepath.Join(c.dir, databaseName) }

func (c *scratch) remove() {
	_ = os.RemoveAll(c.dir) // the next sweep tries again
	c.inUse.release()
}

// sweep removes the copies that a power cut or a kill has left behind. What it cannot remove waits for the next sweep.
func (s *Store) sweep() {
	turn, err := lockFolder(s.dir)
	if err != nil {
		return
	}
	defer turn.release()
	_ = removeAll(matching(s.dir, journalName+"*"+safefile.Unfinished))
	_ = removeAll(matching(s.dir, draftName))
	_ = removeAll(matching(s.dir, fallbackDraft+"*"))
	for _, dir := range matching(s.dir, scratchPrefix+"*") {
		removeUnlessLocked(dir, []string{dir})
	}
	removeUnlessLocked(s.snapshotDir(), s.unfinishedSnapshots())
}

func removeUnlessLocked(dir string, paths []string) {
	idle, err := lock(dir, os.O_RDONLY, unix.LOCK_EX|unix.LOCK_NB)
	if err != nil {
		return
	}
	defer idle.release()
	_ = removeAll(paths)
}
