// Package cardimage tells a kiosk on the card image, which has no terminal, from one that was installed on another system.
package cardimage

import (
	"os"
	"sync"
)

// IsRunning reports whether this system is the card image. Nothing else has the updater's settings.
var IsRunning = sync.OnceValue(func() bool {
	_, err := os.Stat("/etc/rauc/system.conf")
	return err == nil
})

// Advice returns the one of two remedies that staff can follow here.
func Advice(onImage, elsewhere string) string {
	if IsRunning() {
		return onImage
	}
	return elsewhere
}
