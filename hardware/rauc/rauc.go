// Package rauc updates the card image from a file, through RAUC's service on D-Bus.
package rauc

import (
	"context"
	"fmt"
	"strconv"
	"sync"
	"time"

	"github.com/godbus/dbus/v5"

	"headtable/hardware/cardimage"
	"headtable/internal/machine/device"
)

const (
	service   = "de.pengutronix.rauc"
	installer = service + ".Installer"
	// patience is for one call, which may have to start the service and read a slow stick.
	patience = 2 * time.Minute
)

// An Updater implements [device.Updater].
type Updater struct {
	// Running is the kiosk that is asking.
	Running device.Bundle
	// Dir is a folder that outlives an update.
	Dir string
	// Boot tells this start of the computer from any other.
	Boot string

	// noting guards the file that holds the latest attempt.
	noting sync.Mutex
}

// IsPresent implements [device.Updater].
func (*Updater) IsPresent() bool { return cardimage.IsRunning() }

// A connection is one conversation with the service.
type connection struct{ *dbus.Conn }

func connect() (connection, error) {
	bus, err := dbus.ConnectSystemBus()
	return connection{bus}, err
}

func (c connection) call(method string, args ...any) *dbus.Call {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	return c.Object(service, "/").CallWithContext(ctx, method, 0, args...)
}

func (c connection) read(property string, into any) error {
	return c.call("org.freedesktop.DBus.Properties.Get", installer, property).Store(into)
}

// A dictionary holds a call's options, or a part of its answer.
type dictionary = map[string]dbus.Variant

// field returns the zero value if the key is missing. RAUC wraps some values twice.
func field[T any](d dictionary, key string) T {
	value := d[key].Value()
	if inner, isWrapped := value.(dbus.Variant); isWrapped {
		value = inner.Value()
	}
	typed, _ := value.(T)
	return typed
}

// Inspect implements [device.Updater].
func (*Updater) Inspect(path string) (device.Bundle, error) {
	bus, err := connect()
	if err != nil {
		return device.Bundle{}, err
	}
	defer bus.Close()
	var manifest dictionary
	if err := bus.call(installer+".InspectBundle", path, dictionary{}).Store(&manifest); err != nil {
		return device.Bundle{}, refusal(err)
	}
	var machine string
	if err := bus.read("Compatible", &machine); err != nil {
		return device.Bundle{}, err
	}
	return bundleFor(machine, manifest)
}

func bundleFor(machine string, manifest dictionary) (device.Bundle, error) {
	update := field[dictionary](manifest, "update")
	if meantFor := field[string](update, "compatible"); meantFor != machine {
		return device.Bundle{}, fmt.Errorf("%w: %s", device.ErrOtherMachine, meantFor)
	}
	meta := field[map[string]map[string]string](manifest, "meta")
	format, _ := strconv.Atoi(meta["headtable"]["data-format"]) // one that does not say is taken to read none
	return device.Bundle{Version: field[string](update, "version"), DataFormat: format}, nil
}

// mark tells the boot loader that a slot, "booted" or "other", is "good" or "bad".
func mark(slot, state string) error {
	bus, err := connect()
	if err != nil {
		return err
	}
	defer bus.Close()
	return bus.call(installer+".Mark", state, slot).Err
}
