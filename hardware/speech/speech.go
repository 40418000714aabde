// Package speech speaks through flite, or else espeak-ng, with no network.
package speech

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"headtable/internal/machine/device"
)

const (
	// patience is how long making one sentence may take, and maxText how much of one utterance is said.
	patience = 20 * time.Second
	maxText  = 2000
)

// A Speaker plays samples, and returns when they or the context end.
type Speaker interface {
	Speak(ctx context.Context, audience device.Audience, samples []byte, rate int)
}

// A Voice says one thing at a time. It is safe for concurrent use.
type Voice struct {
	speaker Speaker
	find    func() (string, error)
	spoke   func(number int)

	volume atomic.Int64

	mu     sync.Mutex
	cancel context.CancelFunc
	// turn is held by whatever has the speaker, so that one utterance's end cannot cut the next short.
	turn sync.Mutex
}

// New returns a voice. Find says whether there is a speaker, and spoke hears of each utterance that reaches its end.
func New(speaker Speaker, find func() (string, error), spoke func(number int)) *Voice {
	return &Voice{speaker: speaker, find: find, spoke: spoke, cancel: func() {}}
}

// Installed returns an error if neither program is there.
func Installed() error {
	_, err := findEngine()
	return err
}

// Check implements [device.Voice].
func (v *Voice) Check() error {
	if _, err := v.find(); err != nil {
		return err
	}
	return Installed()
}

// SetVolume implements [device.Voice].
func (v *Voice) SetVolume(volume int) { v.volume.Store(int64(volume)) }

// Say implements [device.Voice]. Each sentence is made while the one before it is heard.
func (v *Voice) Say(text string, audience device.Audience, pace, number int) {
	ctx := v.interrupt()
	made := make(chan sound)
	failure := make(chan error, 1)
	go func() {
		defer close(made)
		failure <- v.prepare(ctx, text, pace, made)
	}()
	go func() {
		v.turn.Lock()
		defer v.turn.Unlock()
		for s := range made {
			v.speaker.Speak(ctx, audience, s.samples, s.rate)
		}
		switch err := <-failure; {
		case ctx.Err() != nil:
		case err != nil:
			slog.Error("speaking", "error", err) // going on would race through the pages in silence
		default:
			v.spoke(number)
		}
	}()
}

func (v *Voice) prepare(ctx context.Context, text string, pace int, made chan<- sound) error {
	e, err := findEngine()
	if err != nil {
		return err
	}
	for _, sentence := range sentences(text) {
		s, err := e.say(ctx, sentence, pace)
		if err != nil {
			return err
		}
		s.level(int(v.volume.Load()))
		made <- s
	}
	return nil
}

// Hush implements [device.Voice].
func (v *Voice) Hush() { v.interrupt() }

func (v *Voice) interrupt() (next context.Context) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.cancel()
	next, v.cancel = context.WithCancel(context.Background())
	return next
}
