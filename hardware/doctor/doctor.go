// Package doctor says how each of the kiosk's devices is, and what to do about
// it. It claims no pin, so it may be used while the kiosk runs.
package doctor

import (
	"context"
	"fmt"
	"strings"

	"headtable/hardware/bootconfig"
	"headtable/hardware/cardimage"
	"headtable/hardware/cups"
	"headtable/hardware/gpio"
	"headtable/hardware/sound"
	"headtable/hardware/speech"
	"headtable/internal/machine/device"
	"headtable/internal/machine/printqueue"
	"headtable/internal/room"
	"headtable/internal/room/config"
	"headtable/internal/room/records"
	"headtable/internal/room/store"
	"headtable/internal/text/words"
)

// Examine returns a finding for each device. Appliance means that there is no desktop to look after the panel.
func Examine(settings config.Config, saved *store.Store, appliance bool) []device.Finding {
	about := func(subject string, f device.Finding) device.Finding {
		f.Subject = subject
		return f
	}
	findings := []device.Finding{
		about("display", display(appliance, saved.Dir())),
		about("touch", touch(appliance)),
		about("gpio", pins(settings, saved.Dir())),
		about("printer", printers(settings.Printer)),
		about("sound", speaker(settings.Sound, saved.Dir())),
		about("storage", storage(saved)),
		about("clock", clock(saved)),
	}
	everyone, _ := saved.Everyone() // the finding on storage says why not
	if trouble := room.FontTrouble(records.NamesOf(everyone, records.Listed, records.Guest)); trouble != "" {
		state, remedy, _ := strings.Cut(trouble, ". ")
		findings = append(findings, about("fonts", fault(state+".", remedy)))
	}
	return findings
}

// restart is the remedy, on the card image, for what only a damaged system could cause.
const restart = "Restart the kiosk. If it stays so, write a new card and restore a backup."

func good(format string, args ...any) device.Finding {
	return device.Finding{Level: device.Good, State: fmt.Sprintf(format, args...)}
}

func note(state, remedy string) device.Finding {
	return device.Finding{Level: device.Note, State: state, Remedy: remedy}
}

func fault(state, remedy string) device.Finding {
	return device.Finding{Level: device.Fault, State: state, Remedy: remedy}
}

// explained splits one of our errors, which give the remedy after a semicolon.
func explained(err error, otherwise string) (state, remedy string) {
	state, remedy, found := strings.Cut(words.Sentence(err), "; ")
	if !found {
		return state, otherwise
	}
	return state + ".", words.Capital(remedy)
}

func pins(settings config.Config, dataDir string) device.Finding {
	wired := settings.Pins()
	if len(wired) == 0 {
		return note("No bell or button is wired.", "The screen and the speaker ring without one. If there is one, say so under Staff, Sound and bell.")
	}
	if settings.GPIO.Driver == "periph" && settings.Bell.Pin != nil && settings.Bell.ActiveLow {
		return fault("The bell is not in use: it is active-low, and the periph driver would ring it by mistake.",
			"Have someone fit an active-high switch, or on a Pi 4 or older choose the rpio driver.")
	}
	if _, err := gpio.Open(settings.GPIO.Driver, settings.GPIO.Chip); err != nil {
		return fault(explained(err, cardimage.Advice(restart, "Check the gpio settings in the configuration file.")))
	}
	if settings.Bell.Pin == nil {
		return good("There is no bell, and %s.", words.Count(len(wired), "button"))
	}
	if cardimage.IsRunning() {
		if !bootconfig.IsNoted(dataDir, settings.Bell) {
			return fault("The bell’s pin is not yet held off while the kiosk starts.", "Restart the kiosk. If it stays so, unplug the bell’s power.")
		}
	} else if path := bootconfig.Find(); path != "" {
		if missing, err := bootconfig.Missing(path, settings.Bell); err != nil || len(missing) > 0 {
			return fault("The bell’s safety lines are not in config.txt, so it could stick on.", "Have someone run: sudo kiosk bell protect")
		}
	}
	return good("The bell is on pin %d, with %s.", *settings.Bell.Pin, words.Count(len(wired)-1, "button"))
}

func printers(settings config.Printer) device.Finding {
	switch queue, err := cups.New(context.Background(), settings).Queue(); {
	case err != nil && settings.Name == "" && settings.Server == "":
		return note("No printer is ready.", cardimage.Advice(
			"Switch one on and choose it under Staff, Printer. If none is offered, check its cable or its Wi-Fi, and restart the kiosk.",
			"Switch one on and choose it under Staff, Printer. If none is offered, have someone check that CUPS is running."))
	case err != nil:
		return fault(explained(err, "Choose another under Staff, Printer."))
	case queue.State == printqueue.Untrusted:
		return fault("The printer’s certificate has run out or changed.", "Tap Set it up again under Staff, Printer, Print queue.")
	case queue.State == printqueue.Paused:
		return fault(queue.State.String(), "Clear any jam, then tap Resume under Staff, Printer, Print queue.")
	case queue.State != printqueue.Printing:
		return fault(queue.State.String(), "See to the printer. What is waiting will then print.")
	default:
		return good("%s is set up, with %s waiting.", queue.Name, words.Count(len(queue.Jobs), "job"))
	}
}

func speaker(settings config.Sound, dataDir string) device.Finding {
	name, err := sound.Find(dataDir, device.Resident)
	switch {
	case err != nil:
		return note("There is no speaker, so nothing is read aloud.", "Plug in a USB speaker, or use a screen that has one.")
	case speech.Installed() != nil:
		return note("The speech program is missing, so nothing is read aloud.", cardimage.Advice(restart, "Have someone run: sudo apt install flite"))
	case settings.Volume == 0:
		return note("The volume is off.", "Turn it up under Staff, Sound and bell.")
	}
	if forRoom, err := sound.Find(dataDir, device.WholeRoom); err == nil && forRoom != name {
		return good("Reading aloud goes to %s. The bell and Bingo calls go to %s.", name, forRoom)
	}
	return good("Sound and speech go to %s.", name)
}
