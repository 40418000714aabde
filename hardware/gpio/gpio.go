// Package gpio claims pins through one of two drivers. Its errors name the remedy.
package gpio

import (
	"fmt"
	"os"
	"time"
)

// A Chip hands out its pins, which are numbered as on the Pi's own chip (BCM).
// They stay claimed until the program ends.
type Chip interface {
	// Output claims a pin, and has it off from the first instant.
	Output(pin int, activeLow bool) (Output, error)
	// Input claims a pin for a button to ground, and pulls it up.
	Input(pin int) (Input, error)
}

// An Output switches something. It cannot be read: under periph that would turn it into an input.
type Output interface {
	Set(on bool) error
}

// An Input is a button.
type Input interface {
	Pressed() bool
	// Wait sleeps until the pin may have changed, and reports false if the time ran out first.
	Wait(timeout time.Duration) bool
}

// Open opens the chip with that label, or the Pi's own if the label is empty.
// Driver is "periph" or "rpio".
func Open(driver, label string) (Chip, error) {
	switch driver {
	case "periph":
		return openPeriph(label)
	case "rpio":
		board, _ := os.ReadFile("/proc/device-tree/compatible") // there is none on a PC
		return openRegisters(string(board))
	}
	return nil, fmt.Errorf("there is no GPIO driver called %q", driver)
}

const joinGroup = "add the kiosk's user to the gpio group, then restart"
