// Package hardware wires up the room's bell and buttons. Each is optional: no
// pin is touched unless the configuration names it, and whatever fails is
// reported while everything else works.
package hardware

import (
	"context"
	"errors"
	"fmt"
	"time"

	"headtable/hardware/bell"
	"headtable/hardware/buttons"
	"headtable/hardware/gpio"
	"headtable/input"
	"headtable/internal/config"
	"headtable/internal/peal"
)

// ErrNoBell means that the configuration names no pin for a bell.
var ErrNoBell = errors.New("no bell is wired: the configuration file has no bell.pin")

// A Room is the bell and buttons that are wired.
type Room struct {
	// Ringer sounds the bell and the speaker together.
	Ringer *peal.Ringer

	report func(input.Event)
	chip   gpio.Chip
	// bell is nil if there is none, and fault then says why.
	bell  *bell.Bell
	fault error
}

// Open claims the bell's pin, and leaves it off. Speak sounds a signal through
// the speaker. Report takes presses and faults, from any goroutine, and must not block.
func Open(settings config.Config, speak func(peal.Signal), report func(input.Event)) *Room {
	return open(gpio.Open, settings, speak, report)
}

func open(openChip func(driver, label string) (gpio.Chip, error), settings config.Config, speak func(peal.Signal), report func(input.Event)) *Room {
	r := &Room{report: report, fault: ErrNoBell}
	r.Ringer = peal.NewRinger(time.Now, r.ring, speak)
	if len(settings.Pins()) == 0 {
		return r
	}
	var err error
	if r.chip, err = openChip(settings.GPIO.Driver, settings.GPIO.Chip); err != nil {
		r.chip, r.fault = nil, err
		r.trouble("pins", "The bell and buttons are not working", err)
		return r
	}
	if settings.Bell.Pin == nil {
		return r
	}
	failed := func(err error) { r.trouble("bell", "The bell is not working", err) }
	pin, err := r.chip.Output(*settings.Bell.Pin, settings.Bell.ActiveLow)
	if r.fault = err; err != nil {
		failed(err)
	} else {
		r.bell = bell.New(pin, failed)
	}
	return r
}

func (r *Room) trouble(device, what string, err error) {
	r.report(input.Event{Kind: input.Fault, Device: device, Text: fmt.Sprintf("%s: %v.", what, err)})
}

func (r *Room) ring(signal peal.Signal) {
	if r.bell != nil && signal != peal.TimeUp {
		r.bell.Ring(signal)
	}
}

// PressBell is a press of the Bell button. It rings before the screen hears of it.
func (r *Room) PressBell() {
	if signal, counts := r.Ringer.Press(); counts {
		r.report(input.Event{Kind: input.Rang, Signal: signal})
	}
}

// Watch reads the buttons until the context ends.
func (r *Room) Watch(ctx context.Context, wired config.Buttons) {
	key := func(key rune) func() { return func() { r.report(input.Event{Kind: input.KeyPress, Key: key}) } }
	for _, button := range []struct {
		name    string
		pin     *int
		pressed func()
	}{
		{"Bell", wired.Bell, r.PressBell}, {"Back", wired.Back, key(input.KeyBack)},
		{"Previous", wired.Previous, key(input.KeyPrevious)}, {"Next", wired.Next, key(input.KeyNext)},
		{"Select", wired.Select, key(input.KeySelect)},
	} {
		if button.pin == nil || r.chip == nil {
			continue
		}
		device := "The " + button.name + " button"
		pin, err := r.chip.Input(*button.pin)
		if err != nil {
			r.trouble(device, device+" is not working", err)
			continue
		}
		stuck := func(stuck bool) {
			if stuck {
				r.trouble(device, device+" is stuck down", errors.New("free it, or check its wire"))
			} else {
				r.report(input.Event{Kind: input.Fault, Device: device})
			}
		}
		go func() {
			// Watching ends only when the kiosk stops or this goroutine panics.
			defer r.Close()
			buttons.Watch(ctx, pin, button.pressed, stuck)
		}()
	}
}

// Test rings once, whatever game is running, and says what is wrong with the bell if anything is.
func (r *Room) Test() error {
	r.Ringer.Ring(peal.Plain)
	r.report(input.Event{Kind: input.Rang, Signal: peal.Plain})
	if r.bell != nil {
		r.bell.Wait()
	}
	return r.fault
}

// Off forces the bell's pin off.
func (r *Room) Off() error {
	if r.bell == nil {
		return r.fault
	}
	return r.bell.Off()
}

// Close leaves the bell off. Defer it, so that a panic does too.
func (r *Room) Close() {
	if r.bell != nil {
		r.bell.Close()
	}
}
