//go:build !direct

package gpio

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"github.com/stianeikeland/go-rpio/v4"
)

// hasRegisters reports whether this build has the rpio driver.
const hasRegisters = true

// registerChip writes straight to the registers of a Pi 4 or older. The kernel
// does not know, so it cannot tell when a pin is in use.
type registerChip struct{}

const (
	headerPins = 28
	// poll is how often an input is read: go-rpio's edge detection can freeze the whole Pi.
	poll = 4 * time.Millisecond
)

// openRegisters opens the registers of a board with that device-tree description.
func openRegisters(board string) (Chip, error) {
	switch {
	case strings.Contains(board, "bcm2712"):
		return nil, errors.New(`the rpio driver cannot work on a Pi 5, whose pins are on another chip; set gpio.driver to "periph"`)
	case !strings.Contains(board, "brcm,bcm2"):
		// As root it would write to whatever is at those addresses.
		return nil, errors.New(`the rpio driver is only for a Raspberry Pi 4 or older; set gpio.driver to "periph"`)
	}
	switch err := rpio.Open(); {
	case errors.Is(err, fs.ErrPermission):
		return nil, fmt.Errorf("the kiosk may not use /dev/gpiomem; %s", joinGroup)
	case err != nil:
		return nil, fmt.Errorf(`the GPIO registers cannot be opened (%w); set gpio.driver to "periph"`, err)
	}
	return registerChip{}, nil
}

func checkPin(pin int) error {
	if pin < 0 || pin >= headerPins {
		return fmt.Errorf("there is no pin %d; choose one from 0 to %d", pin, headerPins-1)
	}
	return nil
}

func (registerChip) Output(pin int, activeLow bool) (Output, error) {
	if err := checkPin(pin); err != nil {
		return nil, err
	}
	// The level is latched while the pin is still an input, so there is no blip either way.
	out := registerOutput{rpio.Pin(pin), activeLow}
	err := out.Set(false)
	out.pin.Output()
	return out, err
}

type registerOutput struct {
	pin       rpio.Pin
	activeLow bool
}

func (o registerOutput) Set(on bool) error {
	if on == o.activeLow {
		o.pin.Low()
	} else {
		o.pin.High()
	}
	return nil
}

func (registerChip) Input(pin int) (Input, error) {
	if err := checkPin(pin); err != nil {
		return nil, err
	}
	in := &registerInput{pin: rpio.Pin(pin)}
	in.pin.Input()
	in.pin.PullUp()
	return in, nil
}

type registerInput struct {
	pin rpio.Pin
	// seen is the level when it was last read.
	seen bool
}

func (i *registerInput) Pressed() bool {
	i.seen = i.pin.Read() == rpio.Low
	return i.seen
}

func (i *registerInput) Wait(timeout time.Duration) bool {
	was := i.seen
	end := time.Now().Add(timeout)
	for i.Pressed() == was {
		if !time.Now().Before(end) {
			return false
		}
		time.Sleep(min(poll, time.Until(end)))
	}
	return true
}
