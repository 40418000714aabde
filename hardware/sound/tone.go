package sound

import (
	"encoding/binary"
	"math"
	"time"

	"headtable/internal/machine/bells"
	"headtable/internal/machine/device"
)

const (
	sampleRate = 22050
	toneLength = 3 * time.Second
)

// A partial is one of a bell's overtones.
type partial struct {
	// ratio is its pitch as a multiple of the note, and fade the seconds that it takes to die away.
	ratio, loudness, fade float64
}

// partials are those of a small bell. They are kept low, where old ears hear best.
var partials = []partial{{1, 1, 0.55}, {2, 0.5, 0.35}, {2.76, 0.28, 0.2}, {4.07, 0.1, 0.1}}

// at returns its level some seconds after a note is struck.
func (p partial) at(note, seconds float64) float64 {
	const attack = 0.004
	if seconds <= 0 {
		return 0
	}
	wave := math.Sin(2 * math.Pi * note * p.ratio * seconds)
	return p.loudness * wave * math.Exp(-seconds/p.fade) * min(1, seconds/attack)
}

// A tune is notes in hertz, and the seconds between their strokes.
type tune struct {
	notes    []float64
	pace     float64
	audience device.Audience
}

var tunes = map[bells.Signal]tune{
	bells.Plain:  {[]float64{784}, 0, device.WholeRoom},
	bells.Start:  {[]float64{784}, 0, device.WholeRoom},
	bells.End:    {[]float64{784, 784, 784}, 0.6, device.WholeRoom},
	bells.Cheer:  {[]float64{523, 659, 784, 1047}, 0.27, device.WholeRoom},
	bells.TimeUp: {[]float64{784, 659, 523}, 0.45, device.Resident},
}

// samples returns the tune on a bell, as 16-bit samples.
func (t tune) samples() []byte {
	levels := make([]float64, sampleRate*int(toneLength.Seconds()))
	peak := 0.0
	for i := range levels {
		now := float64(i) / sampleRate
		for stroke, note := range t.notes {
			since := now - t.pace*float64(stroke)
			for _, p := range partials {
				levels[i] += p.at(note, since)
			}
		}
		levels[i] *= min(1, (toneLength.Seconds()-now)/0.2)
		peak = max(peak, math.Abs(levels[i]))
	}
	samples := make([]byte, 0, 2*len(levels))
	for _, level := range levels {
		samples = binary.LittleEndian.AppendUint16(samples, uint16(int16(level/peak*0.9*math.MaxInt16)))
	}
	return samples
}
