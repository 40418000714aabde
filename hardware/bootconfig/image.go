package bootconfig

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"sync"

	"headtable/internal/files/safefile"
	"headtable/internal/room/config"
)

// ProtectOnImage is [Protect] for the card image. Its kernel is Debian's, which has no strict_gpiod
// and is told on its command line to let the pin go.
//
// FAT has no journal, and a Pi that loses config.txt does not start. So where it can, this changes
// the few bytes of the line where they lie, and a power cut leaves either the old line or the new.
func ProtectOnImage(path string, bell config.Bell) (changed bool, err error) {
	line := offLine(bell)
	if missing, err := lacking(path, []string{line}); err != nil || len(missing) == 0 {
		return false, err
	}
	old, err := os.ReadFile(path)
	if err != nil {
		return false, err
	}
	text := withBlock(old, []string{line})
	at, patch := sectorPatch(old, text)
	if patch == nil {
		return true, safefile.WriteBytes(path, 0o644, text)
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return false, err
	}
	_, err = file.WriteAt(patch, int64(at))
	return true, errors.Join(err, file.Sync(), file.Close())
}

// sectorPatch returns the one sector's worth of bytes that makes old into text, or nil if none does.
func sectorPatch(old, text []byte) (at int, patch []byte) {
	const sector = 512
	if len(old) != len(text) {
		return 0, nil
	}
	for start := 0; start < len(text); start += sector {
		end := min(start+sector, len(text))
		if bytes.Equal(old[:start], text[:start]) && bytes.Equal(old[end:], text[end:]) {
			return start, text[start:end]
		}
	}
	return 0, nil
}

// A Guard keeps config.txt in step with the bell on the card image, where the kiosk can neither read nor write that file.
type Guard struct {
	// Dir is the data folder, where it notes the line that was last written.
	Dir string
	// Protect has root run [ProtectOnImage] for the bell that is saved.
	Protect func() error

	mu sync.Mutex
}

const noteName = "bell.protected"

// Follow may take some seconds, unless there is nothing to do. After a failure or a power cut, the next call tries again.
func (g *Guard) Follow(bell func() config.Bell) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	now := bell()
	if now.Pin == nil || IsNoted(g.Dir, now) {
		return nil
	}
	note := filepath.Join(g.Dir, noteName)
	// The old note must not outlast the old line.
	if err := safefile.WriteBytes(note, 0o640, nil); err != nil {
		return err
	}
	if err := g.Protect(); err != nil {
		return err
	}
	if after := bell(); after.Pin == nil || offLine(after) != offLine(now) {
		return nil // it is not known which was written, and the call for the later change is waiting
	}
	return safefile.WriteBytes(note, 0o640, []byte(offLine(now)))
}

// IsNoted reports whether a [Guard] has made a wired bell safe.
func IsNoted(dir string, bell config.Bell) bool {
	noted, err := os.ReadFile(filepath.Join(dir, noteName))
	return err == nil && string(noted) == offLine(bell)
}
