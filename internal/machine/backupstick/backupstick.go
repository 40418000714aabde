// Package backupstick keeps a room's backups on the one USB stick that staff have chosen, and finds them again for a new kiosk.
//
// A stick is the backup stick only if it has the right volume number and holds a folder with this kiosk's random mark.
// The first spares other sticks from being opened at all, and the second tells apart two sticks from one factory.
package backupstick

import (
	"crypto/rand"
	"errors"
	"slices"
	"sync"
	"time"

	"headtable/internal/machine/device"
	"headtable/internal/room"
	"headtable/internal/slice"
)

// ErrAbsent means that the backup stick is not plugged in.
var ErrAbsent = errors.New("the backup stick is not plugged in")

// A Keeper works on the disk and the stick, so use it off the loop.
type Keeper struct {
	Room   room.Keeper
	Sticks device.Sticks
	Now    Moment
	// Memory should last from one piece of work to the next.
	Memory *Memory
}

// A Moment is what the kiosk knows of the time.
type Moment struct {
	Wall   time.Time `json:"wall"`
	IsSure bool      `json:"sure"`
	// Boot names the start of the computer.
	Boot string `json:"boot"`
}

// isSameDay believes a clock that nobody has set only until the kiosk is switched off.
func (m Moment) isSameDay(other Moment) bool {
	isComparable := m.IsSure && other.IsSure || m.Boot == other.Boot
	return isComparable && m.Wall.Format(time.DateOnly) == other.Wall.Format(time.DateOnly)
}

// A State is how the backups stand.
type State struct {
	// Volume is the backup stick's, or "" if there is none.
	Volume string
	// Last is when the last good backup was made, or zero.
	Last Moment
	// IsOverdue means that a change has waited too long for its backup.
	IsOverdue bool
	// Fault is why the backup that is owed could not be made.
	Fault error
}

// IsOn reports whether there is a backup stick.
func (s State) IsOn() bool { return s.Volume != "" }

// turn lets one piece of work at a time have the record and the stick, even if the screens start afresh meanwhile.
var turn sync.Mutex

// State returns what was last noted, and touches no stick.
func (k Keeper) State() State { return k.read().state(k.Now, nil) }

// Choose makes a stick the backup stick, in place of any other, once it has taken a good backup.
func (k Keeper) Choose(stick device.Stick) (State, error) {
	turn.Lock()
	defer turn.Unlock()
	r := record{Kiosk: k.read().Kiosk, Volume: stick.Volume}
	if r.Kiosk == "" {
		r.Kiosk = rand.Text()
	}
	now, err := k.contents()
	if err == nil {
		err = k.backUp(stick, r, now)
	}
	if err == nil && k.Memory.unsaved.Load() != nil {
		err = errNotNoted // the choice would be lost at switching off
	}
	return k.State(), err
}

// Stop leaves the kiosk with no backup stick. The backups on it stay.
func (k Keeper) Stop() (State, error) {
	turn.Lock()
	defer turn.Unlock()
	err := k.write(record{Kiosk: k.read().Kiosk})
	return k.State(), err
}

// CatchUp makes a backup if one is owed. If none is, it writes nothing and opens no stick.
func (k Keeper) CatchUp() State { return k.run(false) }

// BackUpNow makes one even if none is owed.
func (k Keeper) BackUpNow() State { return k.run(true) }

func (k Keeper) run(evenIfUnchanged bool) State {
	turn.Lock()
	defer turn.Unlock()
	r := k.read()
	if r.Volume == "" {
		return State{}
	}
	now, err := k.contents()
	isChanged := err != nil || now.fingerprint != r.Fingerprint
	if !isChanged && !evenIfUnchanged {
		return State{Volume: r.Volume, Last: r.Last}
	}
	if err == nil {
		err = k.findAndBackUp(r, now)
	}
	if err == nil {
		return k.State()
	}
	if isChanged && r.noteDebt(k.Now) {
		k.note(r)
	}
	return r.state(k.Now, err)
}

func (k Keeper) findAndBackUp(r record, now contents) error {
	sticks, err := k.Sticks()
	if err != nil {
		return errors.Join(ErrAbsent, err)
	}
	fault := ErrAbsent
	for _, stick := range slice.Filter(sticks, func(s device.Stick) bool { return s.Volume == r.Volume }) {
		var isMarked bool
		err := stick.Use(func(dir string) error {
			folders, err := foldersIn(dir)
			isMarked = slices.ContainsFunc(folders, func(f folder) bool { return f.owner.Kiosk == r.Kiosk })
			return err
		})
		if err != nil {
			fault = err
		} else if isMarked {
			return k.backUp(stick, r, now)
		}
	}
	return fault
}
