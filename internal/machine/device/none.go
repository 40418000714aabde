package device

import (
	"errors"
	"time"

	"headtable/internal/machine/printqueue"
	"headtable/internal/room/config"
)

// None returns a machine with nothing attached.
func None() Set {
	return Set{
		Apply: func(config.Config) {}, Light: func(float64) bool { return false }, Doctor: func(config.Config) []Finding { return nil },
		Sticks: func() ([]Stick, error) { return nil, nil }, Bell: none{}, Voice: none{}, System: none{}, Printers: none{}, WiFi: none{},
		Updater: none{}, Version: "unknown",
	}
}

type none struct{}

var errNone = errors.New("this kiosk cannot do that")

func (none) Test() error                             { return errNone }
func (none) Off() error                              { return nil }
func (none) Check() error                            { return errNone }
func (none) Say(string, Audience, int, int)          {}
func (none) Hush()                                   {}
func (none) SetVolume(int)                           {}
func (none) Zone() *time.Location                    { return time.Local }
func (none) Uptime() (string, time.Duration)         { return "", 0 }
func (none) Sure() bool                              { return true }
func (none) NeedsZone() bool                         { return false }
func (none) Zones() ([]string, error)                { return nil, errNone }
func (none) SetZone(string) error                    { return errNone }
func (none) SetTime(time.Time) error                 { return errNone }
func (none) FollowNetwork() error                    { return errNone }
func (none) Restart() error                          { return errNone }
func (none) ShutDown() error                         { return errNone }
func (none) Choices() ([]printqueue.Choice, error)   { return nil, nil }
func (none) Adopt(printqueue.Choice) (string, error) { return "", errNone }
func (none) Queue() (printqueue.Queue, error)        { return printqueue.Queue{}, errNone }
func (none) CancelJob(string) error                  { return errNone }
func (none) NeedsCountry() bool                      { return false }
func (none) SetCountry(string) error                 { return errNone }
func (none) Networks() ([]Network, error)            { return nil, errNone }
func (none) Join(string, string) error               { return errNone }
func (none) SetUpAgain() error                       { return errNone }
func (none) Unpause() error                          { return errNone }

func (none) IsPresent() bool                              { return false }
func (none) Inspect(string) (Bundle, error)               { return Bundle{}, errNone }
func (none) Install(string, Bundle, func(Progress)) error { return errNone }
func (none) Outcome() (Outcome, error)                    { return Outcome{}, nil }
func (none) Acknowledge() error                           { return nil }
