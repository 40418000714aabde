//go:build !direct

// Package raylib presents the kiosk's picture through raylib, as one texture.
//
// It draws in an OpenGL context that the caller has made. raylib's own window
// would choose its own screen and mode, and read the input devices itself.
package raylib

// #include <malloc.h>
// #include "opengl.h"
import "C"

import (
	"image"
	"log/slog"
	"unsafe"

	rl "github.com/gen2brain/raylib-go/raylib"

	"headtable/display/window/internal/canvas"
)

// A Picture is the texture that fills the screen. There can be only one at a time.
type Picture struct {
	texture texture
	drawer  drawer
}

// Start starts raylib in the current context. Loader is the C function that finds OpenGL's functions by name.
func Start(loader unsafe.Pointer, size image.Point) (*Picture, error) {
	rl.SetTraceLogLevel(rl.LogWarning)
	rl.SetTraceLogCallback(func(_ int, message string) { slog.Warn(message) })
	C.rlLoadExtensions(loader)
	rl.GlInit(int32(size.X), int32(size.Y))

	p := &Picture{texture: newTexture(loader)}
	p.Resize(size)
	if err := p.drawer.start(p.texture.Texture2D); err != nil {
		p.Close()
		return nil, err
	}
	// The compiler holds megabytes, and there is nothing more to compile.
	C.release_shader_compiler(loader)
	C.malloc_trim(0)
	return p, nil
}

// Resize starts a blank picture for a screen of that size.
func (p *Picture) Resize(size image.Point) {
	p.texture.resize(size)
	rl.Viewport(0, 0, int32(size.X), int32(size.Y))
}

// Draw draws the whole of a buffer that has changed in those areas. The caller then swaps it onto the screen.
func (p *Picture) Draw(buffer canvas.Buffer, areas []image.Rectangle) {
	p.texture.update(buffer, areas)
	p.drawer.draw(p.texture.Texture2D)
}

// Close stops raylib, while its context is still current.
func (p *Picture) Close() {
	p.drawer.close()
	rl.UnloadTexture(p.texture.Texture2D)
	rl.GlClose()
}
