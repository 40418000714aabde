package archive

import (
	"time"

	"headtable/internal/room/attendance"
	"headtable/internal/room/records"
	"headtable/internal/room/store"
	"headtable/internal/slice"
)

// Visits hands done staff's ticks, from one day until another.
func (a *Archive) Visits(fromDay, untilDay string, done func([]records.Visit, error)) {
	await(a, func(saved *store.Store) ([]records.Visit, error) { return saved.Visits(fromDay, untilDay) }, done)
}

// Tick notes that someone came.
func (a *Archive) Tick(visit records.Visit, done func(error)) {
	a.awaitChange(func(saved *store.Store) error { return saved.AddVisit(visit) }, done)
}

// Untick takes some ticks away.
func (a *Archive) Untick(visits []records.Visit, done func(error)) {
	a.awaitChange(func(saved *store.Store) error { return slice.Try(visits, saved.RemoveVisit) }, done)
}

// Attendance hands done the report on the month that starts at a midnight.
func (a *Archive) Attendance(first time.Time, done func(attendance.Month, error)) {
	games := a.room.Catalog
	await(a, func(saved *store.Store) (attendance.Month, error) { return attendance.Read(saved, games, first) }, done)
}
