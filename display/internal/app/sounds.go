package app

import (
	"headtable/display/internal/ui"
	"headtable/internal/machine/device"
)

// Sounds are the soft noises of the table. They are for the resident at the kiosk, and never ring the bell.
type Sounds struct {
	play func(sound device.Sound, volume int)
	look *ui.Look
}

// Play makes a sound at the resident's volume. It does not wait, and does not interrupt the voice.
func (s *Sounds) Play(sound device.Sound) {
	if s.play != nil {
		s.play(sound, s.look.Volume)
	}
}
