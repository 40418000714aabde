//go:build drm && !direct

package kms

/*
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <gbm.h>
*/
import "C"

import (
	"errors"
	"fmt"
	"image"
	"unsafe"
)

// A glContext is OpenGL ES on a card, drawing into buffers that its screens can show.
type glContext struct {
	device  *C.struct_gbm_device
	buffers *C.struct_gbm_surface
	display C.EGLDisplay
	window  C.EGLSurface
}

func eglError(doing string) error { return fmt.Errorf("%s: EGL error %#x", doing, C.eglGetError()) }

// newGLContext returns a context that is current on this thread.
func newGLContext(card *Card, size image.Point) (*glContext, error) {
	g := &glContext{}
	if err := g.start(card, size); err != nil {
		g.close()
		return nil, err
	}
	return g, nil
}

func (g *glContext) start(card *Card, size image.Point) error {
	g.device = C.gbm_create_device(card.fd)
	if g.device == nil {
		return errors.New("there is no graphics driver for the card")
	}
	const uses = C.GBM_BO_USE_SCANOUT | C.GBM_BO_USE_RENDERING
	g.buffers = C.gbm_surface_create(g.device, C.uint32_t(size.X), C.uint32_t(size.Y), C.GBM_FORMAT_XRGB8888, uses)
	if g.buffers == nil {
		return errors.New("the graphics driver has no buffers for the screen")
	}
	g.display = C.eglGetPlatformDisplay(C.EGL_PLATFORM_GBM_KHR, unsafe.Pointer(g.device), nil)
	if C.eglInitialize(g.display, nil, nil) == C.EGL_FALSE {
		return eglError("starting the graphics driver")
	}
	config, err := g.chooseConfig()
	if err != nil {
		return err
	}
	version := []C.EGLint{C.EGL_CONTEXT_CLIENT_VERSION, 2, C.EGL_NONE}
	context := C.eglCreateContext(g.display, config, nil, &version[0])
	if context == nil {
		return eglError("starting OpenGL ES")
	}
	g.window = C.eglCreatePlatformWindowSurface(g.display, config, unsafe.Pointer(g.buffers), nil)
	if g.window == nil || C.eglMakeCurrent(g.display, g.window, g.window, context) == C.EGL_FALSE {
		return eglError("drawing on the screen")
	}
	return nil
}

// chooseConfig returns the plainest that suits the buffers. EGL lists those with no depth first.
func (g *glContext) chooseConfig() (config C.EGLConfig, err error) {
	wanted := []C.EGLint{C.EGL_RENDERABLE_TYPE, C.EGL_OPENGL_ES2_BIT, C.EGL_SURFACE_TYPE, C.EGL_WINDOW_BIT, C.EGL_NONE}
	var count C.EGLint
	C.eglChooseConfig(g.display, &wanted[0], nil, 0, &count)
	if count == 0 {
		return config, eglError("looking for OpenGL ES")
	}
	configs := make([]C.EGLConfig, count)
	C.eglChooseConfig(g.display, &wanted[0], &configs[0], count, &count)
	for _, config := range configs {
		var format C.EGLint
		C.eglGetConfigAttrib(g.display, config, C.EGL_NATIVE_VISUAL_ID, &format)
		if format == C.GBM_FORMAT_XRGB8888 {
			return config, nil
		}
	}
	return config, errors.New("the graphics driver cannot draw in the screen's colors")
}

// close frees whatever was made. Ending the display ends its context and window too.
func (g *glContext) close() {
	if g.display != 0 {
		C.eglMakeCurrent(g.display, nil, nil, nil)
		C.eglTerminate(g.display)
	}
	if g.buffers != nil {
		C.gbm_surface_destroy(g.buffers)
	}
	if g.device != nil {
		C.gbm_device_destroy(g.device)
	}
}
