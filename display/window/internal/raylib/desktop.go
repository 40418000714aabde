//go:build !direct && !drm

package raylib

import (
	"errors"

	rl "github.com/gen2brain/raylib-go/raylib"
)

// OpenGL returns the version of OpenGL that raylib was built for.
func OpenGL() (major, minor int) {
	if rl.GetVersion() == rl.Opengl21 {
		return 2, 1
	}
	return 3, 3
}

// These are OpenGL's numbers.
const (
	readFramebuffer = 0x8CA8
	colorBuffer     = 0x4000
)

// A drawer copies the texture to the screen. That takes no shader, which is
// what costs most time and memory on a computer with no graphics card.
type drawer struct {
	framebuffer uint32
}

func (d *drawer) start(texture rl.Texture2D) error {
	d.framebuffer = rl.LoadFramebuffer()
	rl.FramebufferAttach(d.framebuffer, texture.ID, rl.AttachmentColorChannel0, rl.AttachmentTexture2d, 0)
	if !rl.FramebufferComplete(d.framebuffer) {
		return errors.New("the graphics driver refused raylib's texture")
	}
	return nil
}

func (d *drawer) draw(texture rl.Texture2D) {
	rl.BindFramebuffer(readFramebuffer, d.framebuffer)
	// OpenGL counts a screen's rows from the bottom.
	rl.BlitFramebuffer(0, 0, texture.Width, texture.Height, 0, texture.Height, texture.Width, 0, colorBuffer)
}

func (d *drawer) close() { rl.UnloadFramebuffer(d.framebuffer) }
