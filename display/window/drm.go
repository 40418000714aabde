//go:build drm

package window

import (
	"errors"
	"time"

	"headtable/input"
)

// The drm tag builds raylib without GLFW, and so without a source of input. A
// kiosk that nobody could touch is refused rather than shown.

func findDisplay() error {
	return errors.New("this build cannot read touch without a desktop; build it with ./build.sh")
}

func (w *Window) listen()        {}
func (w *Window) stopListening() {}

// Wait is never reached, since [Open] fails.
func (w *Window) Wait(time.Duration) []input.Event { return []input.Event{{Kind: input.Quit}} }

// Wake is never reached, since [Open] fails.
func (w *Window) Wake() {}
