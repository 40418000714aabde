// Package bell drives the coil of a real bell, which burns if it is left on.
//
// One goroutine owns the pin. However a [Bell] is asked to ring, each pulse is
// short, the coil is on for a small share of the time, and nothing queues.
package bell

import (
	"sync"
	"sync/atomic"
	"time"

	"headtable/hardware/gpio"
	"headtable/internal/machine/bells"
	"headtable/internal/slice"
)

const (
	maxPulse = 500 * time.Millisecond
	minGap   = 150 * time.Millisecond
	// The coil may be on for a burst, and earns that back at one part in duty.
	burst = 2 * time.Second
	duty  = 5
)

// A pattern is the lengths of its pulses.
type pattern []time.Duration

const (
	short = 120 * time.Millisecond
	long  = 450 * time.Millisecond
)

// patterns are those of the configuration's usual style, and styles the others.
var (
	patterns = map[bells.Signal]pattern{
		bells.Plain: {long}, bells.Start: {long}, bells.End: {long, long, long}, bells.Cheer: {short, short, short, short},
	}
	styles = map[string]map[bells.Signal]pattern{
		"short":  {bells.Plain: {short}, bells.Start: {short}, bells.End: {short, short, short}, bells.Cheer: {short, short, short, short, short}},
		"gentle": {bells.Plain: {short}, bells.Start: {short}, bells.End: {long}, bells.Cheer: {short, short}},
	}
)

// A Bell is safe for concurrent use.
type Bell struct {
	pin    gpio.Output
	failed func(error)
	// fault is why the latest ring failed, if it did.
	fault atomic.Pointer[error]

	// ringing holds a token from when a ring is accepted until it is over.
	ringing chan struct{}
	rings   chan pattern
	hush    chan chan error
	close   func()
	closing chan struct{}
	closed  chan struct{}
}

// New takes over a pin that is off. Failed is told, on another goroutine, if the pin cannot be set.
func New(pin gpio.Output, failed func(error)) *Bell {
	b := &Bell{
		pin: pin, failed: failed, ringing: make(chan struct{}, 1), rings: make(chan pattern, 1),
		hush: make(chan chan error), closing: make(chan struct{}), closed: make(chan struct{}),
	}
	b.close = sync.OnceFunc(func() { close(b.closing) })
	go b.run()
	return b
}

// Ring starts a signal in one of the configuration's styles, and returns at once. It is dropped if the bell is
// already ringing, or needs a rest.
func (b *Bell) Ring(style string, signal bells.Signal) {
	chosen := styles[style]
	if chosen == nil {
		chosen = patterns
	}
	if p := chosen[signal]; p != nil {
		b.ring(p)
	}
}

func (b *Bell) ring(p pattern) {
	select {
	case b.ringing <- struct{}{}:
		b.rings <- p
	default:
	}
}

// Wait returns when the bell is not ringing.
func (b *Bell) Wait() {
	select {
	case b.ringing <- struct{}{}:
		<-b.ringing
	case <-b.closed:
	}
}

// Fault returns why the pin could not be set during the latest ring, or nil.
func (b *Bell) Fault() error {
	if fault := b.fault.Load(); fault != nil {
		return *fault
	}
	return nil
}

// Off cuts any ring short, and returns once the pin is off.
func (b *Bell) Off() error {
	answer := make(chan error)
	select {
	case b.hush <- answer:
		return <-answer
	case <-b.closed:
		return nil
	}
}

// Close leaves the pin off for good. Defer it, so that a panic does too.
func (b *Bell) Close() {
	b.close()
	<-b.closed
}

func (b *Bell) run() {
	defer close(b.closed)
	defer b.set(false)
	credit := burst
	counted := time.Now()
	for {
		select {
		case <-b.closing:
			return
		case answer := <-b.hush:
			answer <- b.pin.Set(false)
		case p := <-b.rings:
			credit = min(burst, credit+time.Since(counted)/duty)
			counted = time.Now()
			if cost := p.cost(); cost <= credit {
				credit -= cost
				b.play(p)
			}
			<-b.ringing
		}
	}
}

func (p pattern) cost() time.Duration {
	return slice.Sum(p, func(pulse time.Duration) time.Duration { return max(0, min(pulse, maxPulse)) })
}

func (b *Bell) play(p pattern) {
	b.fault.Store(nil)
	for _, length := range p {
		if !b.pulse(length) || !b.sleep(minGap) {
			return
		}
	}
}

// pulse reports whether it ran its whole length. Whatever happens, it switches the coil off.
func (b *Bell) pulse(length time.Duration) bool {
	whole := false
	if b.set(true) {
		whole = b.sleep(min(length, maxPulse))
	}
	isOff := b.set(false)
	return whole && isOff
}

// sleep reports false if the ring was cut short.
func (b *Bell) sleep(d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case answer := <-b.hush:
		answer <- b.pin.Set(false)
	case <-b.closing:
	}
	return false
}

// set reports whether it worked. Switching off is worth more than one try.
func (b *Bell) set(on bool) bool {
	err := b.pin.Set(on)
	for try := 0; err != nil && !on && try < 3; try++ {
		err = b.pin.Set(false)
	}
	if err != nil {
		b.fault.Store(&err)
		b.failed(err)
	}
	return err == nil
}
