package gpio

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"headtable/hardware/cardimage"

	"golang.org/x/sys/unix"
	"periph.io/x/conn/v3/driver/driverreg"
	"periph.io/x/conn/v3/gpio"
	"periph.io/x/host/v3/gpioioctl"
)

// periphChip works through the kernel's character device, on every Pi.
type periphChip struct {
	lines []gpio.PinIO
}

// Prepare lists the chips, and touches no pin. Call it before any other file is opened:
// where a chip has two names, as on a Pi, periph closes descriptors that are not its own.
func Prepare() {
	_, _ = driverreg.Init() // Open reports it, if the pins are ever wanted
	if _, err := unix.FcntlInt(0, unix.F_GETFD, 0); err != nil {
		_, _ = unix.Open(os.DevNull, unix.O_RDONLY, 0) // or the next file would be taken for standard input
	}
}

func openPeriph(label string) (Chip, error) {
	// Only the character-device driver is linked in. Those that host.Init adds
	// map memory, which is not safe on a Pi 5.
	if _, err := driverreg.Init(); err != nil {
		return nil, fmt.Errorf("starting the GPIO driver: %w", err)
	}
	var labels []string
	for _, chip := range gpioioctl.Chips {
		// A Pi's chip has a different number from one kernel to the next, but always such a label.
		if chip.Label() == label || label == "" && strings.HasPrefix(chip.Label(), "pinctrl-") {
			found := &periphChip{}
			for _, line := range chip.Lines() {
				found.lines = append(found.lines, line)
			}
			return found, nil
		}
		labels = append(labels, chip.Label())
	}
	devices, _ := filepath.Glob("/dev/gpiochip*")
	return nil, noChip(label, labels, devices)
}

func noChip(label string, labels, devices []string) error {
	for _, device := range devices {
		if errors.Is(unix.Access(device, unix.R_OK), fs.ErrPermission) {
			return fmt.Errorf("the kiosk may not use %s; %s", device, joinGroup)
		}
	}
	switch {
	case cardimage.IsRunning():
		return errors.New("this computer has no pins for a bell or buttons; say that none is wired, under Staff, Sound and bell")
	case len(labels) == 0:
		return errors.New("this computer has no GPIO pins; take them out of the configuration file")
	case label == "":
		return fmt.Errorf("there is no Raspberry Pi GPIO chip; set gpio.chip to one of: %s", strings.Join(labels, ", "))
	}
	return fmt.Errorf("there is no GPIO chip %q; set gpio.chip to one of: %s", label, strings.Join(labels, ", "))
}

func (c *periphChip) claim(pin int, configure func(gpio.PinIO) error) (gpio.PinIO, error) {
	if pin < 0 || pin >= len(c.lines) {
		return nil, fmt.Errorf("there is no pin %d; choose one from 0 to %d", pin, len(c.lines)-1)
	}
	switch err := configure(c.lines[pin]); {
	case errors.Is(err, syscall.EBUSY):
		return nil, fmt.Errorf("pin %d is in use by something else; stop that, or wire another pin", pin)
	case errors.Is(err, fs.ErrPermission):
		return nil, fmt.Errorf("the kiosk may not use pin %d; %s", pin, joinGroup)
	case err != nil:
		return nil, fmt.Errorf("pin %d cannot be set up: %w", pin, err)
	}
	return c.lines[pin], nil
}

func (c *periphChip) Output(pin int, activeLow bool) (Output, error) {
	if activeLow {
		return nil, refuseActiveLow()
	}
	line, err := c.claim(pin, func(line gpio.PinIO) error { return line.Out(gpio.Low) })
	if err != nil {
		return nil, err
	}
	return periphOutput{line}, nil
}

func refuseActiveLow() error {
	const why = "the periph driver pulls a pin low as it claims it, which would ring an active-low bell"
	if !hasRegisters {
		return errors.New(why + "; use an active-high switch, since this build has no rpio driver")
	}
	return errors.New(why + "; use an active-high switch, or the rpio driver on a Pi 4 or older")
}

type periphOutput struct{ line gpio.PinOut }

func (o periphOutput) Set(on bool) error { return o.line.Out(gpio.Level(on)) }

func (c *periphChip) Input(pin int) (Input, error) {
	line, err := c.claim(pin, func(line gpio.PinIO) error { return line.In(gpio.PullUp, gpio.BothEdges) })
	if err != nil {
		return nil, err
	}
	return periphInput{line}, nil
}

type periphInput struct{ line gpio.PinIn }

func (i periphInput) Pressed() bool { return i.line.Read() == gpio.Low }

// Wait sits out a short time after an error, which WaitForEdge reports as an
// instant timeout, so that a caller polls rather than spins.
func (i periphInput) Wait(timeout time.Duration) bool {
	began := time.Now()
	if i.line.WaitForEdge(timeout) {
		return true
	}
	time.Sleep(min(timeout, 20*time.Millisecond) - time.Since(began))
	return false
}
