// Package sound plays the kiosk's few sounds, which it synthesises.
package sound

import (
	"log/slog"
	"time"

	rl "github.com/gen2brain/raylib-go/raylib"

	"headtable/internal/peal"
)

// A Speaker plays through the system's default output, or not at all if there
// is none. Opening that can take seconds and keeping it open costs power, so it
// is opened ahead of need and closed afterwards, on a goroutine of its own.
type Speaker struct {
	requests chan request
	// stop says whether to let a sound die away first.
	stop chan bool
	done chan struct{}
}

type request struct {
	signal peal.Signal
	// keep is how long the output should then stay open.
	keep time.Duration
}

// NewSpeaker returns a speaker whose output is not yet open.
func NewSpeaker() *Speaker {
	s := &Speaker{make(chan request, 8), make(chan bool), make(chan struct{})}
	go s.serve()
	return s
}

// Warm gets ready for a sound that will come within that time. It returns at once.
func (s *Speaker) Warm(within time.Duration) { s.ask(request{keep: within + toneLength}) }

// Play starts a signal, and returns at once.
func (s *Speaker) Play(signal peal.Signal) { s.ask(request{signal, 2 * toneLength}) }

func (s *Speaker) ask(r request) {
	select {
	case s.requests <- r:
	default: // a stuck device must not hold up the screen or the bell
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
		case r := <-s.requests:
			out.play(r.signal)
			if end := time.Now().Add(r.keep); end.After(until) {
				until, expiry = end, time.After(r.keep)
			}
		case <-expiry:
			out.close()
		case finish := <-s.stop:
			for finish && len(s.requests) > 0 {
				out.play((<-s.requests).signal)
			}
			if finish {
				time.Sleep(time.Until(out.quiet))
			}
			return
		}
	}
}

type output struct {
	// sounds is nil while the output is closed.
	sounds map[peal.Signal]rl.Sound
	quiet  time.Time
}

// play opens the output if need be, and starts the signal unless it is silent.
func (o *output) play(signal peal.Signal) {
	if o.sounds == nil {
		rl.SetTraceLogLevel(rl.LogError) // raylib would chatter on standard output
		if rl.InitAudioDevice(); !rl.IsAudioDeviceReady() {
			slog.Warn("there is no speaker, so sounds are only shown")
			return
		}
		o.sounds = map[peal.Signal]rl.Sound{}
		o.load(signal)
		defer o.loadAll() // so that the next is instant
	}
	if sound, known := o.sounds[signal]; known {
		rl.PlaySound(sound)
		o.quiet = time.Now().Add(toneLength)
	}
}

func (o *output) load(signal peal.Signal) {
	_, loaded := o.sounds[signal]
	if tune, known := tunes[signal]; known && !loaded {
		samples := tune.samples()
		o.sounds[signal] = rl.LoadSoundFromWave(rl.NewWave(uint32(len(samples)/2), sampleRate, 16, 1, samples))
	}
}

func (o *output) loadAll() {
	for signal := range tunes {
		o.load(signal)
	}
}

func (o *output) close() {
	if o.sounds == nil {
		return
	}
	for _, sound := range o.sounds {
		rl.UnloadSound(sound)
	}
	rl.CloseAudioDevice()
	o.sounds = nil
}
