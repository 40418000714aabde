package app

import (
	"time"

	"headtable/internal/machine/bells"
)

// A BellHolder is whatever gives the bell its meaning.
type BellHolder interface {
	// NextRing returns what a press would mean now.
	NextRing() bells.Signal
	// Rang follows a press, which has already sounded.
	Rang(bells.Signal)
}

// A Bell is the real bell and the speaker's sounds.
type Bell struct {
	ringer *bells.Ringer
	warm   func(within time.Duration)
	holder BellHolder
}

// HandTo names what hears of every press.
func (b *Bell) HandTo(holder BellHolder) { b.holder = holder }

// Press is a press of the bell on the screen or the keyboard.
func (b *Bell) Press() {
	if signal, counts := b.ringer.Press(); counts {
		b.holder.Rang(signal)
	}
}

// Ring sounds a signal that no press asked for.
func (b *Bell) Ring(signal bells.Signal) { b.ringer.Ring(signal) }

// TakeBack lets the next press count at once, after a ring that was a mistake.
func (b *Bell) TakeBack() { b.ringer.Forget() }

// Warm gets the speaker ready for a sound that will come within that time.
func (b *Bell) Warm(within time.Duration) { b.warm(within) }

// Arm tells the ringer what the next press means. Call it after every change.
func (a *App) Arm() {
	_, testingButtons := a.Nav.Top().(Listener)
	switch {
	case testingButtons:
		a.Bell.ringer.Arm(bells.Plain)
	case a.Bell.holder != nil:
		a.Bell.ringer.Arm(a.Bell.holder.NextRing())
	}
}

// Rang follows a press of the real button, which has already sounded.
func (a *App) Rang(signal bells.Signal) { a.Bell.holder.Rang(signal) }
