package app

import (
	"log/slog"
	"maps"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/internal/room"
	"headtable/internal/room/config"
	"headtable/internal/room/records"
)

// RoomState is the room as it was last read, so that no screen waits for the disk.
type RoomState struct {
	room.Room
	// Keeper touches the disk, so use it only in a job.
	Keeper room.Keeper
	// Diagonal is what the panel is taken to measure, in inches.
	Diagonal float64

	jobs  *Jobs
	look  *ui.Look
	apply func(config.Config)
	// troubles and deviceFaults hold what Home must say, by what it is about.
	troubles, deviceFaults map[string]string
}

func newRoomState(keeper room.Keeper, jobs *Jobs, apply func(config.Config)) *RoomState {
	r := &RoomState{
		Room:   room.Room{Config: keeper.File, Catalog: keeper.BuiltIn},
		Keeper: keeper, jobs: jobs, apply: apply,
		troubles: map[string]string{}, deviceFaults: map[string]string{},
	}
	r.look = new(r.UsualLook())
	return r
}

// UsualLook returns the look of someone who has chosen nothing.
func (r *RoomState) UsualLook() ui.Look {
	look := ui.Look{Size: r.Config.Screen.TextSize - 1, Theme: scene.ThemeNamed(r.Config.Screen.Theme)}
	if r.Config.Sound.Announce {
		look.Voice = ui.Announcing
	}
	return look
}

// adopt puts what has been read into effect. Someone's own look is left alone, unless they have been renamed
// or removed, when keeping it would bring their old name back.
func (r *RoomState) adopt(read room.Room) {
	isTheirs := func(kept records.Look) bool { return kept.Name == r.look.Person }
	hasGone := slices.ContainsFunc(r.Looks, isTheirs) && !slices.ContainsFunc(read.Looks, isTheirs)
	wasUsual := *r.look == r.UsualLook()
	r.Room = read
	if wasUsual || hasGone {
		*r.look = r.UsualLook()
	}
	r.apply(read.Config)
}

// Load reads the room before the first screen is shown. If that fails, the kiosk runs on what it could read.
func (a *App) Load() {
	a.Room.Report("erasing", a.Room.Keeper.Store.FinishErasing(), "The kiosk could not finish erasing, and will try again when it is restarted.")
	read, err := a.Room.Keeper.Load()
	a.Room.adopt(read)
	a.Room.noteReading(err)
	a.Backups.State = a.Backups.Keeper().State()
	a.Backups.lookSoon()
}

const aboutReading = "reading the room’s settings"

func (r *RoomState) noteReading(err error) {
	r.Report(aboutReading, err, "The room’s latest settings could not be read.")
}

// Stale reports whether the last attempt to read the room failed.
func (r *RoomState) Stale() bool { return r.troubles[aboutReading] != "" }

// Reload reads the room again, off the loop.
func (r *RoomState) Reload() { Fetch(r.jobs.Background, r.Keeper.Load, r.reloaded) }

func (r *RoomState) reloaded(read room.Room, err error) {
	r.noteReading(err)
	if err == nil {
		r.adopt(read)
	}
}

// Change does work on the room while the person waits, and then puts it into effect.
func (r *RoomState) Change(work func(room.Keeper) error, done func(error)) {
	type reading struct {
		room room.Room
		err  error
	}
	keeper := r.Keeper
	Fetch(r.jobs.Awaited, func() (reading, error) {
		err := work(keeper)
		read, readErr := keeper.Load()
		return reading{read, readErr}, err
	}, func(after reading, err error) {
		r.reloaded(after.room, after.err)
		done(err)
	})
}

// Report notes how some work that nobody was waiting for went. After an error,
// Home shows the text until the same work is reported with none.
func (r *RoomState) Report(work string, err error, text string) {
	if err == nil {
		delete(r.troubles, work)
		return
	}
	if r.troubles[work] == "" {
		slog.Error(work, "error", err)
	}
	r.troubles[work] = text
}

// Troubles returns the texts of the work that has been reported as failing.
func (r *RoomState) Troubles() []string { return slices.Sorted(maps.Values(r.troubles)) }

// DeviceFaults returns what is wrong with the room's devices, if anything.
func (r *RoomState) DeviceFaults() []string { return slices.Sorted(maps.Values(r.deviceFaults)) }

// SetFault notes what is wrong with a device, or with no text that it is mended.
func (a *App) SetFault(device, text string) {
	if text == "" {
		delete(a.Room.deviceFaults, device)
	} else {
		a.Room.deviceFaults[device] = text
	}
}
