// Package window shows the pictures that the kiosk paints, and reports what people do.
//
// Two build tags choose how. The drm tag makes it the appliance's, on the kernel's
// display outputs and libinput; without it, it is a desktop's, through SDL2. The
// panel's pixels are presented by raylib, or with the direct tag are only copied.
// All else is the same in every build.
//
// Use a window from the main goroutine only, except for Wake.
package window

import (
	"errors"
	"image"
)

// ErrNoDisplay means that there is nothing to show a window on.
var ErrNoDisplay = errors.New("there is no display to show the kiosk on; start it from the desktop")

// Options say what window to open.
type Options struct {
	// Size is in pixels. The zero size fills the screen.
	Size image.Point
	// BoardSize asks a desktop for the board in a window of that size. Without it, the board fills any second screen.
	BoardSize image.Point
	// DataDir is where it notes which screen is which.
	DataDir string
	// Rotate turns the picture clockwise, in degrees. If it is 0, an upright panel is turned by 90.
	Rotate int
}
