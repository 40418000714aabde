//go:build !drm

package sdl

// #include <SDL2/SDL.h>
import "C"

import (
	"image"

	"headtable/display/window/internal/canvas"
)

// A copier presents a picture by having it drawn on the window's own pixels.
type copier struct {
	// surface is the window's. Drawn is the same surface, unless the desktop
	// keeps its pixels in another form and SDL must convert them.
	surface, drawn *C.SDL_Surface
}

func (*copier) prepare() C.Uint32 { return 0 }

func (c *copier) fit(window *C.SDL_Window) (canvas.Buffer, error) {
	c.close(window)
	c.surface = C.SDL_GetWindowSurface(window)
	if c.surface == nil {
		return canvas.Buffer{}, lastError()
	}
	c.drawn = c.surface
	if c.surface.format.format != C.SDL_PIXELFORMAT_RGB888 {
		c.drawn = C.SDL_CreateRGBSurfaceWithFormat(0, c.surface.w, c.surface.h, 32, C.SDL_PIXELFORMAT_RGB888)
	}
	if c.drawn == nil {
		return canvas.Buffer{}, lastError()
	}
	size := image.Pt(int(c.drawn.w), int(c.drawn.h))
	return canvas.BufferAt(c.drawn.pixels, int(c.drawn.pitch), size), nil
}

func (c *copier) present(window *C.SDL_Window, areas []image.Rectangle) error {
	rects := make([]C.SDL_Rect, len(areas))
	for i, area := range areas {
		rects[i] = C.SDL_Rect{x: C.int(area.Min.X), y: C.int(area.Min.Y), w: C.int(area.Dx()), h: C.int(area.Dy())}
		if c.drawn != c.surface {
			C.SDL_UpperBlit(c.drawn, &rects[i], c.surface, &rects[i])
		}
	}
	if C.SDL_UpdateWindowSurfaceRects(window, &rects[0], C.int(len(rects))) != 0 {
		return lastError()
	}
	return nil
}

func (c *copier) close(*C.SDL_Window) {
	if c.drawn != c.surface {
		C.SDL_FreeSurface(c.drawn)
	}
	*c = copier{}
}
