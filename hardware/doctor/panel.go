package doctor

import (
	"os"
	"regexp"
	"strings"

	"golang.org/x/sys/unix"

	"headtable/hardware/cardimage"
	"headtable/internal/machine/device"
	"headtable/internal/machine/monitors"
)

func mayUse(path string) bool { return unix.Access(path, unix.R_OK|unix.W_OK) == nil }

func display(appliance bool, dataDir string) device.Finding {
	if !appliance {
		if os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
			return note("No desktop is running here.", "Start the kiosk from the desktop, or install the package, which needs none.")
		}
		return good("The kiosk shows on the desktop.")
	}
	screens := monitors.Current(dataDir)
	panel := screens.Panel
	switch {
	case !panel.Exists() && screens.Television.Exists():
		return fault("Only a television is connected.", "Check the touch screen’s cable and its power. If that is the touch screen, touch the hand on it.")
	case !panel.Exists():
		return fault("No screen is connected.", "Check its cable and its power. The kiosk waits for it.")
	case !mayUse("/dev/dri/" + panel.Card):
		return fault("The kiosk may not use the screen.", cardimage.Advice(restart, "Add its user to the video group, then restart."))
	case screens.InDoubt:
		return note("There are two screens, and nobody has said which has the touch.", "Touch the hand on the touch screen.")
	}
	return good("The screen on %s has %d by %d pixels.", panel.Name, panel.Pixels.X, panel.Pixels.Y)
}

var (
	deviceName = regexp.MustCompile(`(?m)^N: Name="(.*)"`)
	deviceNode = regexp.MustCompile(`\bevent\d+`)
	// The second bit of a device's properties says that it lies over the picture.
	isDirect = regexp.MustCompile(`(?m)^B: PROP=\w*[2367abef]$`)
)

// touchPanel returns the first in the kernel's list of input devices.
func touchPanel(list string) (name, node string) {
	for entry := range strings.SplitSeq(list, "\n\n") {
		if match := deviceName.FindStringSubmatch(entry); match != nil && isDirect.MatchString(entry) {
			return match[1], deviceNode.FindString(entry)
		}
	}
	return "", ""
}

func touch(appliance bool) device.Finding {
	list, _ := os.ReadFile("/proc/bus/input/devices") // with no list there are none
	name, node := touchPanel(string(list))
	switch {
	case node == "":
		return note("No touch panel was found.", "Check its USB or ribbon cable. A mouse, a keyboard or the buttons work too.")
	case appliance && !mayUse("/dev/input/"+node):
		return fault("The kiosk may not use the touch panel.", cardimage.Advice(restart, "Add its user to the input group, then restart."))
	}
	return good("Touch comes from %s.", name)
}
