//go:build drm

package kms

// #include <xf86drm.h>
import "C"

import (
	"errors"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// flipPatience is far more than a frame. It keeps a panel that has gone from freezing the kiosk.
const flipPatience = time.Second

// awaitFlip returns once the framebuffer before the latest is out of sight.
func (o *Output) awaitFlip() {
	deadline := time.Now().Add(flipPatience)
	for o.flipping && time.Now().Before(deadline) {
		err := o.card.readFlip(time.Until(deadline))
		if err != nil && !errors.Is(err, unix.EINTR) {
			break
		}
	}
	o.flipping = false
}

// readFlip waits for the next flip to end, on whichever of the card's outputs.
func (c *Card) readFlip(timeout time.Duration) error {
	card := []unix.PollFd{{Fd: int32(c.fd), Events: unix.POLLIN}}
	ready, err := unix.Poll(card, max(0, int(timeout.Milliseconds())))
	if err != nil {
		return err
	}
	if ready == 0 {
		return unix.ETIMEDOUT
	}
	// Flips are the only events that are asked for.
	var event C.struct_drm_event_vblank
	bytes := unsafe.Slice((*byte)(unsafe.Pointer(&event)), unsafe.Sizeof(event))
	if _, err := unix.Read(int(c.fd), bytes); err != nil {
		return err
	}
	if output := c.outputs[event.crtc_id]; output != nil {
		output.flipping = false
	}
	return nil
}
