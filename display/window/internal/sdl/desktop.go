//go:build !drm

// Package sdl is a desktop's screens, windows and input, through SDL2.
package sdl

/*
#cgo LDFLAGS: -lSDL2
#include <stdlib.h>
#include <SDL2/SDL.h>
*/
import "C"

import (
	"errors"
	"image"
	"sync"
	"unsafe"

	"headtable/display/window/internal/canvas"
	"headtable/internal/machine/monitors"
)

// A Desktop is used from the main goroutine only, except for Wake.
type Desktop struct {
	// size and boardSize are zero unless a window was asked for, in place of a whole screen.
	size, boardSize image.Point
	// panel and board are nil while they are not open.
	panel, board *pane
	// boardIsDismissed means that somebody has closed the board's window.
	boardIsDismissed bool

	mouseHeld bool
	// keyRepeats means that the latest key is being held down.
	keyRepeats bool

	// mu is held to wake SDL, which must not be done once it has closed.
	mu     sync.Mutex
	closed bool
}

var hints = map[string]string{
	// SDL's other drivers would open a window that nobody can see.
	"SDL_VIDEODRIVER": "x11,wayland",
	// Signals are Go's to handle.
	"SDL_NO_SIGNAL_HANDLERS": "1",
	// The tap that gives the window the focus counts too.
	"SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
	// A finger that also posed as the mouse would tap twice.
	"SDL_TOUCH_MOUSE_EVENTS": "0",
	// The rest of the desktop keeps its look beside a window.
	"SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
	"SDL_APP_NAME":                           "Head Table",
}

func setHint(name, value string) {
	cName := C.CString(name)
	cValue := C.CString(value)
	defer C.free(unsafe.Pointer(cName))
	defer C.free(unsafe.Pointer(cValue))
	C.SDL_SetHint(cName, cValue)
}

func lastError() error { return errors.New(C.GoString(C.SDL_GetError())) }

// Open joins the desktop. The sizes are those of the kiosk's window and the board's, or zero to fill a screen.
func Open(size, boardSize image.Point) (*Desktop, error) {
	for name, value := range hints {
		setHint(name, value)
	}
	if C.SDL_Init(C.SDL_INIT_VIDEO) != 0 {
		return nil, lastError()
	}
	// X11 takes plain pixels. Left alone, SDL would load OpenGL to copy them.
	if C.GoString(C.SDL_GetCurrentVideoDriver()) == "x11" {
		setHint("SDL_FRAMEBUFFER_ACCELERATION", "0")
	}
	C.SDL_DisableScreenSaver()
	return &Desktop{size: size, boardSize: boardSize}, nil
}

// OpenPanel opens the kiosk's window.
func (d *Desktop) OpenPanel(o monitors.Monitor) (canvas.Surface, error) {
	panel, err := d.newPane("Head Table", o, newPanelPresenter())
	if err != nil {
		return nil, err
	}
	d.panel = panel
	return panel, nil
}

// OpenBoard opens the board's. Its pixels are copied in every build, since raylib has only one screen.
func (d *Desktop) OpenBoard(o monitors.Monitor) (canvas.Surface, error) {
	board, err := d.newPane("Head Table board", o, &copier{})
	if err != nil {
		return nil, err
	}
	d.board = board
	if d.panel != nil {
		C.SDL_RaiseWindow(d.panel.window)
	}
	return board, nil
}

// Close follows the closing of the windows.
func (d *Desktop) Close() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.closed = true
	C.SDL_Quit()
}
