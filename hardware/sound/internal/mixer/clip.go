package mixer

import (
	"encoding/binary"
	"time"
)

// Rate is the number of samples in a second of everything that is mixed.
const Rate = 22050

// A Clip is a sound at [Rate].
type Clip []int16

// Length returns how long it takes to play.
func (c Clip) Length() time.Duration { return time.Duration(len(c)) * time.Second / Rate }

// NewClip reads one channel of 16-bit little-endian samples that were taken at any rate.
func NewClip(data []byte, rate int) Clip {
	count := len(data) / 2
	sample := func(i int) float64 {
		i = min(i, count-1)
		return float64(int16(binary.LittleEndian.Uint16(data[2*i:])))
	}
	stride := float64(rate) / Rate
	clip := make(Clip, int(float64(count)/stride))
	for i := range clip {
		// A straight line between samples is good enough for a voice.
		place := float64(i) * stride
		before := int(place)
		share := place - float64(before)
		clip[i] = int16(sample(before)*(1-share) + sample(before+1)*share)
	}
	return clip
}
