//go:build !direct && !drm

package sdl

// #include <SDL2/SDL.h>
import "C"

import (
	"fmt"
	"image"

	"headtable/display/window/internal/canvas"
	"headtable/display/window/internal/raylib"
)

// A raylibPresenter has raylib draw the picture in the window.
type raylibPresenter struct {
	context C.SDL_GLContext
	picture *raylib.Picture
	buffer  canvas.Buffer
}

func newPanelPresenter() presenter { return &raylibPresenter{} }

func (*raylibPresenter) prepare() C.Uint32 {
	major, minor := raylib.OpenGL()
	C.SDL_GL_SetAttribute(C.SDL_GL_CONTEXT_MAJOR_VERSION, C.int(major))
	C.SDL_GL_SetAttribute(C.SDL_GL_CONTEXT_MINOR_VERSION, C.int(minor))
	C.SDL_GL_SetAttribute(C.SDL_GL_RED_SIZE, 8)
	C.SDL_GL_SetAttribute(C.SDL_GL_GREEN_SIZE, 8)
	C.SDL_GL_SetAttribute(C.SDL_GL_BLUE_SIZE, 8)
	// A flat picture needs no depth, which would take as much memory again.
	C.SDL_GL_SetAttribute(C.SDL_GL_DEPTH_SIZE, 0)
	return C.SDL_WINDOW_OPENGL
}

func (p *raylibPresenter) fit(window *C.SDL_Window) (canvas.Buffer, error) {
	var width, height C.int
	C.SDL_GL_GetDrawableSize(window, &width, &height)
	size := image.Pt(int(width), int(height))
	p.buffer = canvas.NewBuffer(size)
	if p.picture == nil {
		return p.buffer, p.start(window, size)
	}
	C.SDL_GL_MakeCurrent(window, p.context)
	p.picture.Resize(size)
	return p.buffer, nil
}

func (p *raylibPresenter) start(window *C.SDL_Window, size image.Point) (err error) {
	p.context = C.SDL_GL_CreateContext(window)
	if p.context == nil {
		major, minor := raylib.OpenGL()
		return fmt.Errorf("raylib needs OpenGL %d.%d, which this desktop lacks: %w", major, minor, lastError())
	}
	// The loop must not wait for a window that is out of sight.
	C.SDL_GL_SetSwapInterval(0)
	p.picture, err = raylib.Start(C.SDL_GL_GetProcAddress, size)
	return err
}

func (p *raylibPresenter) present(window *C.SDL_Window, areas []image.Rectangle) error {
	// On Wayland, SDL copies the board's pixels through a context of its own.
	if C.SDL_GL_MakeCurrent(window, p.context) != 0 {
		return lastError()
	}
	p.picture.Draw(p.buffer, areas)
	C.SDL_GL_SwapWindow(window)
	return nil
}

func (p *raylibPresenter) close(window *C.SDL_Window) {
	if p.picture != nil {
		C.SDL_GL_MakeCurrent(window, p.context)
		p.picture.Close()
	}
	if p.context != nil {
		C.SDL_GL_DeleteContext(p.context)
	}
}
