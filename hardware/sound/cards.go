package sound

import (
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"headtable/internal/machine/device"
	"headtable/internal/machine/monitors"
)

const cardsFolder = "/proc/asound"

// A card is a sound card that may have a speaker on it.
type card struct {
	number int
	name   string
	leads  place
}

// A place is where a card's sound comes out.
type place int

const (
	// jack is a socket or a tablet's own speakers. Nothing tells whether a socket is empty.
	jack place = iota
	usbSpeaker
	panel
	television
)

// preferences lists the places for each audience, from the best. The television is a resident's last resort, since all would hear.
var preferences = map[device.Audience][]place{
	device.Resident:  {usbSpeaker, panel, jack, television},
	device.WholeRoom: {usbSpeaker, television, panel, jack},
}

func bestCard(cards []card, audience device.Audience) (best card, isThere bool) {
	if len(cards) == 0 {
		return card{}, false
	}
	order := preferences[audience]
	return slices.MinFunc(cards, func(a, b card) int { return slices.Index(order, a.leads) - slices.Index(order, b.leads) }), true
}

var cardLine = regexp.MustCompile(`(?m)^ *(\d+) \[.*\]: (\S+) - (.*)$`)

// listCards reads a folder like [cardsFolder]. It leaves out cards that cannot play, and HDMI sockets with no speaker on them.
func listCards(folder fs.FS, screens monitors.Arrangement) (cards []card) {
	list, _ := fs.ReadFile(folder, "cards") // with no list there are none
	for _, match := range cardLine.FindAllStringSubmatch(string(list), -1) {
		number, _ := strconv.Atoi(match[1]) // it is all digits
		c := card{number: number, name: match[3]}
		outputs, _ := fs.Glob(folder, "card"+match[1]+"/pcm*p")
		plays := len(outputs) > 0
		switch driver := match[2]; {
		case driver == "USB-Audio":
			c.leads = usbSpeaker
		case driver != "vc4-hdmi":
			c.leads = jack
		case c.feeds(screens.Panel):
			c.leads = panel
		case c.feeds(screens.Television):
			c.leads = television
		default:
			plays = false
		}
		if plays {
			cards = append(cards, c)
		}
	}
	return cards
}

// feeds reports whether a Pi's HDMI card leads to speakers in that screen. The card "vc4-hdmi-1" is the second socket.
func (c card) feeds(screen monitors.Monitor) bool {
	socket := "HDMI-A-1"
	if strings.HasSuffix(c.name, "-1") {
		socket = "HDMI-A-2"
	}
	return screen.Name == socket && screen.TakesSound
}
