//go:build drm

// Package console is the appliance's screens, together with its touch, mice and keyboards.
package console

import (
	"image"
	"io"
	"log/slog"
	"os"
	"sync"
	"time"

	"headtable/display/window/internal/kms"
	"headtable/input"
	"headtable/input/libinput"
	"headtable/internal/machine/monitors"
)

// A Console is used from one goroutine only, except for Wake.
type Console struct {
	// cards are those that are in use, by name. Two screens on one card must share it.
	cards map[string]*kms.Card
	// panel is nil while none is open.
	panel *screen
	watch io.Closer

	woken chan struct{}
	// mu guards what the devices and the kernel have said since the last Wait, and the size that a mouse moves in.
	mu          sync.Mutex
	events      []input.Event
	pointer     libinput.Pointer
	panelPixels image.Point
}

// Open starts listening to the devices. Degrees gives the picture's rotation, which a
// mouse must follow, and is called on another goroutine.
func Open(degrees func() int) (*Console, error) {
	c := &Console{cards: map[string]*kms.Card{}, woken: make(chan struct{}, 1), panelPixels: image.Pt(800, 480)}
	if err := libinput.Listen(c.pixels, degrees, c.noteInput); err != nil {
		return nil, err
	}
	var err error
	c.watch, err = monitors.Watch(c.noteReplug)
	if err != nil {
		slog.Warn("a change of screen will go unnoticed", "error", err)
	}
	return c, nil
}

// Monitors returns the screens that are plugged in.
func (c *Console) Monitors() []monitors.Monitor { return monitors.Connected(os.DirFS(monitors.Folder)) }

func (c *Console) pixels() image.Point {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.panelPixels
}

func (c *Console) setPixels(pixels image.Point) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.panelPixels = pixels
}

func (c *Console) noteInput(events []input.Event, pointer libinput.Pointer) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.events = append(c.events, events...)
	c.pointer = pointer
	c.Wake()
}

func (c *Console) noteReplug() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.events = append(c.events, input.Event{Kind: input.Replugged})
	c.Wake()
}

func (c *Console) takeNews() ([]input.Event, libinput.Pointer) {
	c.mu.Lock()
	defer c.mu.Unlock()
	events := c.events
	c.events = nil
	return events, c.pointer
}

// Wait sleeps until there are events, Wake is called or the time is up. A
// negative timeout never is. Places run from 0 to 1 across and down the panel.
func (c *Console) Wait(timeout time.Duration) []input.Event {
	var expired <-chan time.Time
	if timeout >= 0 {
		expired = time.After(timeout)
	}
	select {
	case <-c.woken:
	case <-expired:
	}
	events, pointer := c.takeNews()
	if c.panel != nil {
		c.panel.movePointer(pointer)
	}
	return events
}

// Wake ends a Wait, from any goroutine.
func (c *Console) Wake() {
	select {
	case c.woken <- struct{}{}:
	default:
	}
}

// Close follows the closing of the screens. The input devices stay open until the program ends, which is at once.
func (c *Console) Close() {
	if c.watch != nil {
		_ = c.watch.Close() // it was only read
	}
}
