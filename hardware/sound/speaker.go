// Package sound plays the kiosk's few sounds, which it synthesises.
package sound

import (
	"log/slog"
	"time"

	rl "github.com/gen2brain/raylib-go/raylib"
)

// A Speaker plays through the system's default output, or not at all if there
// is none. Opening that can take seconds and keeping it open costs power, so it
// is opened ahead of need and closed afterwards, on a goroutine of its own.
type Speaker struct {
	requests chan request
	done     chan struct{}
}

type request struct {
	chime bool
	// keep is how long the output should then stay open.
	keep time.Duration
}

// NewSpeaker returns a speaker whose output is not yet open.
func NewSpeaker() *Speaker {
	s := &Speaker{make(chan request, 8), make(chan struct{})}
	go s.serve()
	return s
}

// Warm gets ready for a sound that will come within that time.
func (s *Speaker) Warm(within time.Duration) { s.ask(request{keep: within + chimeLength}) }

// Chime sounds the end of a countdown.
func (s *Speaker) Chime() { s.ask(request{chime: true, keep: 2 * chimeLength}) }

func (s *Speaker) ask(r request) {
	select {
	case s.requests <- r:
	default: // a stuck device must not hold up the screen
	}
}

// Close stops the speaker. Nothing may be asked of it afterwards.
func (s *Speaker) Close() {
	close(s.requests)
	<-s.done
}

func (s *Speaker) serve() {
	defer close(s.done)
	var (
		out    output
		until  time.Time
		expiry <-chan time.Time
	)
	defer out.close()
	for {
		select {
		case r, open := <-s.requests:
			if !open {
				return
			}
			if out.open() && r.chime {
				rl.PlaySound(out.chime)
			}
			if end := time.Now().Add(r.keep); end.After(until) {
				until, expiry = end, time.After(r.keep)
			}
		case <-expiry:
			out.close()
		}
	}
}

type output struct {
	ready bool
	chime rl.Sound
}

func (o *output) open() bool {
	if o.ready {
		return true
	}
	if rl.InitAudioDevice(); !rl.IsAudioDeviceReady() {
		slog.Warn("there is no speaker, so sounds are only shown")
		return false
	}
	samples := chime()
	o.ready, o.chime = true, rl.LoadSoundFromWave(rl.NewWave(uint32(len(samples)/2), sampleRate, 16, 1, samples))
	return true
}

func (o *output) close() {
	if o.ready {
		rl.UnloadSound(o.chime)
		rl.CloseAudioDevice()
		o.ready = false
	}
}
