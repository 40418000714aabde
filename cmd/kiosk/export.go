package main

import "headtable/internal/room/store"

type exportCommand struct {
	ID int64 `arg:"" help:"The game's number in the history."`
}

func (c *exportCommand) Run(env *environment) error {
	return env.withStore(func(saved *store.Store) error {
		game, err := saved.Load(c.ID)
		if err != nil {
			return err
		}
		if game.Damaged > 0 {
			warn("%d of this game's entries are damaged; they are written empty and marked as skipped", game.Damaged)
		}
		return game.Write(env.out)
	})
}
