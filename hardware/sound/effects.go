package sound

import (
	"math"
	"math/rand/v2"
	"slices"

	"headtable/hardware/sound/internal/mixer"
	"headtable/internal/machine/device"
)

// An effect is a sound of the table, made of strokes.
type effect []stroke

// A stroke is one brush, knock or note.
type stroke struct {
	// start, attack and fade are in seconds: when it begins, and how long it takes to swell and to die away.
	start, attack, fade float64
	// pitch is in hertz. Rough is the share of it that is noise round that pitch, and not a pure tone.
	pitch, rough, loudness float64
}

// effectPeaks are the loudest sample at each volume, as shares of the most that there can be. They are well under the voice's.
var effectPeaks = map[int]float64{-1: 0.08, 0: 0.16, 1: 0.32}

var effects = map[device.Sound]effect{
	device.CardSound:    {brush(0, 0.025, 0.6), knock(0.055, 190, 1)},
	device.ShuffleSound: riffle(),
	device.DiceSound: {
		knock(0, 900, 1), knock(0.04, 1250, 0.7), knock(0.11, 760, 0.9), knock(0.16, 1100, 0.6),
		knock(0.24, 980, 0.55), knock(0.3, 1300, 0.35), knock(0.35, 850, 0.3), knock(0.38, 1050, 0.15),
	},
	device.PegSound: {knock(0, 620, 0.5), knock(0.06, 440, 1)},
	// Pure notes have none of a bell's overtones, so nobody takes them for the room's signal.
	device.WinSound: {note(0, 392), note(0.13, 494), note(0.26, 587), note(0.45, 392), note(0.45, 494), note(0.45, 784)},
}

func brush(start, length, loudness float64) stroke {
	return stroke{start: start, attack: length, fade: length, pitch: 1800, rough: 1, loudness: loudness}
}

func knock(start, pitch, loudness float64) stroke {
	return stroke{start: start, attack: 0.001, fade: 0.012, pitch: pitch, rough: 0.45, loudness: loudness}
}

func note(start, pitch float64) stroke {
	return stroke{start: start, attack: 0.015, fade: 0.2, pitch: pitch, loudness: 1}
}

// riffle is cards that fall ever faster, and then the pack squared on the table.
func riffle() (e effect) {
	const (
		cards   = 26
		seconds = 0.5
	)
	for card := range cards {
		share := float64(card) / cards
		e = append(e, brush(seconds*math.Pow(share, 0.8), 0.004, 0.5+0.5*math.Sin(math.Pi*share)))
	}
	return append(e, brush(seconds, 0.04, 0.5), knock(seconds+0.16, 190, 0.9))
}

// length returns the seconds until it is too faint to hear.
func (s stroke) length() float64 { return s.attack + 7*s.fade }

// addTo mixes the stroke into some levels, which must be long enough.
func (s stroke) addTo(levels []float64, random *rand.Rand) {
	// The noise wanders at about the pitch's own pace, which takes the hiss out of it.
	pace := min(1, 2*s.pitch/mixer.Rate)
	noise := 0.0
	first := int(s.start * mixer.Rate)
	for i := range int(s.length() * mixer.Rate) {
		seconds := float64(i) / mixer.Rate
		noise += pace * (random.NormFloat64()/math.Sqrt(pace) - noise)
		wave := math.Sin(2*math.Pi*s.pitch*seconds) * (1 - s.rough + s.rough*noise)
		swell := min(seconds/s.attack, math.Exp((s.attack-seconds)/s.fade))
		levels[first+i] += s.loudness * swell * wave
	}
}

// clip returns the effect at a volume of -1, 0 or 1.
func (e effect) clip(volume int) mixer.Clip {
	seconds := 0.0
	for _, s := range e {
		seconds = max(seconds, s.start+s.length())
	}
	levels := make([]float64, int(seconds*mixer.Rate)+1)
	random := rand.New(rand.NewPCG(1, 1))
	for _, s := range e {
		s.addTo(levels, random)
	}
	peak := max(slices.Max(levels), -slices.Min(levels))
	gain := effectPeaks[volume] * math.MaxInt16 / peak
	clip := make(mixer.Clip, len(levels))
	for i, level := range levels {
		clip[i] = int16(level * gain)
	}
	return clip
}
