// Package system asks systemd and udisks, over D-Bus, for what needs privilege:
// the clock, the power and USB sticks. The package's polkit rules say what is allowed.
package system

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/godbus/dbus/v5"
)

// patience is long, since letting go of a stick waits for all that was written to it.
const patience = 2 * time.Minute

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
		return errors.New("the system’s services cannot be reached")
	}
	defer bus.Close()
	reply := bus.Object(c.service, c.path).CallWithContext(ctx, c.method, 0, args...)
	if refusal, ok := errors.AsType[dbus.Error](reply.Err); ok && (strings.Contains(refusal.Name, "Authoriz") || strings.HasSuffix(refusal.Name, "AccessDenied")) {
		return errors.New("this computer does not let the kiosk do that")
	}
	if reply.Err != nil || answer == nil {
		return reply.Err
	}
	return reply.Store(answer)
}

const noPrompt = false

func clock(method string) call {
	return call{"org.freedesktop.timedate1", "/org/freedesktop/timedate1", "org.freedesktop.timedate1." + method}
}

func power(method string) error {
	return call{"org.freedesktop.login1", "/org/freedesktop/login1", "org.freedesktop.login1.Manager." + method}.do(nil, noPrompt)
}

// A Computer implements [device.System]. The zero Computer is ready.
type Computer struct {
	// zone is set once staff have changed it, since Go reads the system's only once.
	zone atomic.Pointer[time.Location]
}

// Zone returns the time zone.
func (c *Computer) Zone() *time.Location {
	if zone := c.zone.Load(); zone != nil {
		return zone
	}
	return time.Local
}

// Zones returns the names of the zones where people live.
func (*Computer) Zones() (names []string, err error) {
	table, err := os.ReadFile("/usr/share/zoneinfo/zone.tab")
	for line := range strings.Lines(string(table)) {
		if fields := strings.Fields(line); len(fields) > 2 && !strings.HasPrefix(line, "#") {
			names = append(names, fields[2])
		}
	}
	slices.Sort(names)
	return names, err
}

// SetZone changes the zone.
func (c *Computer) SetZone(name string) error {
	zone, err := time.LoadLocation(name)
	if err == nil {
		err = clock("SetTimezone").do(nil, name, noPrompt)
	}
	if err == nil {
		c.zone.Store(zone)
	}
	return err
}

// SetTime sets the clock, which systemd allows only while it is not following the network.
func (c *Computer) SetTime(t time.Time) error {
	change := time.Until(t)
	following := clock("SetNTP").do(nil, false, noPrompt) == nil
	var err error
	// It takes a moment to stop following.
	for range 10 {
		const relative = true
		if err = clock("SetTime").do(nil, change.Microseconds(), relative, noPrompt); err == nil || !following {
			break
		}
		time.Sleep(300 * time.Millisecond)
	}
	// Following again would put the clock forward to the latest time that it has shown.
	if following && (err != nil || change > -time.Minute) {
		_ = c.FollowNetwork() // the clock is right without it
	}
	if err != nil {
		return fmt.Errorf("the clock could not be set: %w", err)
	}
	return nil
}

// FollowNetwork has the clock set itself.
func (*Computer) FollowNetwork() error { return clock("SetNTP").do(nil, true, noPrompt) }

// Restart restarts the computer.
func (*Computer) Restart() error { return power("Reboot") }

// ShutDown shuts the computer down.
func (*Computer) ShutDown() error { return power("PowerOff") }
