package main

import (
	"fmt"

	"headtable/internal/files/gamelog"
	"headtable/internal/room"
	"headtable/internal/slice"
)

type importCommand struct {
	Files []string `arg:"" name:"file" help:"Game logs, or - for standard input. If one is refused, none is saved."`
}

func (c *importCommand) Run(env *environment) error {
	logs := gamelog.NewStack()
	for _, path := range c.Files {
		log, err := env.readLog(path)
		if err == nil {
			err = logs.Add(log)
		}
		if err != nil {
			return fmt.Errorf("%w; nothing was imported", err)
		}
	}
	return env.changing(func(k room.Keeper, _ room.Room) ([]string, error) {
		ids, err := k.Store.Import(logs)
		return slice.Map(ids, func(id int64) string { return fmt.Sprint(id) }), err
	})
}
