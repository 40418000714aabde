// Package input is one stream of events from touch, mouse, keys and buttons, and the
// filter that makes taps of what unsteady hands do.
package input

import (
	"slices"
	"time"

	"headtable/internal/machine/bells"
)

// An Event is one thing that a person did.
type Event struct {
	Kind Kind
	// At is when, by the monotonic clock.
	At time.Time
	// Contact tells fingers apart. X and Y run from 0 to 1 across and down the picture.
	Contact int
	X, Y    float64
	// OnBoard means that a desktop has placed it on the board, and not on the panel.
	OnBoard bool
	// Key is the character typed, or one of the named keys.
	Key rune
	// Signal is what has just been rung.
	Signal bells.Signal
	// Device has the fault that Text explains, or with no text has been mended.
	Device, Text string
}

// A Kind is a sort of [Event].
type Kind uint8

// The kinds of event.
const (
	Down Kind = iota + 1
	Move
	Up
	KeyPress
	Rang
	Fault
	// Quit asks the kiosk to close, because its window was closed.
	Quit
	// Spoke ends the utterance numbered Contact.
	Spoke
	// Plugged means that a USB stick has arrived.
	Plugged
	// Changed means that a command has changed the room's data, and Restored that it has replaced all of it.
	Changed
	Restored
	// Resized means that the window has a new size and is blank, so the whole picture must be painted again.
	Resized
	// Replugged means that a screen may have come or gone.
	Replugged
)

// Includes reports whether any of the events is of that kind.
func Includes(events []Event, kind Kind) bool {
	return slices.ContainsFunc(events, func(e Event) bool { return e.Kind == kind })
}

// Keys that type no character.
const (
	KeyErase = '\b'
	KeyEnter = '\n'
	KeyBack  = '\x1b'
	// KeyPageBack and KeyPageOn turn a page.
	KeyPageBack = '\x11'
	KeyPageOn   = '\x12'
	// KeyPrevious and KeyNext move the focus ring, and KeySelect taps what has it.
	KeyPrevious = '\x13'
	KeyNext     = '\x14'
	KeySelect   = KeyEnter
	KeyBell     = '\a'
	// KeyTalk switches talking on or off.
	KeyTalk = '\x15'
)

// Unrotate takes a place on a panel to the same place in a picture that is
// shown turned clockwise by 0, 90, 180 or 270 degrees. Both run from 0 to 1.
func Unrotate(x, y float64, degrees int) (float64, float64) {
	switch degrees {
	case 90:
		return y, 1 - x
	case 180:
		return 1 - x, 1 - y
	case 270:
		return 1 - y, x
	}
	return x, y
}
