package rig

import (
	"crypto/rand"
	"errors"
	"slices"
	"sync"
	"time"

	"headtable/internal/machine/device"
	"headtable/internal/machine/printqueue"
	"headtable/internal/room/config"
)

// A Machine stands in for the devices. A test sets its fields while nothing else is using it.
type Machine struct {
	// Folder is a USB stick, unless it is empty. SecondFolder is another beside it.
	Folder, SecondFolder string
	Volume               int
	// Audience is whom the latest utterance was for.
	Audience                device.Audience
	HasSpeaker, ClockIsLost bool
	HasNoZone               bool
	Findings                []device.Finding
	Printers                []printqueue.Choice
	Waiting                 printqueue.Queue
	// CanEraseCard makes it the card image for erasing, from its next start.
	CanEraseCard bool
	// Networks is nil if there is no Wi-Fi. Password is that of any that is locked.
	Networks             []device.Network
	Password             string
	NeedsCountry, IsWPA3 bool
	Updater              Updater
	// Fault, if it is set, is what the printer, clock, power, sticks and Wi-Fi fail with.
	Fault error

	// boot and uptime are only for the loop.
	boot   string
	uptime time.Duration

	mu        sync.Mutex
	did       []string
	applied   config.Config
	zone      *time.Location
	saying    string
	number    int
	stickUses int
}

// NewMachine returns one with a stick and no speaker.
func NewMachine(folder string) *Machine {
	return &Machine{
		Folder: folder, boot: rand.Text(), zone: time.UTC, Waiting: printqueue.Queue{Name: "Front desk", State: printqueue.Printing},
		Printers: []printqueue.Choice{{Label: "Front desk", Queue: "desk", InUse: true}, {Label: "Brother HL-L2350DW series [3c2af4a1]", Address: "ipp://printer"}},
		Findings: []device.Finding{
			{Subject: "display", Level: device.Good, State: "The screen on DSI-1 has 800 by 480 pixels."},
			{Subject: "gpio", Level: device.Note, State: "No bell or button is wired.", Remedy: "If there is one, say so under Staff."},
			{Subject: "storage", Level: device.Fault, State: "The storage is full, so scores cannot be saved.", Remedy: "Fit a larger card."},
		},
	}
}

// Set returns the machine as the screens take it.
func (m *Machine) Set() device.Set {
	var eraseCard func() error
	if m.CanEraseCard {
		eraseCard = func() error { return devices{m}.do("erase the card") }
	}
	return device.Set{
		EraseCard: eraseCard,
		Apply:     func(c config.Config) { m.with(func() { m.applied = c }) },
		Light:     func(float64) bool { return false },
		Doctor:    func(config.Config) []device.Finding { return slices.Clone(m.Findings) },
		Sticks: func() ([]device.Stick, error) {
			if m.Folder == "" || m.Fault != nil {
				return nil, m.Fault
			}
			sticks := []device.Stick{m.stick(m.Folder)}
			if m.SecondFolder != "" {
				sticks = append(sticks, m.stick(m.SecondFolder))
			}
			return sticks, nil
		},
		Bell: devices{m}, Voice: devices{m}, System: devices{m}, Printers: devices{m}, WiFi: radio{m},
		Updater: &m.Updater, Version: Version,
	}
}

func (m *Machine) stick(folder string) device.Stick {
	use := func(work func(string) error) error {
		m.with(func() { m.stickUses++ })
		return work(folder)
	}
	return device.Stick{Name: "Stick", Volume: folder, Use: use}
}

func (m *Machine) with(do func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	do()
}

// Did returns what has been asked of it since the last call.
func (m *Machine) Did() (did []string) {
	m.with(func() {
		did = m.did
		m.did = nil
	})
	return did
}

// StickUses returns how often the stick has been read or written.
func (m *Machine) StickUses() (uses int) {
	m.with(func() { uses = m.stickUses })
	return uses
}

// Jump puts the wall clock out by some seconds.
func (m *Machine) Jump(seconds int) { m.with(func() { m.zone = time.FixedZone("", seconds) }) }

// Applied returns the settings that the devices were last given.
func (m *Machine) Applied() (c config.Config) {
	m.with(func() { c = m.applied })
	return c
}

// Saying returns the latest utterance, unless it was cut short, and its number.
func (m *Machine) Saying() (text string, number int) {
	m.with(func() {
		text = m.saying
		number = m.number
		m.saying = ""
	})
	return text, number
}

// devices keeps the interfaces' methods apart from the test's own.
type devices struct{ *Machine }

func (d devices) do(what string) error {
	d.with(func() { d.did = append(d.did, what) })
	return d.Fault
}

func (d devices) Test() error               { return d.do("ring") }
func (d devices) Off() error                { return d.do("bell off") }
func (d devices) SetTime(t time.Time) error { return d.do("set " + t.Format(time.RFC3339)) }
func (d devices) FollowNetwork() error      { return d.do("follow the network") }
func (d devices) Restart() error            { return d.do("restart") }
func (d devices) ShutDown() error           { return d.do("shut down") }
func (d devices) Hush()                     { d.with(func() { d.saying = "" }) }

func (d devices) SetVolume(volume int) { d.with(func() { d.Volume = volume }) }

func (d devices) Say(text string, audience device.Audience, _, number int) {
	d.with(func() {
		d.Audience = audience
		d.saying = text
		d.number = number
	})
}

func (d devices) Check() error {
	if !d.HasSpeaker {
		return errors.New("no speaker is connected")
	}
	return nil
}

func (d devices) Zone() (zone *time.Location) {
	d.with(func() { zone = d.zone })
	return zone
}

func (d devices) Sure() bool { return !d.ClockIsLost && !d.NeedsZone() }

func (d devices) NeedsZone() (needs bool) {
	d.with(func() { needs = d.HasNoZone })
	return needs
}

func (d devices) Uptime() (string, time.Duration) { return d.boot, d.uptime }

func (devices) Zones() ([]string, error) {
	return []string{"America/Argentina/Buenos_Aires", "America/Toronto", "Europe/Paris"}, nil
}

func (d devices) SetZone(name string) error {
	zone, err := time.LoadLocation(name)
	if err == nil {
		d.with(func() {
			d.zone = zone
			d.HasNoZone = false
		})
	}
	return err
}

func (d devices) Choices() ([]printqueue.Choice, error) { return d.Printers, d.Fault }

func (d devices) Adopt(c printqueue.Choice) (string, error) {
	return "adopted", d.do("adopt " + c.Label)
}

func (d devices) Queue() (q printqueue.Queue, err error) {
	d.with(func() { q = d.Waiting })
	return q, d.Fault
}

func (d devices) CancelJob(id string) error {
	d.with(func() {
		d.Waiting.Jobs = slices.DeleteFunc(slices.Clone(d.Waiting.Jobs), func(job printqueue.Waiting) bool { return job.ID == id })
	})
	return nil
}

func (d devices) SetUpAgain() error { return errors.Join(d.do("set up again"), d.Unpause()) }

func (d devices) Unpause() error {
	d.with(func() { d.Waiting.State = printqueue.Printing })
	return nil
}

type radio struct{ machine *Machine }

func (r radio) Check() error {
	if r.machine.Networks == nil {
		return errors.New("this kiosk has no Wi-Fi")
	}
	return nil
}

func (r radio) NeedsCountry() bool { return r.machine.NeedsCountry }

func (r radio) SetCountry(code string) error {
	r.machine.NeedsCountry = false
	return devices{r.machine}.do("country " + code)
}

func (r radio) Networks() ([]device.Network, error) { return r.machine.Networks, r.machine.Fault }

func (r radio) Join(name, password string) error {
	isWrong := password != "" && password != r.machine.Password
	switch {
	case isWrong && r.machine.IsWPA3:
		return device.ErrPasswordOrWPA3
	case isWrong:
		return device.ErrWrongPassword
	}
	return devices{r.machine}.do("join " + name)
}
