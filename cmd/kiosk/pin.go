package main

import "headtable/internal/room"

type pinCommand struct {
	Action string `arg:"" enum:"reset" help:"reset, after which Staff opens with no PIN."`
}

func (*pinCommand) Run(env *environment) error {
	return env.withRoom(func(k room.Keeper, _ room.Room) error {
		if err := k.SetPIN(""); err != nil {
			return err
		}
		tell(k.Store, changed)
		return env.printLines([]string{"There is no PIN now. Set a new one under Staff, PIN."})
	})
}
