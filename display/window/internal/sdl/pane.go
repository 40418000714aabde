//go:build !drm

package sdl

/*
#include <stdlib.h>
#include <SDL2/SDL.h>
*/
import "C"

import (
	"errors"
	"image"
	"log/slog"
	"slices"
	"unsafe"

	"headtable/display/window/internal/canvas"
	"headtable/internal/machine/monitors"
)

// A presenter puts a picture in a window.
type presenter interface {
	// prepare comes before the window is made, and returns the flags that it needs.
	prepare() C.Uint32
	// fit returns blank pixels to suit the window's present size. It comes first, and again whenever that changes.
	fit(*C.SDL_Window) (canvas.Buffer, error)
	present(window *C.SDL_Window, areas []image.Rectangle) error
	close(*C.SDL_Window)
}

// A pane is one of the desktop's windows. It implements [canvas.Surface].
type pane struct {
	desktop   *Desktop
	monitor   monitors.Monitor
	window    *C.SDL_Window
	presenter presenter
	buffer    canvas.Buffer
	// hasShown means that a picture has been shown, and isBlank that the present pixels have none yet.
	hasShown, isBlank bool
}

func (d *Desktop) newPane(title string, o monitors.Monitor, presenter presenter) (*pane, error) {
	p := &pane{desktop: d, monitor: o, presenter: presenter}
	flags := presenter.prepare()
	if p.fillsScreen() {
		flags |= C.SDL_WINDOW_BORDERLESS
	}
	cTitle := C.CString(title)
	defer C.free(unsafe.Pointer(cTitle))
	centered := C.SDL_WINDOWPOS_CENTERED_MASK | screenOf(o)
	p.window = C.SDL_CreateWindow(cTitle, centered, centered, C.int(o.Pixels.X), C.int(o.Pixels.Y), flags)
	if p.window == nil {
		return nil, lastError()
	}
	if err := p.fit(); err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

func (p *pane) fillsScreen() bool { return p.monitor.Card != inWindow }

// is reports whether an event's window is this pane, which may be nil.
func (p *pane) is(id C.Uint32) bool { return p != nil && C.SDL_GetWindowID(p.window) == id }

func (p *pane) fit() (err error) {
	p.isBlank = true
	p.buffer, err = p.presenter.fit(p.window)
	return err
}

func (p *pane) Buffer() canvas.Buffer    { return p.buffer }
func (p *pane) Millimeters() image.Point { return p.monitor.Millimeters }

// Recheck gives up a window whose screen has gone, which the desktop would move over the other.
func (p *pane) Recheck() error {
	if !slices.ContainsFunc(p.desktop.Monitors(), p.monitor.Is) {
		return errors.New("the screen has gone")
	}
	return nil
}

func (p *pane) Show(areas []image.Rectangle) {
	if len(areas) == 0 {
		return
	}
	if err := p.presenter.present(p.window, areas); err != nil {
		slog.Warn("the picture could not be shown", "error", err)
	}
	// SDL waits a tenth of a second for the desktop to answer this, so the first picture goes before it.
	if p.fillsScreen() && !p.hasShown {
		C.SDL_SetWindowFullscreen(p.window, C.SDL_WINDOW_FULLSCREEN_DESKTOP)
	}
	p.hasShown = true
	p.isBlank = false
}

func (p *pane) Close() {
	switch p {
	case p.desktop.panel:
		p.desktop.panel = nil
	case p.desktop.board:
		p.desktop.board = nil
	}
	p.presenter.close(p.window)
	C.SDL_DestroyWindow(p.window)
}
