package testvm

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"image/color"
	"io"
	"os"
	"regexp"
	"time"
)

// Screen returns the red, green and blue of each pixel, or nil if the panel is not yet at its native size.
func (m *Machine) Screen() []byte { return m.dumpAtSize(0, m.Size) }

// Television is Screen for the second output.
func (m *Machine) Television(size image.Point) []byte { return m.dumpAtSize(1, size) }

const (
	firstOutput  = "/sys/class/drm/card*-Virtual-1"
	secondOutput = "/sys/class/drm/card*-Virtual-2"
)

// PlugTelevision has the kernel find a screen on the second output, now and at every start. It returns that screen's
// native size, which is 5K under some kernels and 1024x768 under others.
func (m *Machine) PlugTelevision() (native image.Point) {
	m.tb.Helper()
	m.hasTelevision = true
	m.force(secondOutput, "on")
	_, err := fmt.Sscanf(m.Shell("head -n 1 %s/modes", secondOutput), "%dx%d", &native.X, &native.Y)
	m.check(err)
	return native
}

// PullTelevision takes it away.
func (m *Machine) PullTelevision() {
	m.hasTelevision = false
	m.force(secondOutput, "off")
}

// PullPanel takes the screen off the first output, and leaves its touch.
func (m *Machine) PullPanel() { m.force(firstOutput, "off") }

// PlugPanel puts it back.
func (m *Machine) PlugPanel() { m.force(firstOutput, "detect") }

// force also has the kernel announce the change, as it does for a real cable.
func (m *Machine) force(output, state string) {
	m.Shell("echo %s | tee %s/status; echo change | tee /sys/class/drm/card?/uevent", state, output)
}

// Picture returns whatever the panel shows, at any size.
func (m *Machine) Picture() *image.RGBA {
	m.tb.Helper()
	pixels, size := m.dump(0)
	picture := image.NewRGBA(image.Rectangle{Max: size})
	for i := range size.X * size.Y {
		rgb := pixels[3*i:]
		picture.SetRGBA(i%size.X, i/size.X, color.RGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xff})
	}
	return picture
}

func (m *Machine) dumpAtSize(head int, want image.Point) []byte {
	m.tb.Helper()
	pixels, size := m.dump(head)
	if size != want {
		return nil
	}
	return pixels
}

func (m *Machine) dump(head int) (pixels []byte, size image.Point) {
	m.tb.Helper()
	m.QMP("screendump", map[string]any{"filename": "screen.ppm", "device": "gpu", "head": head})
	file, err := os.ReadFile(m.path("screen.ppm"))
	m.check(err)
	reader := bufio.NewReader(bytes.NewReader(file))
	_, err = fmt.Fscanf(reader, "P6\n%d %d\n255\n", &size.X, &size.Y)
	m.check(err)
	pixels, err = io.ReadAll(reader)
	m.check(err)
	return pixels, size
}

// Levels returns each level that an output pin has gone to since the machine was switched on: "1010".
func (m *Machine) Levels(pin int) (levels string) {
	trace, err := os.ReadFile(m.path("pins"))
	m.check(err)
	change := regexp.MustCompile(fmt.Sprintf(`setting output %d to (\d)`, pin))
	for _, match := range change.FindAllSubmatch(trace, -1) {
		levels += string(match[1])
	}
	return levels
}

// Heard returns how many bytes that are not silence the speaker has played.
func (m *Machine) Heard() int {
	sound, err := os.ReadFile(m.path("heard.wav"))
	m.check(err)
	return len(sound) - bytes.Count(sound, []byte{0})
}

// PullSpeaker pulls out the USB speaker, which the machine starts with.
func (m *Machine) PullSpeaker() { m.pull("speaker") }

// PlugSpeaker puts the speaker back.
func (m *Machine) PlugSpeaker() {
	m.QMP("device_add", map[string]any{"driver": "usb-audio", "id": "speaker", "audiodev": "sound"})
}

// PlugMouse plugs in a USB mouse, which the monitor's mouse commands then work.
func (m *Machine) PlugMouse() {
	m.QMP("device_add", map[string]any{"driver": "usb-mouse", "id": "mouse"})
}

// PullMouse pulls the mouse out.
func (m *Machine) PullMouse() { m.pull("mouse") }

// PlugTouch makes a touch panel, which the kiosk has never seen.
func (m *Machine) PlugTouch() {
	m.tb.Helper()
	m.Shell("modprobe uinput")
	m.Ask(Request{Panel: new(true)})
	m.Shell("udevadm settle; sleep 2")
}

// PullTouch unplugs it.
func (m *Machine) PullTouch() { m.Ask(Request{Panel: new(false)}) }

// Touch taps a pixel, after the pause that tells a tap from half of a double one.
func (m *Machine) Touch(x, y int) {
	m.tb.Helper()
	time.Sleep(700 * time.Millisecond)
	m.Ask(Request{Touch: &[2]float64{float64(x) / float64(m.Size.X), float64(y) / float64(m.Size.Y)}})
}

// PlugStick plugs in a disk image as a USB stick.
func (m *Machine) PlugStick(path string) {
	m.tb.Helper()
	m.Monitor("drive_add 0 if=none,id=stick,format=raw,file=%s", path)
	m.QMP("device_add", map[string]any{"driver": "usb-storage", "id": "usb", "drive": "stick", "removable": true})
}

// PullStick pulls the stick out, with no warning.
func (m *Machine) PullStick() { m.pull("usb") }

func (m *Machine) pull(id string) { m.QMP("device_del", map[string]any{"id": id}) }
