//go:build !direct

package raylib

// #include "opengl.h"
import "C"

import (
	"image"
	"unsafe"

	rl "github.com/gen2brain/raylib-go/raylib"

	"headtable/display/window/internal/canvas"
)

// A texture keeps its pixels with blue first, as a canvas and a screen do. raylib has no such
// format, so two calls go straight to OpenGL. With no graphics card, that makes drawing a plain copy.
type texture struct {
	rl.Texture2D
	loader unsafe.Pointer
}

func newTexture(loader unsafe.Pointer) texture {
	onePixel := rl.Image{Width: 1, Height: 1, Mipmaps: 1, Format: rl.UncompressedR8g8b8a8}
	t := texture{rl.LoadTextureFromImage(&onePixel), loader}
	rl.SetTextureWrap(t.Texture2D, rl.WrapClamp)
	return t
}

func (t *texture) resize(size image.Point) {
	t.Width = int32(size.X)
	t.Height = int32(size.Y)
	// OpenGL ES is told the order, and a desktop's OpenGL works it out.
	storedAs := C.int(C.RGBA)
	if rl.GetVersion() == rl.OpenglEs20 {
		storedAs = C.BGRA
	}
	rl.EnableTexture(t.ID)
	C.allocate_texture(t.loader, storedAs, C.int(size.X), C.int(size.Y))
}

// update sends whole rows, since OpenGL ES takes only those that lie end to end.
func (t *texture) update(buffer canvas.Buffer, areas []image.Rectangle) {
	rl.EnableTexture(t.ID)
	for _, band := range canvas.WholeRows(areas, buffer.Size.X) {
		first := &buffer.Pix[band.Min.Y*buffer.Stride]
		C.send_rows(t.loader, C.int(band.Min.Y), C.int(band.Dx()), C.int(band.Dy()), unsafe.Pointer(first))
	}
}
