// Package monitors finds the screens that are plugged in, and chooses which is the
// touch panel and which the television.
package monitors

import (
	"fmt"
	"hash/crc32"
	"image"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// Folder is where the kernel lists the display outputs.
const Folder = "/sys/class/drm"

// A Monitor is a display output with a screen on it. The zero Monitor is none.
type Monitor struct {
	// Card is a name under /dev/dri, and Name one of its connectors: "card1" and "DSI-1".
	Card, Name string
	// Pixels is the screen's native size, or zero if the kernel has not asked it yet.
	Pixels image.Point
	// Millimeters is the size that the screen claims, if any. See [IsTrueSize].
	Millimeters image.Point
	// BuiltIn means that it cannot be a television.
	BuiltIn bool
	// TakesSound means that the screen says that it has speakers.
	TakesSound bool
	// checksum is of all that the screen says of itself.
	checksum uint32
}

// Exists reports whether there is such a screen.
func (o Monitor) Exists() bool { return o.Name != "" }

// SharesSocket reports whether two monitors are the same connector, whatever is plugged into it.
func (o Monitor) SharesSocket(other Monitor) bool {
	return o.Card == other.Card && o.Name == other.Name
}

// Is reports whether two monitors are the same screen on the same connector.
func (o Monitor) Is(other Monitor) bool { return o.SharesSocket(other) && o.checksum == other.checksum }

// id names this screen on this connector. It leaves out the card, whose number can change from one start to the next.
func (o Monitor) id() string { return fmt.Sprintf("%s %08x", o.Name, o.checksum) }

// ribbons are the connectors of panels that are part of the machine. A laptop's
// kinds are left out, since some small PCs report one with nothing on it.
var ribbons = []string{"DSI", "DPI", "SPI"}

// Connected returns the monitors in a folder like [Folder].
func Connected(folder fs.FS) (connected []Monitor) {
	statuses, _ := fs.Glob(folder, "card*-*/status") // the pattern is good
	for _, file := range statuses {
		status, _ := fs.ReadFile(folder, file)
		isScreen := !strings.Contains(file, "Writeback") // that leads to memory
		if isScreen && strings.TrimSpace(string(status)) == "connected" {
			connected = append(connected, read(folder, path.Dir(file)))
		}
	}
	return connected
}

func read(folder fs.FS, name string) (o Monitor) {
	o.Card, o.Name, _ = strings.Cut(name, "-")
	connector, _, _ := strings.Cut(o.Name, "-")
	o.BuiltIn = slices.Contains(ribbons, connector)

	description, _ := fs.ReadFile(folder, name+"/edid") // built-in panels have none
	o.checksum = crc32.ChecksumIEEE(description)
	o.Millimeters = edid(description).millimeters()
	o.TakesSound = edid(description).takesSound()

	// The native mode is listed first.
	modes, _ := fs.ReadFile(folder, name+"/modes")
	if _, err := fmt.Sscanf(string(modes), "%dx%d", &o.Pixels.X, &o.Pixels.Y); err != nil {
		o.Pixels = image.Point{}
	}
	return o
}
