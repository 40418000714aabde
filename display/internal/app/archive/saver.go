package archive

import (
	"headtable/internal/files/gamelog"
	"headtable/internal/room/records"
	"headtable/internal/room/store"
)

// Load implements [scorebook.Saver].
func (a *Archive) Load(id int64, done func(records.Game, error)) {
	await(a, func(saved *store.Store) (records.Game, error) { return saved.Load(id) }, done)
}

// Add implements [scorebook.Saver].
func (a *Archive) Add(log gamelog.Log, done func(records.Game, error)) {
	game := records.NewGame(log, a.begun())
	a.Update(game, log, func(saved records.Game, err error) {
		if err != nil {
			saved = game
		}
		done(saved, err)
	})
}

// Update implements [scorebook.Saver].
func (a *Archive) Update(before records.Game, log gamelog.Log, done func(records.Game, error)) {
	await(a, func(saved *store.Store) (records.Game, error) { return saved.Update(before, log) }, done)
}

// Rename implements [scorebook.Saver].
func (a *Archive) Rename(from, to string, done func(error)) {
	a.awaitChange(func(saved *store.Store) error { return saved.Rename(from, to) }, func(err error) {
		a.room.Reload() // for a look that is kept with the name
		done(err)
	})
}

// OnDelete names something to do when a game has been deleted.
func (a *Archive) OnDelete(do func(id int64)) { a.onDelete = append(a.onDelete, do) }

// Delete takes a game out of the store for good.
func (a *Archive) Delete(id int64, done func(error)) {
	a.awaitChange(func(saved *store.Store) error { return saved.Delete(id) }, func(err error) {
		if err == nil {
			for _, do := range a.onDelete {
				do(id)
			}
		}
		done(err)
	})
}
