//go:build drm

package kms

/*
#cgo CFLAGS: -I/usr/include/libdrm
#cgo LDFLAGS: -ldrm
#include <xf86drm.h>
#include <xf86drmMode.h>
*/
import "C"

import (
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A Card is a display device, which may have several outputs. It and they are
// used from one goroutine.
type Card struct {
	fd C.int
	// outputs are those that are open, by their controllers. Each needs one of its own.
	outputs map[C.uint32_t]*Output
}

// OpenCard opens a card by its name under /dev/dri, such as "card1".
func OpenCard(name string) (*Card, error) {
	path := filepath.Join("/dev/dri", name)
	fd, err := unix.Open(path, unix.O_RDWR|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil, fmt.Errorf("opening %s: %w", path, err)
	}
	c := &Card{fd: C.int(fd), outputs: map[C.uint32_t]*Output{}}
	if C.drmIsMaster(c.fd) == 0 {
		c.Close()
		return nil, errors.New("another program has the panel; this build needs a system with no desktop")
	}
	return c, nil
}

// InUse reports whether any of its outputs is open.
func (c *Card) InUse() bool { return len(c.outputs) > 0 }

// Close gives the card back to the console, once it is no longer in use.
func (c *Card) Close() {
	_ = unix.Close(int(c.fd)) // nothing was written that could be lost
}

// check turns libdrm's status, a negative errno, into an error.
func check(doing string, status C.int) error {
	if status < 0 {
		return fmt.Errorf("%s: %w", doing, unix.Errno(-status))
	}
	return nil
}

// A connector is a socket on the card, and what is plugged into it.
type connector struct {
	id        C.uint32_t
	connected bool
	// mode is the best that is not too large.
	mode C.drmModeModeInfo
	mm   image.Point
	// controllers could drive it. The one that does so now comes first.
	controllers []C.uint32_t
}

func (c connector) pixels() image.Point { return image.Pt(int(c.mode.hdisplay), int(c.mode.vdisplay)) }

// probe asks afresh what is plugged into the connector with that name, such as "HDMI-A-1".
func (c *Card) probe(name string, largest image.Point) (connector, error) {
	resources, err := C.drmModeGetResources(c.fd)
	if resources == nil {
		return connector{}, fmt.Errorf("listing the card's connectors: %w", err)
	}
	defer C.drmModeFreeResources(resources)
	ids := unsafe.Slice(resources.connectors, resources.count_connectors)
	at := slices.IndexFunc(ids, func(id C.uint32_t) bool { return c.connectorName(id) == name })
	if at < 0 {
		return connector{}, fmt.Errorf("the card has no connector called %s", name)
	}
	info, err := C.drmModeGetConnector(c.fd, ids[at])
	if info == nil {
		return connector{}, fmt.Errorf("reading %s: %w", name, err)
	}
	defer C.drmModeFreeConnector(info)
	if info.connection != C.DRM_MODE_CONNECTED || info.count_modes == 0 {
		return connector{id: ids[at]}, nil
	}
	return connector{
		id:          ids[at],
		connected:   true,
		mode:        chooseMode(unsafe.Slice(info.modes, info.count_modes), largest),
		mm:          image.Pt(int(info.mmWidth), int(info.mmHeight)),
		controllers: c.controllersFor(info, resources),
	}, nil
}

func chooseMode(listed []C.drmModeModeInfo, largest image.Point) C.drmModeModeInfo {
	modes := make([]mode, len(listed))
	for i, m := range listed {
		modes[i] = mode{
			size:       image.Pt(int(m.hdisplay), int(m.vdisplay)),
			hertz:      int(m.vrefresh),
			interlaced: m.flags&C.DRM_MODE_FLAG_INTERLACE != 0,
		}
	}
	return listed[bestMode(modes, largest)]
}

// connectorName returns the name that the kernel gives it in /sys.
func (c *Card) connectorName(id C.uint32_t) string {
	info := C.drmModeGetConnectorCurrent(c.fd, id)
	if info == nil {
		return ""
	}
	defer C.drmModeFreeConnector(info)
	kind := C.GoString(C.drmModeGetConnectorTypeName(info.connector_type))
	return fmt.Sprintf("%s-%d", kind, info.connector_type_id)
}

func (c *Card) controllersFor(info *C.drmModeConnector, resources *C.drmModeRes) []C.uint32_t {
	var usable []C.uint32_t
	if encoder := C.drmModeGetEncoder(c.fd, info.encoder_id); encoder != nil {
		if encoder.crtc_id != 0 {
			usable = append(usable, encoder.crtc_id)
		}
		C.drmModeFreeEncoder(encoder)
	}
	possible := C.drmModeConnectorGetPossibleCrtcs(c.fd, info)
	for i, id := range unsafe.Slice(resources.crtcs, resources.count_crtcs) {
		if possible&(1<<i) != 0 {
			usable = append(usable, id)
		}
	}
	return usable
}
