package main

import "headtable/internal/room"

type pinCommand struct {
	Action string `arg:"" enum:"reset" help:"reset, after which Staff opens with no PIN."`
}

func (*pinCommand) Run(env *environment) error {
	return env.changing(func(k room.Keeper, _ room.Room) ([]string, error) {
		return []string{"There is no PIN now. Set a new one under Staff, PIN."}, k.ClearPIN()
	})
}
