// Package system asks systemd, udisks and NetworkManager, over D-Bus, for what needs privilege:
// the clock, the power, USB sticks and Wi-Fi. The package's polkit rules say what is allowed.
package system

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/godbus/dbus/v5"

	"headtable/internal/text/words"
)

// patience is long, since letting go of a stick waits for all that was written to it.
const patience = 2 * time.Minute

const properties = "org.freedesktop.DBus.Properties"

// A call is a method of one of a service's objects.
type call struct {
	service string
	path    dbus.ObjectPath
	method  string
}

// do makes the call, and stores its answer if there is somewhere to.
func (c call) do(answer any, args ...any) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	bus, err := dbus.ConnectSystemBus(dbus.WithContext(ctx))
	if err != nil {
		return words.Plainly("the system’s services cannot be reached", err)
	}
	defer bus.Close()
	reply := bus.Object(c.service, c.path).CallWithContext(ctx, c.method, 0, args...)
	if reply.Err != nil || answer == nil {
		return plainly(reply.Err)
	}
	return plainly(reply.Store(answer))
}

// plainly rewords what the bus says, which is never fit for the screen.
func plainly(err error) error {
	switch {
	case err == nil:
		return nil
	case isForbidden(err):
		return words.Plainly("this computer does not let the kiosk do that", err)
	}
	return words.Plainly("the computer could not do that; try again, and restart the kiosk if that does not help", err)
}

// runAsRoot runs one of the package's own small services to its end.
func runAsRoot(unit string) error {
	const systemd = "org.freedesktop.systemd1"
	manager := func(method string) call {
		return call{systemd, "/org/freedesktop/systemd1", systemd + ".Manager." + method}
	}
	var job, path dbus.ObjectPath
	if err := manager("StartUnit").do(&job, unit, "replace"); err != nil {
		return err
	}
	awhile(patience, func() bool {
		var state string
		return call{systemd, job, properties + ".Get"}.do(&state, systemd+".Job", "State") != nil // a job that is over is gone
	})
	if err := manager("LoadUnit").do(&path, unit); err != nil {
		return err
	}
	var result string
	if err := (call{systemd, path, properties + ".Get"}).do(&result, systemd+".Service", "Result"); err != nil {
		return err
	}
	if result != "success" {
		return plainly(errors.New(unit + ": " + result))
	}
	return nil
}

// awhile waits for a condition, and gives up silently after a time.
func awhile(limit time.Duration, isSo func() bool) {
	for end := time.Now().Add(limit); !isSo() && time.Now().Before(end); {
		time.Sleep(250 * time.Millisecond)
	}
}

// forbiddenWords are in the names of the errors by which the bus, systemd and udisks refuse.
var forbiddenWords = []string{"AccessDenied", "AuthorizationRequired", "NotAuthorized"}

func isForbidden(err error) bool {
	refusal, isFromBus := errors.AsType[dbus.Error](err)
	return isFromBus && slices.ContainsFunc(forbiddenWords, func(word string) bool { return strings.Contains(refusal.Name, word) })
}
