//go:build !drm

package window

import (
	"fmt"
	"os"

	"headtable/display/window/internal/sdl"
)

// Appliance reports whether this build draws straight to the panel, with no desktop.
const Appliance = false

// openSystem needs no rotation, since the desktop moves the pointer itself.
func openSystem(options Options, _ func() int) (system, error) {
	if os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		return nil, ErrNoDisplay
	}
	desktop, err := sdl.Open(options.Size, options.BoardSize)
	if err != nil {
		return nil, fmt.Errorf("%w (%w)", ErrNoDisplay, err)
	}
	return desktop, nil
}
