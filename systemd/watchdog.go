// Package systemd tells systemd that the kiosk is alive. Beside it are the unit
// and the other files of the Debian package.
package systemd

import (
	"time"

	"github.com/coreos/go-systemd/v22/daemon"
)

// A Watchdog is systemd's. With no systemd, feeding it does nothing.
type Watchdog struct {
	// Every is how often it must be fed, or 0 if systemd is not watching.
	Every time.Duration
}

// NewWatchdog returns the one that this process was started with.
func NewWatchdog() Watchdog {
	limit, _ := daemon.SdWatchdogEnabled(false) // one that cannot be read is none
	// A third leaves room for a slow moment.
	return Watchdog{limit / 3}
}

// Feed says that the kiosk is ready, and has not frozen.
func (Watchdog) Feed() {
	_, _ = daemon.SdNotify(false, daemon.SdNotifyReady+"\n"+daemon.SdNotifyWatchdog) // if it fails, systemd's answer is a restart
}
