package sound

import (
	"log/slog"
	"time"

	"headtable/hardware/sound/internal/alsa"
	"headtable/hardware/sound/internal/mixer"
)

// An output is a route that is open.
type output struct {
	*mixer.Mixer
	// awake is when its lead-in ends, and closesAt when it has been kept for as long as was asked.
	awake, closesAt time.Time
}

func openOutput(r route) (*output, error) {
	speaker, err := alsa.Open(r.device, mixer.Rate)
	if err != nil && r.device == soundServer {
		speaker, err = alsa.Open("default", mixer.Rate) // PipeWire's own plug-in goes by that name
	}
	if err != nil {
		return nil, err
	}
	// A new card starts quiet or muted, and nobody in the room could turn it up.
	if r.mixer != "" {
		if err := alsa.SetFullVolume(r.mixer); err != nil {
			slog.Warn("the speaker may be quiet", "error", err)
		}
	}
	failed := func(err error) { slog.Warn("the speaker has gone", "error", err) }
	return &output{Mixer: mixer.Start(speaker, r.leadIn, failed), awake: time.Now().Add(r.leadIn)}, nil
}

// play starts a clip, and returns when it will have ended.
func (o *output) play(track mixer.Track, clip mixer.Clip) time.Time {
	o.Play(track, clip)
	wait := max(0, time.Until(o.awake))
	end := time.Now().Add(wait + clip.Length())
	o.keepUntil(end.Add(lingering))
	return end
}

// lingering keeps an output open between sentences, and between one press of a button and the next.
const lingering = time.Minute

func (o *output) keepUntil(then time.Time) {
	if then.After(o.closesAt) {
		o.closesAt = then
	}
}
