//go:build !drm

package sdl

// #include <SDL2/SDL.h>
import "C"

import (
	"cmp"
	"image"
	"math"
	"time"
	"unsafe"

	"headtable/input"
)

// mouse is the contact that stands for the mouse. No finger has its number.
const mouse = -1

var namedKeys = map[C.SDL_Keycode]rune{
	C.SDLK_ESCAPE:    input.KeyBack,
	C.SDLK_RETURN:    input.KeyEnter,
	C.SDLK_KP_ENTER:  input.KeyEnter,
	C.SDLK_BACKSPACE: input.KeyErase,
	C.SDLK_LEFT:      input.KeyPageBack,
	C.SDLK_RIGHT:     input.KeyPageOn,
	C.SDLK_UP:        input.KeyPrevious,
	C.SDLK_PAGEUP:    input.KeyPrevious,
	C.SDLK_DOWN:      input.KeyNext,
	C.SDLK_PAGEDOWN:  input.KeyNext,
	C.SDLK_TAB:       input.KeyNext,
	C.SDLK_F2:        input.KeyTalk,
	C.SDLK_F5:        input.KeyBell,
}

var fingerKinds = map[C.Uint32]input.Kind{
	C.SDL_FINGERDOWN:   input.Down,
	C.SDL_FINGERMOTION: input.Move,
	C.SDL_FINGERUP:     input.Up,
}

// member returns one member of SDL's union of events, which cgo shows only as bytes.
func member[T any](e *C.SDL_Event) *T { return (*T)(unsafe.Pointer(e)) }

// Wake ends a Wait, from any goroutine.
func (d *Desktop) Wake() {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.closed {
		return
	}
	var e C.SDL_Event
	member[C.SDL_CommonEvent](&e)._type = C.SDL_USEREVENT
	C.SDL_PushEvent(&e) // it fails only when the queue is full, which ends a Wait too
}

// Wait sleeps until there are events, Wake is called or the time is up. A
// negative timeout never is. Places run from 0 to 1 across and down the window.
func (d *Desktop) Wait(timeout time.Duration) []input.Event {
	var e C.SDL_Event
	var events []input.Event
	pending := C.SDL_WaitEventTimeout(&e, milliseconds(timeout)) != 0
	for pending {
		events = append(events, d.read(&e)...)
		pending = C.SDL_PollEvent(&e) != 0
	}
	now := time.Now()
	for i := range events {
		events[i].At = now
	}
	return events
}

// milliseconds rounds up, or the caller would spin through the last fraction of one.
func milliseconds(timeout time.Duration) C.int {
	if timeout < 0 {
		return -1
	}
	whole := math.Ceil(timeout.Seconds() * 1000)
	return C.int(min(whole, math.MaxInt32))
}

// read returns what one of SDL's events means to the kiosk, which is often nothing.
func (d *Desktop) read(e *C.SDL_Event) []input.Event {
	switch member[C.SDL_CommonEvent](e)._type {
	case C.SDL_QUIT:
		return []input.Event{{Kind: input.Quit}}
	case C.SDL_WINDOWEVENT:
		return d.readWindow(member[C.SDL_WindowEvent](e))
	case C.SDL_DISPLAYEVENT:
		d.boardIsDismissed = false
		return []input.Event{{Kind: input.Replugged}}
	case C.SDL_FINGERDOWN, C.SDL_FINGERMOTION, C.SDL_FINGERUP:
		return d.readFinger(member[C.SDL_TouchFingerEvent](e))
	case C.SDL_MOUSEBUTTONDOWN, C.SDL_MOUSEBUTTONUP:
		return d.readButton(member[C.SDL_MouseButtonEvent](e))
	case C.SDL_MOUSEMOTION:
		return d.readMotion(member[C.SDL_MouseMotionEvent](e))
	case C.SDL_KEYDOWN:
		return d.readKey(member[C.SDL_KeyboardEvent](e))
	case C.SDL_TEXTINPUT:
		return d.readText(member[C.SDL_TextInputEvent](e))
	}
	return nil
}

func (d *Desktop) readWindow(e *C.SDL_WindowEvent) []input.Event {
	p := d.paneOf(e.windowID)
	switch {
	case p == nil:
	case e.event == C.SDL_WINDOWEVENT_CLOSE && p == d.board && d.panel != nil:
		d.boardIsDismissed = true
		return []input.Event{{Kind: input.Replugged}}
	case e.event == C.SDL_WINDOWEVENT_CLOSE:
		return []input.Event{{Kind: input.Quit}}
	case e.event == C.SDL_WINDOWEVENT_EXPOSED && !p.isBlank:
		p.Show([]image.Rectangle{p.buffer.Bounds()})
	case e.event == C.SDL_WINDOWEVENT_SIZE_CHANGED:
		if err := p.fit(); err != nil {
			panic("sdl: the window has lost its pixels: " + err.Error())
		}
		return []input.Event{{Kind: input.Resized}}
	}
	return nil
}

// paneOf returns nil for a window that has closed since the event.
func (d *Desktop) paneOf(id C.Uint32) *pane {
	switch {
	case d.panel.is(id):
		return d.panel
	case d.board.is(id):
		return d.board
	}
	return nil
}

func (d *Desktop) readFinger(e *C.SDL_TouchFingerEvent) []input.Event {
	// A finger on a touchpad moves the mouse, and is not on the picture.
	if C.SDL_GetTouchDeviceType(e.touchId) == C.SDL_TOUCH_DEVICE_INDIRECT_RELATIVE {
		return nil
	}
	return []input.Event{{
		Kind: fingerKinds[e._type], Contact: int(e.fingerId),
		X: float64(e.x), Y: float64(e.y), OnBoard: d.board.is(e.windowID),
	}}
}

func (d *Desktop) readButton(e *C.SDL_MouseButtonEvent) []input.Event {
	if e.button != C.SDL_BUTTON_LEFT {
		return nil
	}
	d.mouseHeld = e.state == C.SDL_PRESSED
	if d.mouseHeld {
		return d.mouseAt(input.Down, e.windowID, e.x, e.y)
	}
	return d.mouseAt(input.Up, e.windowID, e.x, e.y)
}

func (d *Desktop) readMotion(e *C.SDL_MouseMotionEvent) []input.Event {
	if !d.mouseHeld {
		return nil
	}
	return d.mouseAt(input.Move, e.windowID, e.x, e.y)
}

func (d *Desktop) mouseAt(kind input.Kind, window C.Uint32, x, y C.Sint32) []input.Event {
	// A button that is let go outside every window is let go of the panel.
	p := cmp.Or(d.paneOf(window), d.panel)
	if p == nil {
		return nil
	}
	size := p.buffer.Size
	return []input.Event{{
		Kind: kind, Contact: mouse,
		X: float64(x) / float64(size.X), Y: float64(y) / float64(size.Y), OnBoard: p == d.board,
	}}
}

// readKey counts a held key once, since an unsteady hand is slow to lift.
func (d *Desktop) readKey(e *C.SDL_KeyboardEvent) []input.Event {
	d.keyRepeats = e.repeat != 0
	if d.keyRepeats {
		return nil
	}
	if e.keysym.sym == C.SDLK_q && e.keysym.mod&C.KMOD_CTRL != 0 {
		return []input.Event{{Kind: input.Quit}}
	}
	if key, named := namedKeys[e.keysym.sym]; named {
		return []input.Event{{Kind: input.KeyPress, Key: key}}
	}
	return nil
}

func (d *Desktop) readText(e *C.SDL_TextInputEvent) []input.Event {
	if d.keyRepeats {
		return nil
	}
	var events []input.Event
	for _, typed := range C.GoString(&e.text[0]) {
		events = append(events, input.Event{Kind: input.KeyPress, Key: typed})
	}
	return events
}
