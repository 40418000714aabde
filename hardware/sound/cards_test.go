package sound

import (
	"fmt"
	"testing"
	"testing/fstest"

	"headtable/internal/machine/device"
	"headtable/internal/machine/monitors"
	"headtable/internal/testing/must"
)

func TestEachAudienceGetsItsBestSpeaker(t *testing.T) {
	const (
		jack   = " 0 [Headphones     ]: bcm2835_headpho - bcm2835 Headphones\n"
		hdmi   = " 1 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0\n 2 [vc4hdmi1       ]: vc4-hdmi - vc4-hdmi-1\n"
		webcam = " 3 [Camera         ]: USB-Audio - Camera\n"
		usb    = " 4 [Device         ]: USB-Audio - USB Speaker\n"
	)
	var (
		tv     = monitors.Monitor{Name: "HDMI-A-1", TakesSound: true}
		loud   = monitors.Monitor{Name: "HDMI-A-2", TakesSound: true}
		silent = monitors.Monitor{Name: "HDMI-A-2"}
	)
	for name, test := range map[string]struct {
		cards          string
		panel, tv      monitors.Monitor
		resident, room string
	}{
		"no speaker":                      {cards: hdmi, panel: silent},
		"a television that has gone":      {cards: jack + hdmi + webcam, panel: silent, resident: "hw:0", room: "hw:0"},
		"speakers in the panel":           {cards: jack + hdmi, panel: loud, resident: "hw:2", room: "hw:2"},
		"and a television":                {cards: jack + hdmi, panel: loud, tv: tv, resident: "hw:2", room: "hw:1"},
		"a jack and a television":         {cards: jack + hdmi, panel: silent, tv: tv, resident: "hw:0", room: "hw:1"},
		"nothing but the television":      {cards: hdmi, panel: silent, tv: tv, resident: "hw:1", room: "hw:1"},
		"a speaker bought for the kiosk":  {cards: jack + hdmi + webcam + usb, panel: loud, tv: tv, resident: "hw:4", room: "hw:4"},
		"the screens the other way round": {cards: hdmi, panel: tv, tv: loud, resident: "hw:1", room: "hw:2"},
	} {
		folder := fstest.MapFS{"cards": {Data: []byte(test.cards)}, "card0/pcm0p": {}, "card1/pcm0p": {}, "card2/pcm0p": {}, "card3/pcm0c": {}, "card4/pcm0p": {}}
		cards := listCards(folder, monitors.Arrangement{Panel: test.panel, Television: test.tv})
		for audience, want := range map[device.Audience]string{device.Resident: test.resident, device.WholeRoom: test.room} {
			got := ""
			if best, isThere := bestCard(cards, audience); isThere {
				got = best.route().mixer
			}
			must.Equal(t, fmt.Sprint(name, " for audience ", audience), got, want)
		}
	}
}

func TestOnlyHDMIIsLedInWithSilence(t *testing.T) {
	for leads, want := range map[place]bool{jack: false, usbSpeaker: false, panel: true, television: true} {
		must.Equal(t, fmt.Sprint("a lead-in at place ", leads), (card{leads: leads}).route().leadIn > 0, want)
	}
}
