package main

import (
	"cmp"
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"headtable/display"
	"headtable/display/window"
	"headtable/hardware"
	"headtable/hardware/backlight"
	"headtable/hardware/bootconfig"
	"headtable/hardware/cardimage"
	"headtable/hardware/cups"
	"headtable/hardware/rauc"
	"headtable/hardware/sound"
	"headtable/hardware/speech"
	"headtable/hardware/system"
	"headtable/input"
	"headtable/internal/machine/control"
	"headtable/internal/machine/device"
	"headtable/internal/room/config"
	"headtable/internal/room/store"
	"headtable/systemd"
)

// A machine is the devices of the running kiosk.
type machine struct {
	inbox    *display.Inbox
	speaker  *sound.Speaker
	wiring   *hardware.Wiring
	spooler  *cups.Spooler
	computer *system.Computer
	sticks   device.Sticks
	updater  *rauc.Updater
	saved    *store.Store
	// bellGuard is nil except on the card image. savedBell reads the bell's settings as its service will.
	bellGuard *bootconfig.Guard
	savedBell func() config.Bell
	// stopServing closes the socket for commands.
	stopServing func()
}

// attach starts every device, with the bell off.
func attach(ctx context.Context, env *environment, saved *store.Store) *machine {
	settings := env.keeper(saved).Bare().Config
	m := &machine{
		inbox: &display.Inbox{}, speaker: sound.NewSpeaker(saved.Dir()), spooler: cups.New(ctx, settings.Printer), computer: &system.Computer{},
		saved: saved, stopServing: func() {},
	}
	if cardimage.IsRunning() {
		m.bellGuard = &bootconfig.Guard{Dir: saved.Dir(), Protect: system.ProtectBell}
		m.savedBell = func() config.Bell { return env.keeper(saved).Bare().Config.Bell }
	}
	boot, _ := m.computer.Uptime()
	m.updater = &rauc.Updater{Running: device.Bundle{Version: version, DataFormat: store.NewestFormat}, Dir: saved.Dir(), Boot: boot}
	m.spooler.ForgetCertificates = system.ForgetCertificates
	if !window.Appliance {
		m.computer.Trust() // a desktop shows its clock, so a wrong one gets noticed
	}
	m.wiring = hardware.Open(settings, m.speaker.Play, m.report)
	m.speaker.OnPanic(m.wiring.Close)
	m.wiring.Watch(ctx, settings.Buttons)
	if stop, err := control.Serve(saved.Dir(), m.answer); err != nil {
		slog.Warn("commands cannot reach this kiosk", "error", err)
	} else {
		m.stopServing = stop
	}
	go m.spooler.Resume()
	m.findSticks(ctx, settings.Files.Folder)
	return m
}

// findSticks uses USB sticks on the appliance, and on a desktop a folder in their place.
func (m *machine) findSticks(ctx context.Context, folder string) {
	if !window.Appliance || folder != "" {
		home, _ := os.UserHomeDir() // with none, the folder is wherever the kiosk was started
		m.sticks = system.Folder(cmp.Or(folder, filepath.Join(home, "Head Table")))
		return
	}
	m.sticks = system.Sticks
	go func() {
		if err := system.WatchSticks(ctx, func() { m.report(input.Event{Kind: input.Plugged}) }); err != nil && ctx.Err() == nil {
			slog.Warn("a USB stick will not be noticed", "error", err)
		}
	}()
}

func (m *machine) report(e input.Event) {
	if e.Text != "" {
		slog.Warn(e.Text)
	}
	m.inbox.Post(e)
}

// answer does what a command asks.
func (m *machine) answer(request string) error {
	if kind, isNews := map[string]input.Kind{changed: input.Changed, restored: input.Restored}[request]; isNews {
		m.report(input.Event{Kind: kind})
		return nil
	}
	return obey(m.wiring, request)
}

func (m *machine) devices() *device.Set {
	wifi := device.None().WiFi // a desktop looks after its own network
	if window.Appliance {
		wifi = &system.WiFi{}
	}
	var eraseCard func() error
	if cardimage.IsRunning() {
		eraseCard = system.EraseCard
	}
	return &device.Set{
		EraseCard: eraseCard,
		Apply: func(settings config.Config) {
			m.wiring.Apply(settings, func(h config.Hours) bool { return h.Hold(time.Now().In(m.computer.Zone())) && m.computer.Sure() })
			m.speaker.SetVolume(settings.Sound.Volume)
			m.spooler.Apply(settings.Printer)
			if m.bellGuard != nil {
				go m.guardBell()
			}
		},
		// A desktop looks after its own backlight.
		Light:  func(level float64) bool { return window.Appliance && backlight.Set(backlight.Folder, level) },
		Doctor: func(settings config.Config) []device.Finding { return examine(settings, m.saved) },
		Voice:  speech.New(m.speaker, m.findSpeaker, func(number int) { m.report(input.Event{Kind: input.Spoke, Contact: number}) }),
		Bell:   m.wiring, System: m.computer, Sticks: m.sticks, Printers: m.spooler, WiFi: wifi,
		Updater: m.updater, Version: version,
	}
}

func (m *machine) guardBell() {
	if err := m.bellGuard.Follow(m.savedBell); err != nil {
		slog.Warn("protecting the bell's pin", "error", err) // Status says so too
	}
}

// shown follows the first screen that works.
func (m *machine) shown() {
	go func() {
		if err := m.updater.RuleOutFallback(); err != nil {
			slog.Error("ruling out the older system", "error", err) // it is tried again at the next start
		}
		// This comes second, since the system then writes the boot loader's notes too.
		systemd.NoteShown()
	}()
}

func (m *machine) findSpeaker() (string, error) { return sound.Find(m.saved.Dir(), device.Resident) }

func (m *machine) close() {
	m.wiring.Close()
	m.stopServing()
	m.speaker.Close()
	if window.Appliance {
		backlight.Set(backlight.Folder, 1) // or the console would come back dark
	}
}
