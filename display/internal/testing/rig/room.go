package rig

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	"headtable/internal/room"
	"headtable/internal/room/calendar"
	"headtable/internal/room/store"
	"headtable/internal/testing/must"
	"headtable/internal/testing/testdisk"
)

// FillDisk leaves no room for a write, even in the pages that the store's files already have.
func (r *Rig) FillDisk(disk *testdisk.Disk) {
	r.tb.Helper()
	for n := range 1000 {
		disk.Fill()
		if err := r.Store.Set("padding", strings.Repeat("x", n%2)); errors.Is(err, store.ErrFull) {
			disk.Fill()
			if errors.Is(r.Store.Set("padding", "y"), store.ErrFull) {
				return
			}
		}
	}
	r.tb.Fatal("the disk never filled")
}

// WithSpeaker plugs in a speaker, and goes Home.
func (r *Rig) WithSpeaker() *Rig {
	r.Machine.HasSpeaker = true
	r.GoHome()
	return r
}

// PutOnStick writes a file on the USB stick.
func (r *Rig) PutOnStick(name, text string) {
	path := filepath.Join(r.Machine.Folder, name)
	must.Succeed(r.tb, errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)))
}

// ChangeRoom changes the room as a screen would.
func (r *Rig) ChangeRoom(work func(room.Keeper) error) {
	r.Room.Change(work, func(err error) {
		must.Succeed(r.tb, err)
	})
	r.Settle()
}

// Day is for waiting. The rig starts on Wednesday, September 16, 2026, at 2:30 pm.
const Day = 24 * time.Hour

// PlanEvent puts an event on the calendar, and goes Home.
func (r *Rig) PlanEvent(name, start, rule string) {
	r.tb.Helper()
	event := calendar.Event{ID: name + start, Meeting: calendar.Meeting{Name: name, Start: calendar.Moment{Wall: start}}, Rule: rule}
	must.Succeed(r.tb, r.Room.Keeper.PutEvent(event))
	r.GoHome()
}

// Enroll adds people to the room, and goes Home.
func (r *Rig) Enroll(names ...string) {
	r.tb.Helper()
	must.Succeed(r.tb, r.Store.AddPeople(names...))
	r.GoHome()
}
