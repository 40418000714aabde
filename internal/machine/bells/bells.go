// Package bells names the kiosk's rings, and decides what a press of the bell means.
package bells

import (
	"sync"
	"time"
)

// A Signal is one way of ringing.
type Signal uint8

// The signals.
const (
	// Silent is a press that must not ring: a round cannot start with results missing.
	Silent Signal = iota
	// Plain is the bell with no game running.
	Plain
	Start
	End
	// Cheer is for a Bunco or a Bingo.
	Cheer
	// TimeUp ends a countdown. It is for one table, so only the speaker sounds it.
	TimeUp
)

// Once is how long after a ring further presses count as the same one.
const Once = 5 * time.Second

// A Ringer rings without waiting for the screen or the disk: the screens say in
// advance what the next press will mean. It is safe for concurrent use.
type Ringer struct {
	now     func() time.Time
	outputs []func(Signal)

	mu    sync.Mutex
	armed Signal
	rang  time.Time
}

// NewRinger returns a ringer that sounds the outputs, each of which must return at once.
func NewRinger(now func() time.Time, outputs ...func(Signal)) *Ringer {
	return &Ringer{now: now, outputs: outputs, armed: Plain}
}

// Arm says what the next press means.
func (r *Ringer) Arm(signal Signal) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.armed = signal
}

// Press rings the armed signal and returns it, unless the press repeats the last.
func (r *Ringer) Press() (signal Signal, counts bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.now().Sub(r.rang) < Once {
		return Silent, false
	}
	r.ring(r.armed)
	return r.armed, true
}

// Ring sounds a signal that no press asked for.
func (r *Ringer) Ring(signal Signal) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.ring(signal)
}

func (r *Ringer) ring(signal Signal) {
	if signal == Silent {
		return
	}
	if signal != Cheer && signal != TimeUp {
		r.rang = r.now()
	}
	for _, output := range r.outputs {
		output(signal)
	}
}

// Forget lets the next press count at once, after a ring has been taken back.
func (r *Ringer) Forget() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.rang = time.Time{}
}
