//go:build !direct

// Package raylib presents the kiosk's picture through raylib, as one texture.
//
// It draws in an OpenGL context that the caller has made. raylib's own window
// would choose its own screen and mode, and read the input devices itself.
package raylib

// void rlLoadExtensions(void *loader); // raylib-go has no binding for it
import "C"

import (
	"errors"
	"image"
	"log/slog"
	"unsafe"

	rl "github.com/gen2brain/raylib-go/raylib"

	"headtable/display/window/internal/canvas"
)

// These stand in for raylib's shaders, which on OpenGL ES ask only for a precision that
// need not tell 1,920 pixels apart. They also swap red and blue, since a canvas has blue first.
const (
	vertexShader = `
attribute vec3 vertexPosition;
attribute vec2 vertexTexCoord;
uniform mat4 mvp;
varying vec2 place;
void main() {
	place = vertexTexCoord;
	gl_Position = mvp * vec4(vertexPosition, 1.0);
}`
	fragmentShader = `
#if defined(GL_ES) && defined(GL_FRAGMENT_PRECISION_HIGH)
precision highp float;
#elif defined(GL_ES)
precision mediump float;
#endif
uniform sampler2D texture0;
varying vec2 place;
void main() { gl_FragColor = texture2D(texture0, place).bgra; }`
)

// OpenGL returns the version of OpenGL that raylib was built for on a desktop.
func OpenGL() (major, minor int) {
	if rl.GetVersion() == rl.Opengl21 {
		return 2, 1
	}
	return 3, 3
}

// A Picture is the texture that fills the screen. There can be only one at a time.
type Picture struct {
	shader  rl.Shader
	texture rl.Texture2D
}

// Start starts raylib in the current context. Loader is the C function that finds OpenGL's functions by name.
func Start(loader unsafe.Pointer, size image.Point) (*Picture, error) {
	rl.SetTraceLogLevel(rl.LogWarning)
	rl.SetTraceLogCallback(func(_ int, message string) { slog.Warn(message) })
	C.rlLoadExtensions(loader)
	rl.GlInit(int32(size.X), int32(size.Y))
	rl.DisableColorBlend()

	p := &Picture{shader: rl.LoadShaderFromMemory(vertexShader, fragmentShader)}
	if !rl.IsShaderValid(p.shader) || p.shader.ID == rl.GetShaderIdDefault() {
		rl.GlClose()
		return nil, errors.New("the graphics driver refused raylib's shader")
	}
	rl.BeginShaderMode(p.shader)
	p.Resize(size)
	return p, nil
}

// Resize starts a blank picture for a screen of that size.
func (p *Picture) Resize(size image.Point) {
	width := int32(size.X)
	height := int32(size.Y)
	rl.UnloadTexture(p.texture)
	p.texture = rl.LoadTextureFromImage(&rl.Image{Width: width, Height: height, Mipmaps: 1, Format: rl.UncompressedR8g8b8a8})
	rl.SetTextureWrap(p.texture, rl.WrapClamp)
	rl.Viewport(0, 0, width, height)
	rl.SetMatrixProjection(rl.MatrixOrtho(0, float32(width), float32(height), 0, -1, 1))
}

// Draw draws the whole of a buffer that has changed in those areas. The caller then swaps it onto the screen.
func (p *Picture) Draw(buffer canvas.Buffer, areas []image.Rectangle) {
	// OpenGL ES takes only rows that lie end to end, so whole ones are sent.
	for _, rows := range canvas.WholeRows(areas, buffer.Size.X) {
		place := rl.NewRectangle(0, float32(rows.Min.Y), float32(rows.Dx()), float32(rows.Dy()))
		rl.UpdateTextureRec(p.texture, place, buffer.Rows(rows.Min.Y, rows.Max.Y))
	}
	rl.DrawTexture(p.texture, 0, 0, rl.White)
	rl.DrawRenderBatchActive()
}

// Close stops raylib, while its context is still current.
func (p *Picture) Close() {
	rl.EndShaderMode()
	rl.UnloadShader(p.shader)
	rl.UnloadTexture(p.texture)
	rl.GlClose()
}
