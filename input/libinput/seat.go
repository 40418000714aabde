// Package libinput reads the appliance's touch panels, mice and keyboards, as
// they come and go. Places run from 0 to 1 across and down the panel.
package libinput

import (
	"image"
	"time"

	"headtable/input"
)

// A Pointer is where the mouse is. It shows from when a mouse moves until the panel is touched.
type Pointer struct {
	Shown bool
	X, Y  float64
}

// A report is one thing that a device did.
type report struct {
	kind   kind
	device uintptr
	// code is a finger's slot, or the kernel's number for a button or key.
	code int
	down bool
	// x and y run from 0 to 1, or are pixels moved.
	x, y float64
}

type kind uint8

const (
	panelAdded kind = iota + 1
	removed
	fingerDown
	fingerMoved
	fingerUp
	fingerLost
	pointedAt
	movedBy
	button
	key
)

const (
	leftButton = 0x110
	// mouse is the contact that stands for every mouse.
	mouse = -1
)

type finger struct {
	device uintptr
	slot   int
}

// A seat makes one stream of events of what all the devices report.
type seat struct {
	pixels func() image.Point
	// degrees is how the picture is turned: a mouse must move the way that it looks.
	degrees func() int
	pointer Pointer
	held    bool
	// panels are the touch panels, and absolute the mice that give a place rather than a movement.
	panels, absolute map[uintptr]bool
	// fingers holds the latest event of each finger that is down, since lifting one gives no place.
	fingers  map[finger]input.Event
	contacts int
	events   []input.Event
}

func newSeat(pixels func() image.Point, degrees func() int) *seat {
	return &seat{
		pixels: pixels, degrees: degrees, pointer: Pointer{X: 0.5, Y: 0.5},
		panels: map[uintptr]bool{}, absolute: map[uintptr]bool{}, fingers: map[finger]input.Event{},
	}
}

func (s *seat) emit(e input.Event) {
	e.At = time.Now()
	s.events = append(s.events, e)
}

func (s *seat) take() []input.Event {
	events := s.events
	s.events = nil
	return events
}

func (s *seat) feed(r report) {
	switch r.kind {
	case panelAdded:
		s.panels[r.device] = true
	case removed:
		delete(s.panels, r.device)
		delete(s.absolute, r.device)
	case fingerDown, fingerMoved, fingerUp, fingerLost:
		s.touch(r)
	case pointedAt, movedBy, button:
		s.point(r)
	case key:
		if typed := keys[r.code]; r.down && typed != 0 {
			s.emit(input.Event{Kind: input.KeyPress, Key: typed})
		}
	}
}

func (s *seat) touch(r report) {
	id := finger{r.device, r.code}
	e, known := s.fingers[id]
	switch {
	case r.kind == fingerDown:
		s.contacts++
		e = input.Event{Kind: input.Down, Contact: s.contacts, X: r.x, Y: r.y}
		s.pointer.Shown = false
	case !known:
		return
	case r.kind == fingerMoved:
		e.Kind = input.Move
		e.X = r.x
		e.Y = r.y
	case r.kind == fingerLost:
		e.Kind = input.Up
		// This is far from any target, so that it taps nothing.
		e.X = -1
		e.Y = -1
	default:
		e.Kind = input.Up
	}
	s.fingers[id] = e
	if e.Kind == input.Up {
		delete(s.fingers, id)
	}
	s.emit(e)
}

func quarterTurn(x, y float64) (float64, float64) { return -y, x }

func onPanel(place float64) float64 { return min(1, max(0, place)) }

func (s *seat) point(r report) {
	if r.kind == pointedAt {
		s.absolute[r.device] = true
	}
	// Some touch panels also pose as a mouse, which would double every tap.
	if s.absolute[r.device] && len(s.panels) > 0 && !s.held {
		return
	}
	p := &s.pointer
	kind := input.Move
	switch {
	case r.kind == pointedAt:
		*p = Pointer{X: r.x, Y: r.y} // a panel that poses only as a mouse is still a panel
	case r.kind == movedBy:
		for range s.degrees() / 90 {
			r.x, r.y = quarterTurn(r.x, r.y)
		}
		p.Shown = true
		p.X = onPanel(p.X + r.x/float64(s.pixels().X))
		p.Y = onPanel(p.Y + r.y/float64(s.pixels().Y))
	case r.code != leftButton:
		return
	case r.down:
		kind = input.Down
		s.held = true
	default:
		kind = input.Up
		s.held = false
	}
	if s.held || kind == input.Up {
		s.emit(input.Event{Kind: kind, Contact: mouse, X: p.X, Y: p.Y})
	}
}
