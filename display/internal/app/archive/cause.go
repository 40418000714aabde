package archive

import (
	"errors"

	"headtable/internal/room/store"
)

// Cause says what a fault of the store is, in words for a resident.
func Cause(err error) string {
	switch {
	case errors.Is(err, store.ErrFull):
		return "the kiosk’s storage is full"
	case errors.Is(err, store.ErrReadOnly):
		return "the kiosk’s storage is locked"
	case errors.Is(err, store.ErrNewer):
		return "the saved games are safe, but the kiosk needs an update to read them"
	case errors.Is(err, store.ErrUnreadable), errors.Is(err, store.ErrNotFound), errors.Is(err, store.ErrDamaged):
		return "the saved game is damaged"
	}
	return "the kiosk’s storage has a fault"
}

// NotSaved tells a resident that a change was not saved, and what to do.
func NotSaved(err error) string {
	return "Not saved: " + Cause(err) + ". Tell the staff, then try again."
}

// IsOwnDiskFault reports whether it is the kiosk's storage that is full or locked, rather than a stick.
func IsOwnDiskFault(err error) bool {
	return errors.Is(err, store.ErrFull) || errors.Is(err, store.ErrReadOnly)
}

// NeedsUpdate reports whether the data is in a format that only a newer kiosk reads.
func (a *Archive) NeedsUpdate() bool { return errors.Is(a.fault, store.ErrNewer) }
