package sound

import (
	"math"
	"slices"
	"testing"
	"time"

	"headtable/hardware/sound/internal/mixer"
	"headtable/internal/machine/device"
)

func TestEffectsAreShortAndSoftAndFollowTheVolume(t *testing.T) {
	for sound := device.CardSound; sound <= device.WinSound; sound++ {
		quieter := int16(0)
		for volume := -1; volume <= 1; volume++ {
			clip := effects[sound].clip(volume)
			peak := max(slices.Max(clip), -slices.Min(clip))
			if peak <= quieter || peak > math.MaxInt16/3 || clip.Length() > 2*time.Second {
				t.Errorf("sound %d at volume %d peaks at %d and lasts %v", sound, volume, peak, clip.Length())
			}
			if end := clip[len(clip)-2]; clip[0] != 0 || max(end, -end) > peak/100 {
				t.Errorf("sound %d starts or ends with a click", sound)
			}
			quieter = peak
		}
	}
}

func TestEffectHasATrackThatNoSpeechOrSignalUses(t *testing.T) {
	for sound := range effects {
		taken := []mixer.Track{speechTrack}
		for signal := range tunes {
			taken = append(taken, mixer.Track(signal))
		}
		if slices.Contains(taken, effectTrack(sound)) {
			t.Errorf("sound %d would cut another short", sound)
		}
	}
}

func TestEffectGoesToTheResident(t *testing.T) {
	names := []string{device.Resident: "near", device.WholeRoom: "far"}
	outputs := listen(t, names...)
	speaker := newSpeaker(func(audience device.Audience) (route, error) { return route{device: names[audience]}, nil })
	defer speaker.Close()
	speaker.PlayEffect(device.PegSound, 0)
	clip := effects[device.PegSound].clip(0)
	want := clip[slices.IndexFunc(clip, func(sample int16) bool { return sample != 0 })]
	if got, _ := firstSound(t, outputs[device.Resident]); got != want {
		t.Errorf("it starts with %d, want %d", got, want)
	}
}
