// Package mixer plays several sounds at once through a device that takes only
// one, as a Pi's HDMI does.
package mixer

import (
	"fmt"
	"math"
	"sync"
	"time"
)

// A Device plays samples at [Rate]. Write waits until it has room for them.
type Device interface {
	Write(samples []int16) error
	Close()
}

// A Track plays one clip at a time.
type Track int

const (
	// period is how many samples are mixed at a time: 20 ms of them.
	period = Rate / 50
	// rest keeps a device that never waits, such as ALSA's null, from taking a whole core.
	rest = time.Millisecond
)

// A Mixer feeds a device until it is closed or the device fails. Between sounds
// it sends silence, because a monitor that hears nothing dozes and misses the
// start of the next. It is safe for concurrent use.
type Mixer struct {
	stop, stopped chan struct{}

	mu   sync.Mutex
	gain float64
	// playing holds what is left of each track's clip.
	playing map[Track]Clip
}

// Start takes over a device, and holds every clip back until it has had that much silence.
// If the device fails, the mixer closes it, calls failed and stops.
func Start(device Device, leadIn time.Duration, failed func(error)) *Mixer {
	m := &Mixer{stop: make(chan struct{}), stopped: make(chan struct{}), gain: 1, playing: map[Track]Clip{}}
	go func() {
		defer close(m.stopped)
		err := m.feed(device, leadIn)
		device.Close()
		if err != nil {
			failed(err)
		}
	}()
	return m
}

// Play starts a clip in place of whatever is on the track. A nil clip silences it.
func (m *Mixer) Play(track Track, clip Clip) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.playing[track] = clip
}

// SetGain scales everything, from 0 to 1.
func (m *Mixer) SetGain(gain float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.gain = gain
}

// Stopped reports whether the device has been closed.
func (m *Mixer) Stopped() bool {
	select {
	case <-m.stopped:
		return true
	default:
		return false
	}
}

// Close closes the device. It is called once.
func (m *Mixer) Close() {
	close(m.stop)
	<-m.stopped
}

func (m *Mixer) feed(device Device, leadIn time.Duration) (err error) {
	// A panic here would end the program, perhaps with the bell on.
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("mixing: %v", p)
		}
	}()
	samples := make(Clip, period)
	for {
		select {
		case <-m.stop:
			return nil
		case <-time.After(rest):
		}
		if leadIn > 0 {
			leadIn -= samples.Length()
		} else {
			m.mix(samples)
		}
		if err := device.Write(samples); err != nil {
			return err
		}
	}
}

// mix fills samples with the next period of every track.
func (m *Mixer) mix(samples []int16) {
	m.mu.Lock()
	defer m.mu.Unlock()
	var sums [period]float64
	for track, clip := range m.playing {
		length := min(period, len(clip))
		for i, sample := range clip[:length] {
			sums[i] += float64(sample)
		}
		m.playing[track] = clip[length:]
	}
	for i, sum := range sums {
		samples[i] = int16(min(max(sum*m.gain, math.MinInt16), math.MaxInt16))
	}
}
