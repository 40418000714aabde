package app

import (
	"errors"
	"log/slog"
	"time"

	"headtable/internal/machine/backupstick"
	"headtable/internal/machine/device"
)

// The kiosk may be switched off at any moment, so a backup waits for a lull and never for an hour of the day.
const (
	backupLull = time.Minute
	// longestWithoutLull is how long a kiosk in constant use puts one off.
	longestWithoutLull = time.Hour
	// backupGap spares a cheap stick, and is also the wait after a failure.
	backupGap = 10 * time.Minute
	// settling is the time that a stick is given after a start, or after it is plugged in.
	settling = 10 * time.Second
)

// Backups are those on the backup stick, which the kiosk makes by itself.
type Backups struct {
	backupstick.State

	jobs     *Jobs
	clock    *Clock
	room     *RoomState
	presence *presence
	sticks   device.Sticks
	memory   backupstick.Memory

	// wantedSince is zero unless the data may have changed since the last look.
	wantedSince, notBefore time.Time
	// soon, unless it is zero, is when to look even if somebody is using the kiosk.
	soon   time.Time
	isBusy bool
}

// Keeper returns what works on the stick. Use it only in a job.
func (b *Backups) Keeper() backupstick.Keeper {
	boot, _ := b.clock.Uptime()
	now := backupstick.Moment{Wall: b.clock.Wall(), IsSure: b.clock.IsSure(), Boot: boot}
	return backupstick.Keeper{Room: b.room.Keeper, Sticks: b.sticks, Now: now, Memory: &b.memory}
}

// NeedsStaff reports whether a backup is overdue, or the stick has failed. One that is only out for a while has not.
func (b *Backups) NeedsStaff() bool {
	return b.IsOverdue || b.Fault != nil && !errors.Is(b.Fault, backupstick.ErrAbsent)
}

// Adopt takes note of what a piece of work on the stick has come to.
func (b *Backups) Adopt(state backupstick.State) {
	if state.Fault != nil && b.Fault == nil {
		slog.Warn("backing up", "error", state.Fault)
	}
	if state.Fault != nil || !state.Last.Wall.Equal(b.Last.Wall) {
		b.notBefore = b.clock.Now().Add(backupGap)
	}
	if state.Fault != nil {
		b.want()
	}
	b.State = state
}

func (b *Backups) want() {
	if b.wantedSince.IsZero() {
		b.wantedSince = b.clock.Now()
	}
}

func (b *Backups) lookSoon() { b.soon = b.clock.Now().Add(settling) }

// due returns the zero time if there is nothing to do. A room that is not set up has nothing worth keeping.
func (b *Backups) due() time.Time {
	switch {
	case !b.IsOn(), b.isBusy, b.room.Fresh && !b.room.PIN.IsSet():
		return time.Time{}
	case !b.soon.IsZero(), b.wantedSince.IsZero():
		return b.soon
	}
	due := b.presence.used.Add(backupLull)
	if latest := b.wantedSince.Add(longestWithoutLull); latest.Before(due) {
		due = latest
	}
	if due.Before(b.notBefore) {
		return b.notBefore
	}
	return due
}

func (b *Backups) catchUp() {
	b.isBusy = true
	b.soon = time.Time{}
	b.wantedSince = time.Time{}
	keeper := b.Keeper()
	Fetch(b.jobs.Slow, func() (backupstick.State, error) { return keeper.CatchUp(), nil }, func(state backupstick.State, _ error) {
		b.isBusy = false
		b.Adopt(state)
	})
}
