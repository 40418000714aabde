package alsa

/*
#include <stdlib.h>
#include <alsa/asoundlib.h>
*/
import "C"

import (
	"slices"
	"strings"
	"unsafe"
)

// A control is one of a card's faders or switches.
type control = *C.snd_mixer_elem_t

// speakerControls are the usual names of what stands between a program and the speaker.
// Most others feed a microphone to it, which would howl.
var speakerControls = []string{"Master", "PCM", "Speaker", "Headphone", "Headset", "Front", "Line Out", "HDMI"}

// SetFullVolume unmutes a card, such as "hw:1", and sets it to 0 dB: as loud as it goes with no distortion.
func SetFullVolume(card string) error {
	var mixer *C.snd_mixer_t
	if status := C.snd_mixer_open(&mixer, 0); status < 0 {
		return alsaError("opening the volume controls", status)
	}
	defer C.snd_mixer_close(mixer)
	if status := load(mixer, card); status < 0 {
		return alsaError("reading the volume controls", status)
	}
	controls := playbackControls(mixer)
	for _, c := range controls {
		name := C.GoString(C.snd_mixer_selem_get_name(c))
		// A USB speaker names its one control as it pleases.
		isTheOnlyOne := len(controls) == 1 && !strings.Contains(name, "Mic")
		if !isTheOnlyOne && !slices.Contains(speakerControls, name) {
			continue
		}
		if status := turnUp(c); status < 0 {
			return alsaError("turning up "+name, status)
		}
	}
	return nil
}

func load(mixer *C.snd_mixer_t, card string) (status C.int) {
	name := C.CString(card)
	defer C.free(unsafe.Pointer(name))
	status = C.snd_mixer_attach(mixer, name)
	if status >= 0 {
		status = C.snd_mixer_selem_register(mixer, nil, nil)
	}
	if status >= 0 {
		status = C.snd_mixer_load(mixer)
	}
	return status
}

func playbackControls(mixer *C.snd_mixer_t) (controls []control) {
	for c := C.snd_mixer_first_elem(mixer); c != nil; c = C.snd_mixer_elem_next(c) {
		if hasFader(c) || hasSwitch(c) {
			controls = append(controls, c)
		}
	}
	return controls
}

func hasFader(c control) bool  { return C.snd_mixer_selem_has_playback_volume(c) != 0 }
func hasSwitch(c control) bool { return C.snd_mixer_selem_has_playback_switch(c) != 0 }

func turnUp(c control) (status C.int) {
	if hasSwitch(c) {
		status = C.snd_mixer_selem_set_playback_switch_all(c, 1)
	}
	if status < 0 || !hasFader(c) {
		return status
	}
	// Some cheap speakers give no decibels, or count them up from their quietest.
	var least, most C.long
	if C.snd_mixer_selem_get_playback_dB_range(c, &least, &most) == 0 && least < 0 {
		const roundDown = -1
		return C.snd_mixer_selem_set_playback_dB_all(c, 0, roundDown)
	}
	C.snd_mixer_selem_get_playback_volume_range(c, &least, &most)
	return C.snd_mixer_selem_set_playback_volume_all(c, most)
}
