package sound

import (
	"encoding/binary"
	"math"
	"time"
)

const (
	sampleRate  = 22050
	chimeLength = 3 * time.Second
)

// partials are a small bell's overtones: each a multiple of its note, a
// loudness and the seconds it takes to fade. They are kept low, where old ears
// hear best.
var partials = [][3]float64{{1, 1, 0.55}, {2, 0.5, 0.35}, {2.76, 0.28, 0.2}, {4.07, 0.1, 0.1}}

// chime returns three falling strokes of a bell, as 16-bit samples.
func chime() []byte {
	samples := make([]byte, 0, 2*sampleRate*int(chimeLength.Seconds()))
	for i := range cap(samples) / 2 {
		now, level := float64(i)/sampleRate, 0.0
		for stroke, note := range []float64{784, 659, 523} {
			since := now - 0.45*float64(stroke)
			for _, p := range partials {
				if since > 0 {
					level += p[1] * math.Sin(2*math.Pi*note*p[0]*since) * math.Exp(-since/p[2]) * min(1, since/0.004)
				}
			}
		}
		fade := min(1, (chimeLength.Seconds()-now)/0.2)
		samples = binary.LittleEndian.AppendUint16(samples, uint16(int16(level*fade*0.38*math.MaxInt16)))
	}
	return samples
}
