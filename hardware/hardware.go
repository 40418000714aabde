// Package hardware wires up the room's bell and buttons. Each is optional: no
// pin is touched unless the settings name it, and whatever fails is reported
// while everything else works.
package hardware

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"headtable/hardware/bell"
	"headtable/hardware/gpio"
	"headtable/input"
	"headtable/internal/machine/bells"
	"headtable/internal/room/config"
)

// ErrNoBell means that the settings name no pin for a bell.
var ErrNoBell = errors.New("no bell is wired: the configuration file has no bell.pin, and staff have not said that there is one")

// Wiring is the bell and buttons that are wired.
type Wiring struct {
	// Ringer sounds the bell and the speaker together.
	Ringer *bells.Ringer

	report   func(input.Event)
	speak    func(bells.Signal)
	openChip chipOpener

	mu       sync.Mutex
	settings config.Config
	within   func(config.Hours) bool
	chip     gpio.Chip
	// bell is nil if there is none, and fault then says why.
	bell  *bell.Bell
	fault error
	// watching is nil until the buttons are wanted. Watched holds the pins that have a watcher.
	watching context.Context
	watched  map[int]bool
}

// Open claims the bell's pin, and leaves it off. Speak sounds a signal through
// the speaker. Report takes presses and faults, from any goroutine, and must not block.
func Open(settings config.Config, speak func(bells.Signal), report func(input.Event)) *Wiring {
	return open(gpio.Open, settings, speak, report)
}

type chipOpener func(driver, label string) (gpio.Chip, error)

func open(openChip chipOpener, settings config.Config, speak func(bells.Signal), report func(input.Event)) *Wiring {
	w := &Wiring{report: report, speak: speak, openChip: openChip, fault: ErrNoBell, watched: map[int]bool{}}
	w.Ringer = bells.NewRinger(time.Now, w.ring, speak)
	w.Apply(settings, func(h config.Hours) bool { return h.Hold(time.Now()) })
	return w
}

// Apply follows a change of settings. Within reports whether it is now within some hours.
func (w *Wiring) Apply(settings config.Config, within func(config.Hours) bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	before := w.settings
	w.settings = settings
	w.within = within
	if slices.Equal(before.Pins(), settings.Pins()) {
		return
	}
	if w.bell != nil {
		w.bell.Close()
	}
	w.bell = nil
	w.fault = ErrNoBell
	if len(before.Pins()) > 0 {
		w.mended("pins", "bell")
		for _, b := range w.buttons() {
			if b.pin == nil {
				w.mended(b.device)
			}
		}
	}
	if len(settings.Pins()) > 0 && w.chip == nil {
		chip, err := w.openChip(settings.GPIO.Driver, settings.GPIO.Chip)
		if err != nil {
			w.fault = err
			w.trouble("pins", "The bell and buttons are not working", err)
			return
		}
		w.chip = chip
	}
	w.claimBell()
	w.watchButtons()
}

func (w *Wiring) claimBell() {
	if w.settings.Bell.Pin == nil {
		return
	}
	failed := func(err error) { w.trouble("bell", "The bell is not working", err) }
	pin, err := w.chip.Output(*w.settings.Bell.Pin, w.settings.Bell.ActiveLow)
	w.fault = err
	if err != nil {
		failed(err)
	} else {
		w.bell = bell.New(pin, failed)
	}
}

func (w *Wiring) trouble(device, what string, err error) {
	w.report(input.Event{Kind: input.Fault, Device: device, Text: fmt.Sprintf("%s: %v.", what, err)})
}

func (w *Wiring) mended(devices ...string) {
	for _, device := range devices {
		w.report(input.Event{Kind: input.Fault, Device: device})
	}
}

func (w *Wiring) ring(signal bells.Signal) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.bell != nil && !w.within(w.settings.Bell.Quiet()) {
		w.bell.Ring(w.settings.Bell.Pattern, signal)
	}
}

// PressBell is a press of the Bell button. It rings before the screen hears of it.
func (w *Wiring) PressBell() {
	if signal, counts := w.Ringer.Press(); counts {
		w.report(input.Event{Kind: input.Rang, Signal: signal})
	}
}

// coil returns the bell, or else why there is none.
func (w *Wiring) coil() (*bell.Bell, string, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.bell, w.settings.Bell.Pattern, w.fault
}

// Test rings once, whatever the game or the hour, and says what is wrong with the bell if anything is.
func (w *Wiring) Test() error {
	w.speak(bells.Plain)
	w.report(input.Event{Kind: input.Rang, Signal: bells.Plain})
	coil, pattern, fault := w.coil()
	if coil == nil {
		return fault
	}
	coil.Ring(pattern, bells.Plain)
	coil.Wait()
	if err := coil.Fault(); err != nil {
		return fmt.Errorf("the bell's pin could not be set: %w", err)
	}
	return nil
}

// Off forces the bell's pin off.
func (w *Wiring) Off() error {
	coil, _, fault := w.coil()
	if coil == nil {
		return fault
	}
	return coil.Off()
}

// Close leaves the bell off. Defer it, so that a panic does too.
func (w *Wiring) Close() {
	if coil, _, _ := w.coil(); coil != nil {
		coil.Close()
	}
}
