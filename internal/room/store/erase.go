package store

import (
	"os"
	"path/filepath"
	"slices"

	"headtable/internal/files/safefile"
)

// erasingName is a file that stands from when staff say to erase everything until it is all gone. So a
// power cut leaves all of the data or, after the next start, none, and never a snapshot to mend it from.
const erasingName = "erasing"

// outlastErasing hold nothing of the room's, and may be in use.
var outlastErasing = []string{erasingName, "kiosk.lock", "kiosk.sock", "commands.lock"}

// BeginErasing dooms all that the kiosk keeps in the folder. It goes at the next [Store.FinishErasing].
func (s *Store) BeginErasing() error {
	return s.classify(safefile.WriteBytes(filepath.Join(s.dir, erasingName), 0o640, nil))
}

// FinishErasing does nothing unless erasing has begun. It leaves alone any file that is not the kiosk's.
func (s *Store) FinishErasing() error {
	mark := filepath.Join(s.dir, erasingName)
	if !exists(mark) {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	_ = s.disconnect() // what it could not write is not wanted
	s.setAside = nil
	turn, err := lockFolder(s.dir)
	if err != nil {
		return s.classify(err)
	}
	defer turn.release()
	doomed := slices.DeleteFunc(matching(s.dir, "*"), func(path string) bool {
		name := filepath.Base(path)
		return !isOwnName(name) || slices.Contains(outlastErasing, name)
	})
	if err := removeAll(doomed); err != nil {
		return s.classify(err)
	}
	// The mark must not leave the disk before the data has, nor come back over new data.
	if err := turn.file.Sync(); err != nil {
		return s.classify(err)
	}
	if err := os.Remove(mark); err != nil {
		return s.classify(err)
	}
	return s.classify(turn.file.Sync())
}
