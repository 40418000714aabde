//go:build drm

package kms

/*
#include <xf86drm.h>
#include <xf86drmMode.h>
*/
import "C"

import (
	"fmt"
	"image"
	"unsafe"

	"golang.org/x/sys/unix"

	"headtable/display/window/internal/canvas"
)

// A copier presents a picture by copying it into two framebuffers by turns.
type copier struct {
	card        *Card
	front, back *framebuffer
}

func newCopier(card *Card, size image.Point) (presenter, error) {
	front, err := card.newFramebuffer(size)
	if err != nil {
		return nil, err
	}
	back, err := card.newFramebuffer(size)
	if err != nil {
		card.free(front)
		return nil, err
	}
	return &copier{card, front, back}, nil
}

func (c *copier) present(picture canvas.Buffer, areas []image.Rectangle) (C.uint32_t, error) {
	c.front.Outdate(areas)
	c.back.Outdate(areas)
	c.back.CatchUp(picture)
	c.front, c.back = c.back, c.front
	return c.front.id, nil
}

func (c *copier) close() {
	c.card.free(c.front)
	c.card.free(c.back)
}

// A framebuffer is a page in the card's memory.
type framebuffer struct {
	*canvas.Page
	id, handle C.uint32_t
	memory     []byte
}

// XRGB8888, which every driver takes.
const (
	colorBits = 24
	pixelBits = 32
)

func (c *Card) newFramebuffer(size image.Point) (*framebuffer, error) {
	f := &framebuffer{}
	if err := c.allocate(f, size); err != nil {
		c.free(f)
		return nil, err
	}
	return f, nil
}

func (c *Card) allocate(f *framebuffer, size image.Point) error {
	width := C.uint32_t(size.X)
	height := C.uint32_t(size.Y)
	var handle, pitch, id C.uint32_t
	var length, offset C.uint64_t

	status := C.drmModeCreateDumbBuffer(c.fd, width, height, pixelBits, 0, &handle, &pitch, &length)
	if err := check("making a buffer", status); err != nil {
		return err
	}
	f.handle = handle

	status = C.drmModeAddFB(c.fd, width, height, colorBits, pixelBits, pitch, handle, &id)
	if err := check("adding a buffer", status); err != nil {
		return err
	}
	f.id = id

	status = C.drmModeMapDumbBuffer(c.fd, handle, &offset)
	if err := check("finding a buffer", status); err != nil {
		return err
	}
	memory, err := unix.Mmap(int(c.fd), int64(offset), int(length), unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED)
	if err != nil {
		return fmt.Errorf("mapping a buffer: %w", err)
	}
	f.memory = memory
	f.Page = canvas.NewPage(canvas.BufferAt(unsafe.Pointer(&memory[0]), int(pitch), size))
	return nil
}

// free ignores errors: they only mean that a part was never made, or that the card has gone.
func (c *Card) free(f *framebuffer) {
	_ = unix.Munmap(f.memory)
	C.drmModeRmFB(c.fd, f.id)
	C.drmModeDestroyDumbBuffer(c.fd, f.handle)
}
