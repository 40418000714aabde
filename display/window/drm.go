//go:build drm

package window

import "headtable/display/window/internal/console"

// Appliance reports whether this build draws straight to the panel, with no desktop.
const Appliance = true

func openSystem(_ Options, degrees func() int) (system, error) { return console.Open(degrees) }
