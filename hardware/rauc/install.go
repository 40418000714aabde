package rauc

import (
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/godbus/dbus/v5"

	"headtable/internal/machine/device"
)

// glance is how often an installation's progress is read.
const glance = 250 * time.Millisecond

var errStopped = errors.New("the update service stopped")

// Install implements [device.Updater].
func (u *Updater) Install(path string, bundle device.Bundle, report func(device.Progress)) error {
	begun := attempt{Version: bundle.Version, Boot: u.Boot, FallbackFormat: u.Running.DataFormat}
	if err := u.amend(func(a *attempt) { *a = begun }); err != nil {
		return err
	}
	if err := install(path, report); err != nil {
		return errors.Join(err, u.Acknowledge())
	}
	if err := u.amend(func(a *attempt) { a.IsInstalled = true }); err != nil {
		slog.Warn("noting the update", "error", err) // it is installed all the same
	}
	return nil
}

func install(path string, report func(device.Progress)) error {
	bus, err := connect()
	if err != nil {
		return err
	}
	defer bus.Close()
	endings, err := bus.watchForEnd()
	if err != nil {
		return err
	}
	if err := bus.call(installer+".InstallBundle", path, dictionary{}).Err; err != nil {
		return err
	}
	ticker := time.NewTicker(glance)
	defer ticker.Stop()
	var progress device.Progress
	for {
		select {
		case <-ticker.C:
			var now step
			if bus.read("Progress", &now) == nil {
				progress = advance(progress, now, shareRead(blockDevices))
				report(progress)
			}
		case signal, isOpen := <-endings:
			switch {
			case !isOpen, signal.Name == ownerChanged:
				return errStopped
			case signal.Name == completed:
				return bus.result(signal)
			}
		}
	}
}

// The signals that end an installation.
const (
	completed    = installer + ".Completed"
	ownerChanged = "org.freedesktop.DBus.NameOwnerChanged"
)

// watchForEnd returns the signals that say that the service has finished, or has died.
func (c connection) watchForEnd() (<-chan *dbus.Signal, error) {
	// This starts the service, so that its arrival is not taken for its end.
	if err := c.read("Operation", new(string)); err != nil {
		return nil, err
	}
	signals := make(chan *dbus.Signal, 4)
	c.Signal(signals)
	return signals, errors.Join(
		c.AddMatchSignal(dbus.WithMatchSender(service), dbus.WithMatchMember("Completed")),
		c.AddMatchSignal(dbus.WithMatchMember("NameOwnerChanged"), dbus.WithMatchArg(0, service)))
}

func (c connection) result(completion *dbus.Signal) error {
	var status int32
	if err := dbus.Store(completion.Body, &status); err != nil {
		return err
	}
	if status == 0 {
		return nil
	}
	var message string
	if err := c.read("LastError", &message); err != nil {
		return err
	}
	return refusal(fmt.Errorf("installing: %s", message))
}
