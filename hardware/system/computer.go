package system

import (
	"crypto/rand"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"

	"headtable/hardware/cardimage"
	"headtable/internal/localzone"
)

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
	sure atomic.Bool
}

// Trust says that the clock is right.
func (c *Computer) Trust() { c.sure.Store(true) }

// Sure reports whether the clock can be trusted. A Pi with no battery or network
// starts from the time at which it was switched off.
func (c *Computer) Sure() bool {
	return !c.NeedsZone() && (c.sure.Load() || FollowsNetwork() || HasBattery())
}

// NeedsZone implements [device.System].
func (c *Computer) NeedsZone() bool { return startedWithNoZone() && c.zone.Load() == nil }

// The card image comes with Debian's zone, which staff are never offered. Elsewhere, whoever installed the system chose one.
var startedWithNoZone = sync.OnceValue(func() bool { return cardimage.IsRunning() && localzone.Name() == localzone.Unchosen })

// bootID is the kernel's name for this start of the computer. Without one, the kiosk's own start has to do.
var bootID = sync.OnceValue(func() string {
	id, err := os.ReadFile("/proc/sys/kernel/random/boot_id")
	if err != nil {
		return rand.Text()
	}
	return strings.TrimSpace(string(id))
})

// Uptime implements [device.System].
func (*Computer) Uptime() (boot string, since time.Duration) {
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_BOOTTIME, &now) // every kernel that Go runs on has this clock
	return bootID(), time.Duration(now.Nano())
}

// FollowsNetwork reports whether the network has set the clock since the computer started.
func FollowsNetwork() bool {
	// The kiosk's sandbox may not ask the kernel, but systemd leaves a mark.
	state, err := unix.Adjtimex(&unix.Timex{})
	return err == nil && state != unix.TIME_ERROR || unix.Access("/run/systemd/timesync/synchronized", unix.F_OK) == nil
}

// HasBattery reports whether a clock chip agrees with the time, give or take a zone. One with no battery starts from 1970.
func HasBattery() bool {
	text, _ := os.ReadFile("/sys/class/rtc/rtc0/since_epoch") // with no chip there is no number
	seconds, err := strconv.ParseInt(strings.TrimSpace(string(text)), 10, 64)
	return err == nil && time.Since(time.Unix(seconds, 0)).Abs() < 15*time.Hour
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
	if err != nil {
		return err
	}
	if err := clock("SetTimezone").do(nil, name, noPrompt); err != nil {
		return err
	}
	c.zone.Store(zone)
	return nil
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
	// The system puts the clock forward to the latest time that it has noted, at a start or on following again.
	isKept := err == nil && runAsRoot("headtable-clock.service") == nil
	if following && (err != nil || isKept || change > -time.Minute) {
		_ = c.FollowNetwork() // the clock is right without it
	}
	if err != nil {
		return fmt.Errorf("the clock could not be set: %w", err)
	}
	c.Trust()
	return nil
}

// FollowNetwork has the clock set itself.
func (*Computer) FollowNetwork() error { return clock("SetNTP").do(nil, true, noPrompt) }

// Restart restarts the computer.
func (*Computer) Restart() error { return power("Reboot") }

// ShutDown shuts the computer down.
func (*Computer) ShutDown() error { return power("PowerOff") }

// ForgetCertificates has CUPS forget the printers' certificates, which it keeps where the kiosk may not write.
func ForgetCertificates() error { return runAsRoot("headtable-certificate.service") }

// EraseCard restarts the card image, which formats its data partition on the way up.
func EraseCard() error { return runAsRoot("headtable-erase.service") }

// ProtectBell has the card image write the bell's line in config.txt.
func ProtectBell() error { return runAsRoot("headtable-bell.service") }
