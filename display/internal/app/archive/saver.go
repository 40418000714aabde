package archive

import (
	"headtable/internal/files/gamelog"
	"headtable/internal/room/store"
)

// Load implements [session.Saver].
func (a *Archive) Load(id int64, done func(store.Game, error)) {
	Use(a, func(saved *store.Store) (store.Game, error) { return saved.Load(id) }, done)
}

// Add implements [session.Saver].
func (a *Archive) Add(log gamelog.Log, done func(store.Game, error)) {
	game := store.NewGame(log, a.begun())
	a.Update(game, log, func(saved store.Game, err error) {
		if err != nil {
			saved = game
		}
		done(saved, err)
	})
}

// Update implements [session.Saver].
func (a *Archive) Update(before store.Game, log gamelog.Log, done func(store.Game, error)) {
	Use(a, func(saved *store.Store) (store.Game, error) { return saved.Update(before, log) }, done)
}

// Rename implements [session.Saver].
func (a *Archive) Rename(from, to string, done func(error)) {
	Use(a, func(saved *store.Store) (struct{}, error) {
		return struct{}{}, saved.Rename(from, to)
	}, func(_ struct{}, err error) {
		a.room.Reload() // for a look that is kept with the name
		done(err)
	})
}

// OnDelete names something to do when a game has been deleted.
func (a *Archive) OnDelete(do func(id int64)) { a.onDelete = append(a.onDelete, do) }

// Delete takes a game out of the store for good.
func (a *Archive) Delete(id int64, done func(error)) {
	Use(a, func(saved *store.Store) (struct{}, error) { return struct{}{}, saved.Delete(id) }, func(_ struct{}, err error) {
		if err == nil {
			for _, do := range a.onDelete {
				do(id)
			}
		}
		done(err)
	})
}
