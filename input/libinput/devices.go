//go:build drm

package libinput

/*
#cgo LDFLAGS: -linput -ludev
#include <libinput.h>

struct libinput *open_seat(void);
*/
import "C"

import (
	"errors"
	"image"
	"unsafe"

	"golang.org/x/sys/unix"

	"headtable/input"
)

// Listen reads every device until the program ends, for a panel whose size and rotation may
// change. It calls pixels, degrees and deliver on a goroutine of its own.
func Listen(pixels func() image.Point, degrees func() int, deliver func([]input.Event, Pointer)) error {
	context := C.open_seat()
	if context == nil {
		return errors.New("touch and keys cannot be read; check that udev is running")
	}
	go func() {
		s := newSeat(pixels, degrees)
		ready := []unix.PollFd{{Fd: int32(C.libinput_get_fd(context)), Events: unix.POLLIN}}
		for {
			C.libinput_dispatch(context)
			for e := C.libinput_get_event(context); e != nil; e = C.libinput_get_event(context) {
				s.feed(read(e))
				C.libinput_event_destroy(e)
			}
			deliver(s.take(), s.pointer)
			_, _ = unix.Poll(ready, -1) // if it is interrupted, there is only nothing to read
		}
	}()
	return nil
}

var fingerKinds = map[uint32]kind{
	C.LIBINPUT_EVENT_TOUCH_DOWN: fingerDown, C.LIBINPUT_EVENT_TOUCH_MOTION: fingerMoved,
	C.LIBINPUT_EVENT_TOUCH_UP: fingerUp, C.LIBINPUT_EVENT_TOUCH_CANCEL: fingerLost,
}

func read(e *C.struct_libinput_event) report {
	device := C.libinput_event_get_device(e)
	r := report{device: uintptr(unsafe.Pointer(device))}
	switch what := C.libinput_event_get_type(e); what {
	case C.LIBINPUT_EVENT_DEVICE_ADDED:
		if C.libinput_device_has_capability(device, C.LIBINPUT_DEVICE_CAP_TOUCH) != 0 {
			r.kind = panelAdded
		}
	case C.LIBINPUT_EVENT_DEVICE_REMOVED:
		r.kind = removed
	case C.LIBINPUT_EVENT_TOUCH_DOWN, C.LIBINPUT_EVENT_TOUCH_MOTION, C.LIBINPUT_EVENT_TOUCH_UP, C.LIBINPUT_EVENT_TOUCH_CANCEL:
		touch := C.libinput_event_get_touch_event(e)
		r.kind = fingerKinds[what]
		r.code = int(C.libinput_event_touch_get_slot(touch))
		if r.kind == fingerDown || r.kind == fingerMoved {
			r.x = float64(C.libinput_event_touch_get_x_transformed(touch, 1))
			r.y = float64(C.libinput_event_touch_get_y_transformed(touch, 1))
		}
	case C.LIBINPUT_EVENT_POINTER_MOTION_ABSOLUTE:
		pointer := C.libinput_event_get_pointer_event(e)
		r.kind = pointedAt
		r.x = float64(C.libinput_event_pointer_get_absolute_x_transformed(pointer, 1))
		r.y = float64(C.libinput_event_pointer_get_absolute_y_transformed(pointer, 1))
	case C.LIBINPUT_EVENT_POINTER_MOTION:
		pointer := C.libinput_event_get_pointer_event(e)
		r.kind = movedBy
		r.x = float64(C.libinput_event_pointer_get_dx(pointer))
		r.y = float64(C.libinput_event_pointer_get_dy(pointer))
	case C.LIBINPUT_EVENT_POINTER_BUTTON:
		pointer := C.libinput_event_get_pointer_event(e)
		r.kind = button
		r.code = int(C.libinput_event_pointer_get_button(pointer))
		r.down = C.libinput_event_pointer_get_button_state(pointer) == C.LIBINPUT_BUTTON_STATE_PRESSED
	case C.LIBINPUT_EVENT_KEYBOARD_KEY:
		keyboard := C.libinput_event_get_keyboard_event(e)
		r.kind = key
		r.code = int(C.libinput_event_keyboard_get_key(keyboard))
		r.down = C.libinput_event_keyboard_get_key_state(keyboard) == C.LIBINPUT_KEY_STATE_PRESSED
	}
	return r
}
