package window

import (
	"image"
	"runtime"
	"sync/atomic"
	"time"

	"headtable/display/window/internal/canvas"
	"headtable/input"
	"headtable/internal/machine/monitors"
)

// SDL and OpenGL must be used from one thread, so the main goroutine keeps its own.
func init() { runtime.LockOSThread() }

// A system is a desktop or the appliance. It knows nothing of rotation: its sizes
// and the places in its events are the panel's own.
type system interface {
	// Monitors returns the screens that are there now.
	Monitors() []monitors.Monitor
	// OpenPanel and OpenBoard each take over a screen, and make it black. Only one of each is open at a time.
	OpenPanel(monitors.Monitor) (canvas.Surface, error)
	OpenBoard(monitors.Monitor) (canvas.Surface, error)
	// Wait is as [Window.Wait]. It reports [input.Replugged] when a screen may have come or gone.
	Wait(timeout time.Duration) []input.Event
	Wake()
	Close()
}

// A Window is the kiosk's picture, and the board's if there is a television.
type Window struct {
	system  system
	screens screens
	canvas  *canvas.Canvas
	// board is nil while there is no television.
	board *canvas.Canvas

	rotate     int
	upsideDown bool
	light      float64
	// degrees is the canvas's rotation, for the goroutine that follows the mouse.
	degrees atomic.Int32
}

// Open opens the window. The appliance's opens even with no screen, and takes up one when it comes.
func Open(options Options) (*Window, error) {
	w := &Window{}
	degrees := func() int { return int(w.degrees.Load()) }
	system, err := openSystem(options, degrees)
	if err != nil {
		return nil, err
	}
	w.start(system, options)
	if fault := w.screens.fault; fault != nil && !Appliance {
		w.Close()
		return nil, fault
	}
	return w, nil
}

func (w *Window) start(system system, options Options) {
	w.system = system
	w.rotate = options.Rotate
	w.light = 1
	w.screens = newScreens(system, options)
	w.screens.follow()
	w.newCanvases()
}

// newCanvases starts blank pictures on the screens' buffers.
func (w *Window) newCanvases() {
	w.board = nil
	if w.screens.board.surface != nil {
		w.board = canvas.New(w.screens.board.surface.Buffer(), 0)
	}
	buffer := w.screens.panelSurface().Buffer()
	rotate := w.rotate
	if rotate == 0 && buffer.Size.Y > buffer.Size.X {
		rotate = 90
	}
	w.canvas = canvas.New(buffer, rotate)
	w.Adjust(w.upsideDown, w.light)
}

// Adjust turns picture and touch upside down or back, and darkens the picture:
// light runs from 0 to 1. Both show from the next Present.
func (w *Window) Adjust(upsideDown bool, light float64) {
	w.upsideDown = upsideDown
	w.light = light
	w.canvas.SetUpsideDown(upsideDown)
	w.canvas.SetLight(light)
	w.degrees.Store(int32(w.canvas.Degrees()))
}

// Size returns the picture's pixels, and the millimeters that the screen reports, if any.
func (w *Window) Size() (pixels, mm image.Point) {
	return w.canvas.Size(), canvas.Turn(w.screens.panelSurface().Millimeters(), w.canvas.Degrees())
}

// Update replaces part of the picture.
func (w *Window) Update(patch *image.RGBA) { w.canvas.Draw(patch) }

// Present shows the picture.
func (w *Window) Present() { w.screens.panelSurface().Show(w.canvas.TakeChanges()) }

// BoardSize returns the television's pixels, or zero if there is none. It changes only when Wait reports [input.Resized].
func (w *Window) BoardSize() image.Point {
	if w.board == nil {
		return image.Point{}
	}
	return w.board.Size()
}

// UpdateBoard is Update for the television, of which there must be one.
func (w *Window) UpdateBoard(patch *image.RGBA) { w.board.Draw(patch) }

// PresentBoard shows the board.
func (w *Window) PresentBoard() { w.screens.board.surface.Show(w.board.TakeChanges()) }

// Arrangement says which screen is which, and whether that is in doubt.
func (w *Window) Arrangement() monitors.Arrangement { return w.screens.arrangement }

// Confirm ends any doubt of which screen is the panel, for good.
func (w *Window) Confirm() { w.screens.confirm() }

// Swap has the panel and the television change places, in the next Wait.
func (w *Window) Swap() {
	w.screens.wantsSwap = true
	w.Wake()
}

// Wait sleeps until there are events, Wake is called or the time is up. A
// negative timeout never is.
func (w *Window) Wait(timeout time.Duration) []input.Event {
	events := w.system.Wait(w.screens.limit(timeout))
	for i := range events {
		e := &events[i]
		e.X, e.Y = input.Unrotate(e.X, e.Y, w.canvas.Degrees())
	}
	if input.Includes(events, input.Replugged) || w.screens.isUnsettled() {
		w.screens.follow()
		events = append(events, input.Event{Kind: input.Resized})
	}
	if input.Includes(events, input.Resized) {
		w.newCanvases()
	}
	return events
}

// Wake ends a Wait, from any goroutine.
func (w *Window) Wake() { w.system.Wake() }

// Close closes the window.
func (w *Window) Close() {
	w.screens.close()
	w.system.Close()
}
