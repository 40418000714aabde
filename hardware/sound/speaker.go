// Package sound plays the kiosk's few sounds, which it synthesizes, and its speech.
package sound

import (
	"context"
	"sync/atomic"
	"time"

	"headtable/hardware/sound/internal/mixer"
	"headtable/internal/machine/bells"
	"headtable/internal/machine/device"
)

// A Speaker plays each sound where its audience is, or not at all if there is nothing
// to play through. Opening an output can take seconds and keeping it open costs power,
// so each is opened ahead of need and closed afterwards, on a goroutine of its own.
type Speaker struct {
	requests chan func(*player)
	// stop says whether to let a sound die away first.
	stop chan bool
	done chan struct{}

	volume  atomic.Int32
	onPanic atomic.Pointer[func()]
}

// NewSpeaker returns a speaker with no output open yet. DataDir is where the kiosk notes which screen is which.
func NewSpeaker(dataDir string) *Speaker {
	return newSpeaker(func(audience device.Audience) (route, error) { return findRoute(dataDir, audience) })
}

func newSpeaker(find func(device.Audience) (route, error)) *Speaker {
	s := &Speaker{requests: make(chan func(*player), 8), stop: make(chan bool), done: make(chan struct{})}
	s.SetVolume(100)
	s.OnPanic(func() {})
	go s.serve(&player{find: find, volume: s.volume.Load, outputs: map[string]*output{}, tones: map[bells.Signal]mixer.Clip{}})
	return s
}

// SetVolume sets a percentage for what is played from now on.
func (s *Speaker) SetVolume(percent int) { s.volume.Store(int32(percent)) }

// OnPanic names what must be done before a panic in the speaker ends the program.
func (s *Speaker) OnPanic(do func()) { s.onPanic.Store(&do) }

// Warm gets ready for a sound that will come within that time. It returns at once.
func (s *Speaker) Warm(within time.Duration) { s.offer(func(p *player) { p.warm(within) }) }

// Play starts a signal, and returns at once.
func (s *Speaker) Play(signal bells.Signal) { s.offer(func(p *player) { p.ring(signal) }) }

// PlayEffect starts a sound of the table for the resident, at a volume of -1, 0 or 1, and returns at once.
func (s *Speaker) PlayEffect(sound device.Sound, volume int) {
	s.offer(func(p *player) { p.playEffect(sound, volume) })
}

func (s *Speaker) offer(request func(*player)) {
	select {
	case s.requests <- request:
	default: // a stuck device must not hold up the screen or the bell
	}
}

// Speak plays one channel of 16-bit samples, and returns when they or the context end.
func (s *Speaker) Speak(ctx context.Context, audience device.Audience, samples []byte, rate int) {
	clip := mixer.NewClip(samples, rate)
	ends := make(chan time.Time, 1)
	start := func(p *player) {
		defer close(ends)
		if ctx.Err() == nil {
			ends <- p.speak(audience, clip)
		}
	}
	select {
	case s.requests <- start:
	case <-ctx.Done():
		return
	}
	var end time.Time
	select {
	case end = <-ends:
	case <-s.done:
	}
	select {
	case <-time.After(time.Until(end)):
	case <-ctx.Done():
		select {
		case s.requests <- (*player).hush:
		case <-s.done:
		}
	}
}

// Close stops the speaker.
func (s *Speaker) Close() {
	s.stop <- false
	<-s.done
}

// Finish is Close, once what has been asked for has been heard.
func (s *Speaker) Finish() {
	s.stop <- true
	<-s.done
}

func (s *Speaker) serve(p *player) {
	defer close(s.done)
	defer func() {
		if fault := recover(); fault != nil {
			(*s.onPanic.Load())()
			panic(fault)
		}
	}()
	for {
		select {
		case request := <-s.requests:
			request(p)
		case <-p.nextClosing():
			p.closeIdle()
		case finish := <-s.stop:
			if finish {
				s.playOut(p)
			}
			p.closeIf(func(*output) bool { return true })
			return
		}
	}
}

func (s *Speaker) playOut(p *player) {
	for len(s.requests) > 0 {
		request := <-s.requests
		request(p)
	}
	time.Sleep(time.Until(p.quiet))
}
