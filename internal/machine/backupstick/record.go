package backupstick

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"headtable/internal/files/safefile"
	"headtable/internal/room/store"
	"headtable/internal/text/words"
)

// The record stands beside the database, so that no backup carries it to a second kiosk, and noting
// a backup is not itself a change. There are two copies, so that one damaged file does not end the backups.
var recordNames = []string{"backups.record", "backups.copy"}

// A backup is overdue once it has been owed for a day. The clock may stop, so starts are counted too.
const (
	longestOwed    = 24 * time.Hour
	mostStartsOwed = 2
)

// A record is what the kiosk knows of its backup stick.
type record struct {
	// Kiosk is the random mark that this kiosk puts on its folders.
	Kiosk  string `json:"kiosk"`
	Volume string `json:"volume"`
	// Last and Fingerprint are of the last good backup.
	Last        Moment `json:"last"`
	Fingerprint string `json:"fingerprint"`
	Debt        *debt  `json:"debt,omitempty"`
}

// A debt is a backup that was owed and could not be made.
type debt struct {
	Since time.Time `json:"since"`
	// Starts counts the starts of the computer since then, and Boot names the latest.
	Starts int    `json:"starts"`
	Boot   string `json:"boot"`
}

// noteDebt reports whether it has changed the record.
func (r *record) noteDebt(now Moment) bool {
	switch {
	case r.Debt == nil:
		r.Debt = &debt{Since: now.Wall, Boot: now.Boot}
	case r.Debt.Boot != now.Boot:
		r.Debt = &debt{Since: r.Debt.Since, Starts: r.Debt.Starts + 1, Boot: now.Boot}
	default:
		return false
	}
	return true
}

func (r record) state(now Moment, fault error) State {
	s := State{Volume: r.Volume, Last: r.Last, Fault: fault}
	if r.Debt != nil {
		s.IsOverdue = r.Debt.Starts >= mostStartsOwed || now.Wall.Sub(r.Debt.Since).Abs() >= longestOwed
	}
	return s
}

// Memory holds the record while the kiosk's own disk cannot. Backups matter most on a
// failing card, and one that is not noted would be made over and over. The zero Memory is ready.
type Memory struct{ unsaved atomic.Pointer[record] }

// note is write for what has happened already, whether or not the disk will take it.
func (k Keeper) note(r record) {
	if k.write(r) != nil {
		k.Memory.unsaved.Store(&r)
	}
}

func (k Keeper) read() record {
	if r := k.Memory.unsaved.Load(); r != nil {
		return *r
	}
	for _, name := range recordNames {
		sealed, _ := os.ReadFile(filepath.Join(k.Room.Store.Dir(), name)) // one that cannot be read is not sound
		text, isSound := safefile.Unseal(sealed)
		var r record
		if isSound && json.Unmarshal(text, &r) == nil {
			return r
		}
	}
	return record{}
}

func (k Keeper) write(r record) error {
	text, err := json.Marshal(r)
	if err != nil {
		return err
	}
	for _, name := range recordNames {
		if err := safefile.WriteBytes(filepath.Join(k.Room.Store.Dir(), name), 0o640, safefile.Seal(text)); err != nil {
			return fmt.Errorf("%w: %w", errNotNoted, err)
		}
	}
	k.Memory.unsaved.Store(nil)
	return nil
}

var errNotNoted = words.Plainly("the kiosk’s own storage is full or locked; look under Status", store.ErrReadOnly)
