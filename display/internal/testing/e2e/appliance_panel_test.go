package e2e

import (
	"bytes"
	"image"
	"time"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/testing/rig"
)

func dimming(a *appliance) {
	a.configure("screen.brightness = 40")
	a.shade = 0.6
	a.home()
	a.tap("Learn a game", "Home")
	a.configure("")
	a.shade = 0
	a.home()
}

func mousePointsAndClicks(a *appliance) {
	a.PlugMouse()
	a.Shell("sleep 5; udevadm settle; sleep 2")
	// libinput speeds a mouse up as it pleases, so only a corner is a sure place to reach.
	for range 20 {
		a.Monitor("mouse_move -100 100")
		time.Sleep(100 * time.Millisecond)
	}
	corner := image.Pt(1, a.Size.Y-2)
	a.until("the pointer shows in the corner", func() bool { return a.look()(corner.X, corner.Y) == [3]byte{} })

	a.Monitor("mouse_move 40 -40")
	a.until("the pointer has left no trail", func() bool { return a.look()(corner.X, corner.Y) != [3]byte{} })
	a.Monitor("mouse_button 1")
	a.Monitor("mouse_button 0")
	across, down := a.twin.Panel.Density()
	pointer := scene.Point{X: scene.MM(40 / across), Y: a.twin.Panel.H - scene.MM(40/down)}
	a.twin.TapTarget(a.twin.Frame.Scene.Hit(pointer))
	a.expectTitle(&a.twin.Frame.Scene)

	// A finger puts the pointer away.
	a.tap("Home")
	a.PullMouse()
}

func latePanel(a *appliance) {
	a.CutPower()
	a.Boot("virtio_gpu")
	pid := a.started("")
	time.Sleep(time.Minute) // three times the watchdog's patience
	a.Shell("modprobe virtio_gpu")
	a.home()
	a.expectSamePID(pid)
	a.PlugTouch()
}

// replacedPanel takes the card away from the running kiosk, and brings it back.
func replacedPanel(a *appliance) {
	const driver = "/sys/bus/virtio/drivers/virtio_gpu"
	card := a.Shell("basename %s/virtio*", driver)
	pid := a.pid()
	a.Shell("echo %s >%s/unbind", card, driver)
	a.Shell("sleep 5; echo %s >%s/bind", card, driver)
	a.expect(&a.twin.Frame.Scene)
	a.tap("Learn a game", "Home")
	a.expectSamePID(pid)
}

func uprightPanel(a *appliance) {
	use := func(panel rig.Panel, size image.Point, rotate int) {
		a.Shell("echo 'screen.diagonal = 7' >/etc/headtable/config.toml; sync")
		a.CutPower()
		a.Size = size
		a.glass = size
		a.rotate = rotate
		a.twin.Panel = panel
		a.Boot()
		a.started("")
		a.PlugTouch()
		a.home()
	}
	use(rig.Panels[1], image.Pt(720, 1280), 90)
	a.tap("Keep score", "Plain score pad", "No names", "1", "Score round 1", "9", "0", "Save", "Home")
	a.Expect("kiosk history --json", `"totals":[90]`)
	use(small, small.Pixels, 0)
}

// showsConsole reports whether the panel is nearly all black, with some text.
func (a *appliance) showsConsole() bool {
	pixels := a.Screen()
	lit := len(pixels) - bytes.Count(pixels, []byte{0})
	return lit > 0 && lit < len(pixels)/10
}
