package sound

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"headtable/internal/machine/device"
	"headtable/internal/machine/monitors"
)

// errNoSpeaker means that there is nothing to play through.
var errNoSpeaker = errors.New("no speaker is connected")

// hdmiWaking is how much of its first sound a screen may drop, while it locks on to the signal.
const hdmiWaking = time.Second

// A route is a way to a speaker.
type route struct {
	// name is for people, and device for ALSA.
	name, device string
	// mixer names the card's controls, unless those are somebody else's to set.
	mixer string
	// leadIn is the silence that must come before the first sound.
	leadIn time.Duration
}

// Find returns the name of what an audience hears through. DataDir is where the kiosk notes which screen is which.
func Find(dataDir string, audience device.Audience) (string, error) {
	r, err := findRoute(dataDir, audience)
	return r.name, err
}

// findRoute looks afresh, since speakers and screens come and go.
func findRoute(dataDir string, audience device.Audience) (route, error) {
	if r, isThere := presetRoute(); isThere {
		return r, nil
	}
	// Whoever sets this has given ALSA all the outputs that it may use.
	if os.Getenv("ALSA_CONFIG_PATH") != "" {
		return route{}, errNoSpeaker
	}
	best, isThere := bestCard(listCards(os.DirFS(cardsFolder), monitors.Current(dataDir)), audience)
	if !isThere {
		return route{}, errNoSpeaker
	}
	return best.route(), nil
}

func (c card) route() route {
	r := route{name: c.name, device: fmt.Sprintf("sysdefault:CARD=%d", c.number), mixer: fmt.Sprintf("hw:%d", c.number)}
	switch c.leads {
	case panel:
		r.name = "the touch screen"
		r.leadIn = hdmiWaking
	case television:
		r.name = "the television"
		r.leadIn = hdmiWaking
	}
	return r
}

// presetRoute returns the output that a desktop or an installer has chosen. It may well be HDMI.
func presetRoute() (r route, isThere bool) {
	r = route{device: "default", leadIn: hdmiWaking}
	settings := outputSettings()
	switch {
	case hasSoundServer():
		r.name = "the desktop’s sound"
		r.device = soundServer
	case settings != "":
		r.name = "the output named in " + settings
	case os.Getenv("ALSA_CARD") != "":
		r.name = "the card named in ALSA_CARD"
	default:
		return route{}, false
	}
	return r, true
}

// outputSettings returns the path of any ALSA settings that name an output.
func outputSettings() string {
	home, _ := os.UserHomeDir() // with none, it has no settings
	paths := []string{filepath.Join(home, ".asoundrc"), "/etc/asound.conf"}
	if only := os.Getenv("ALSA_CONFIG_PATH"); only != "" {
		paths = []string{only}
	}
	for _, path := range paths {
		if text, _ := os.ReadFile(path); strings.Contains(string(text), "pcm") {
			return path
		}
	}
	return ""
}

// soundServer is ALSA's name for a desktop's. That holds the card, and not every desktop makes it the default.
const soundServer = "pulse"

func hasSoundServer() bool {
	path, local := strings.CutPrefix(os.Getenv("PULSE_SERVER"), "unix:")
	if path == "" {
		path = filepath.Join(os.Getenv("XDG_RUNTIME_DIR"), "pulse", "native")
	} else if !local {
		return true
	}
	info, err := os.Stat(path)
	return err == nil && info.Mode()&fs.ModeSocket != 0
}
