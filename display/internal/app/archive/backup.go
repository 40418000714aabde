package archive

import (
	"io"
	"os"
	"time"

	"headtable/display/internal/app"
	"headtable/internal/room"
	"headtable/internal/room/records"
	"headtable/internal/room/store"
)

// A Backup is one that has been unpacked and found whole.
type Backup struct{ *store.Backup }

// WriteBackup writes one. Call it off the loop.
func (a *Archive) WriteBackup(w io.Writer, zone *time.Location) error {
	return a.store.BackupOf(a.room.Keeper.Place(zone), w)
}

// OpenBackup checks one. Call it off the loop, and close the backup when done.
func (a *Archive) OpenBackup(file *os.File) (*Backup, error) {
	backup, err := a.store.OpenBackup(file)
	return &Backup{backup}, err
}

// Replaced hands done the path of what the last restore replaced, if there is any.
func (a *Archive) Replaced(done func(path string)) {
	app.Fetch(a.jobs.Awaited, func() (string, error) { return a.store.Replaced(), nil }, func(path string, _ error) { done(path) })
}

// Restore replaces everything with a backup, but for those who are left out of it, and makes the rewordings that were agreed.
func (a *Archive) Restore(backup *Backup, agreed []records.Rewording, done func(error)) {
	a.room.Change(func(room.Keeper) error {
		_, err := a.store.Restore(backup.Backup, agreed...)
		return err
	}, done)
}

// RestoreWhole is [Archive.Restore] for a new kiosk, which takes the panel's settings and the wiring too.
func (a *Archive) RestoreWhole(backup *Backup, done func(error)) {
	a.room.Change(func(k room.Keeper) error {
		if err := k.TakePlace(backup.Place); err != nil {
			return err
		}
		_, err := a.store.Restore(backup.Backup)
		return err
	}, done)
}
