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
	"slices"

	"headtable/display/window/internal/canvas"
)

// These spare a small Pi the work of 4K, which adds nothing to large print.
var (
	largestPanel = image.Pt(1920, 1200)
	largestBoard = image.Pt(1920, 1080)
)

// A presenter keeps framebuffers, of which the screen shows one while another is written.
// So the picture never tears.
type presenter interface {
	// present returns a framebuffer that holds the picture, which has changed in those areas.
	// The one that it returned last is on the screen, and any other is out of sight.
	present(picture canvas.Buffer, areas []image.Rectangle) (framebuffer C.uint32_t, err error)
	close()
}

// An Output is one screen.
type Output struct {
	card       *Card
	name       string
	largest    image.Point
	connector  connector
	controller C.uint32_t
	// console is what the controller showed before, or nil.
	console *C.drmModeCrtc

	picture   canvas.Buffer
	presenter presenter
	shown     C.uint32_t
	// flipping means that the screen may still have the framebuffer before that one.
	flipping bool
}

// OpenPanel takes over the screen on the connector with that name, such as "HDMI-A-1", and makes it black.
func (c *Card) OpenPanel(name string) (*Output, error) {
	return c.open(name, largestPanel, newPanelPresenter)
}

// OpenBoard is OpenPanel for the television. Its pixels are copied in every build, since raylib has only one screen.
func (c *Card) OpenBoard(name string) (*Output, error) { return c.open(name, largestBoard, newCopier) }

func (c *Card) open(name string, largest image.Point, newPresenter func(*Card, image.Point) (presenter, error)) (*Output, error) {
	found, err := c.probe(name, largest)
	if err != nil {
		return nil, err
	}
	if !found.connected {
		return nil, fmt.Errorf("no screen is connected to %s", name)
	}
	free := slices.IndexFunc(found.controllers, func(id C.uint32_t) bool { return c.outputs[id] == nil })
	if free < 0 {
		return nil, fmt.Errorf("the card has no controller left for %s", name)
	}
	o := &Output{card: c, name: name, largest: largest, connector: found, controller: found.controllers[free]}
	o.presenter, err = newPresenter(c, found.pixels())
	if err != nil {
		return nil, err
	}
	c.outputs[o.controller] = o
	if err := o.start(); err != nil {
		o.Close()
		return nil, err
	}
	return o, nil
}

func (o *Output) start() (err error) {
	o.picture = canvas.NewBuffer(o.connector.pixels())
	o.shown, err = o.presenter.present(o.picture, []image.Rectangle{o.picture.Bounds()})
	if err != nil {
		return err
	}
	o.console = C.drmModeGetCrtc(o.card.fd, o.controller)
	return o.setMode(o.shown, o.connector.mode)
}

func (o *Output) setMode(framebuffer C.uint32_t, mode C.drmModeModeInfo) error {
	connector := o.connector.id
	status := C.drmModeSetCrtc(o.card.fd, o.controller, framebuffer, 0, 0, &connector, 1, &mode)
	return check("setting the screen's mode", status)
}

// Buffer returns the pixels to draw on. They are ordinary memory, so they can be read too.
func (o *Output) Buffer() canvas.Buffer { return o.picture }

// Millimeters returns the size that the screen reports, which may be zero or wrong.
func (o *Output) Millimeters() image.Point { return o.connector.mm }

// Show puts those areas of the buffer on the screen.
func (o *Output) Show(areas []image.Rectangle) error {
	o.awaitFlip()
	next, err := o.presenter.present(o.picture, areas)
	if err != nil {
		return err
	}
	o.shown = next
	status := C.drmModePageFlip(o.card.fd, o.controller, o.shown, C.DRM_MODE_PAGE_FLIP_EVENT, nil)
	o.flipping = status == 0
	if o.flipping {
		return nil
	}
	// Some drivers cannot flip, and none can once its screen has been switched off.
	return o.setMode(o.shown, o.connector.mode)
}

// Recheck follows a change in what is plugged in. It returns an error if the
// output is of no more use: its card has gone, or its screen has been changed for another kind.
func (o *Output) Recheck() error {
	now, err := o.card.probe(o.name, o.largest)
	switch {
	case err != nil:
		return err
	case !now.connected:
		return nil // it may only have been switched off
	case now.pixels() != o.connector.pixels(), now.mm != o.connector.mm:
		return fmt.Errorf("there is another screen on %s", o.name)
	}
	// Setting the mode again mends a link that has gone bad, and leaves a good one alone.
	o.awaitFlip()
	o.connector = now
	return o.setMode(o.shown, now.mode)
}

// Close shows what the screen showed before.
func (o *Output) Close() {
	o.awaitFlip()
	if o.console != nil {
		_ = o.setMode(o.console.buffer_id, o.console.mode) // if not, the kernel does it as the card closes
		C.drmModeFreeCrtc(o.console)
	}
	o.presenter.close()
	delete(o.card.outputs, o.controller)
}
