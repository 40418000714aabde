//go:build drm && !direct

package kms

/*
#cgo CFLAGS: -DEGL_NO_X11
#cgo LDFLAGS: -lEGL -lGLESv2 -lgbm
#include <EGL/egl.h>
#include <GLES2/gl2.h>
#include <gbm.h>
#include <xf86drmMode.h>

static uint32_t handle_of(struct gbm_bo *buffer) { return gbm_bo_get_handle(buffer).u32; }
*/
import "C"

import (
	"errors"
	"image"

	"headtable/display/window/internal/canvas"
	"headtable/display/window/internal/raylib"
)

// A raylibPresenter has raylib draw the picture into the graphics driver's own buffers.
type raylibPresenter struct {
	card    *Card
	context *glContext
	picture *raylib.Picture
	// latest and older are kept from the driver while the screen may have them. Either may be nil.
	latest, older *C.struct_gbm_bo
	// framebuffers holds the kernel's number for each of the driver's few buffers.
	framebuffers map[*C.struct_gbm_bo]C.uint32_t
}

func newPanelPresenter(card *Card, size image.Point) (presenter, error) {
	context, err := newGLContext(card, size)
	if err != nil {
		return nil, err
	}
	picture, err := raylib.Start(C.eglGetProcAddress, size)
	if err != nil {
		context.close()
		return nil, err
	}
	return &raylibPresenter{card: card, context: context, picture: picture, framebuffers: map[*C.struct_gbm_bo]C.uint32_t{}}, nil
}

func (p *raylibPresenter) present(picture canvas.Buffer, areas []image.Rectangle) (C.uint32_t, error) {
	p.release(p.older)
	p.older = nil
	p.picture.Draw(picture, areas)
	// With no graphics card, nothing else makes the screen wait for the drawing.
	C.glFinish()
	if C.eglSwapBuffers(p.context.display, p.context.window) == C.EGL_FALSE {
		return 0, eglError("finishing a picture")
	}
	drawn := C.gbm_surface_lock_front_buffer(p.context.buffers)
	if drawn == nil {
		return 0, errors.New("the graphics driver gave no picture")
	}
	framebuffer, err := p.framebufferOf(drawn)
	if err != nil {
		p.release(drawn)
		return 0, err
	}
	p.older = p.latest
	p.latest = drawn
	return framebuffer, nil
}

func (p *raylibPresenter) release(buffer *C.struct_gbm_bo) {
	if buffer != nil {
		C.gbm_surface_release_buffer(p.context.buffers, buffer)
	}
}

func (p *raylibPresenter) framebufferOf(buffer *C.struct_gbm_bo) (C.uint32_t, error) {
	id, isKnown := p.framebuffers[buffer]
	if isKnown {
		return id, nil
	}
	width := C.gbm_bo_get_width(buffer)
	height := C.gbm_bo_get_height(buffer)
	status := C.drmModeAddFB(p.card.fd, width, height, colorBits, pixelBits, C.gbm_bo_get_stride(buffer), C.handle_of(buffer), &id)
	if err := check("adding a buffer", status); err != nil {
		return 0, err
	}
	p.framebuffers[buffer] = id
	return id, nil
}

func (p *raylibPresenter) close() {
	for _, id := range p.framebuffers {
		C.drmModeRmFB(p.card.fd, id)
	}
	p.release(p.older)
	p.release(p.latest)
	p.picture.Close()
	p.context.close()
}
