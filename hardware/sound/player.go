package sound

import (
	"log/slog"
	"time"

	"headtable/hardware/sound/internal/mixer"
	"headtable/internal/machine/bells"
	"headtable/internal/machine/device"
)

// speechTrack is apart from the tones' tracks, which have their signals' numbers.
const speechTrack mixer.Track = -1

// effectTrack returns a track for that sound alone, so that it cuts nothing else short.
func effectTrack(sound device.Sound) mixer.Track { return speechTrack - 1 - mixer.Track(sound) }

// A player holds the open outputs. It is used from one goroutine.
type player struct {
	find func(device.Audience) (route, error)
	// volume returns a percentage.
	volume func() int32
	// outputs are by their devices. Two audiences may share one, since a Pi's HDMI cannot be opened twice.
	outputs map[string]*output
	// tones are kept while any output is open.
	tones map[bells.Signal]mixer.Clip
	// quiet is when the latest tone will have died away.
	quiet time.Time
	// hasWarned keeps a game's every card from adding a line to the log.
	hasWarned bool
}

// open returns nil if there is nothing for that audience to hear through.
func (p *player) open(audience device.Audience) *output {
	// A speaker that was pulled out may be back by now.
	p.closeIf((*output).Stopped)
	r, err := p.find(audience)
	o := p.outputs[r.device]
	if err == nil && o == nil {
		o, err = openOutput(r)
	}
	if err != nil {
		if !p.hasWarned {
			slog.Warn("there is no speaker, so sounds are only shown", "error", err)
		}
		p.hasWarned = true
		return nil
	}
	p.hasWarned = false
	p.outputs[r.device] = o
	// Squared, so that each step sounds like the same change.
	level := float64(p.volume()) / 100
	o.SetGain(level * level)
	return o
}

// warm opens the outputs and makes the tones, so that the next is instant.
func (p *player) warm(within time.Duration) {
	for _, audience := range []device.Audience{device.WholeRoom, device.Resident} {
		o := p.open(audience)
		if o == nil {
			return
		}
		o.keepUntil(time.Now().Add(within + toneLength))
	}
	for signal := range tunes {
		p.tone(signal)
	}
}

func (p *player) ring(signal bells.Signal) {
	tune, isKnown := tunes[signal]
	if !isKnown {
		return
	}
	if o := p.open(tune.audience); o != nil {
		p.quiet = o.play(mixer.Track(signal), p.tone(signal))
	}
}

func (p *player) playEffect(sound device.Sound, volume int) {
	o := p.open(device.Resident)
	if o == nil {
		return
	}
	// A click that had to wait for the speaker to wake would belong to nothing on the screen.
	if time.Now().Before(o.awake) && sound != device.WinSound {
		o.keepUntil(o.awake.Add(lingering))
		return
	}
	o.play(effectTrack(sound), effects[sound].clip(volume))
}

func (p *player) tone(signal bells.Signal) mixer.Clip {
	if p.tones[signal] == nil {
		p.tones[signal] = mixer.NewClip(tunes[signal].samples(), sampleRate)
	}
	return p.tones[signal]
}

// speak returns when the clip will have ended. With no speaker that takes as long, or reading would race through the pages.
func (p *player) speak(audience device.Audience, clip mixer.Clip) time.Time {
	p.hush()
	o := p.open(audience)
	if o == nil {
		return time.Now().Add(clip.Length())
	}
	return o.play(speechTrack, clip)
}

func (p *player) hush() {
	for _, o := range p.outputs {
		o.Play(speechTrack, nil)
	}
}

// nextClosing returns a channel that delivers when an output is due to close, or nil if none is open.
func (p *player) nextClosing() <-chan time.Time {
	var first time.Time
	for _, o := range p.outputs {
		if first.IsZero() || o.closesAt.Before(first) {
			first = o.closesAt
		}
	}
	if first.IsZero() {
		return nil
	}
	return time.After(time.Until(first))
}

func (p *player) closeIdle() {
	p.closeIf(func(o *output) bool { return !time.Now().Before(o.closesAt) })
	if len(p.outputs) == 0 {
		clear(p.tones)
	}
}

func (p *player) closeIf(isDone func(*output) bool) {
	for name, o := range p.outputs {
		if isDone(o) {
			o.Close()
			delete(p.outputs, name)
		}
	}
}
