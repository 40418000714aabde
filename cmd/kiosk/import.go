package main

import (
	"fmt"

	"headtable/internal/files/gamelog"
	"headtable/internal/room"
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
	return env.changing(func(k room.Keeper, _ room.Room) (lines []string, err error) {
		ids, err := k.Store.Import(logs)
		for _, id := range ids {
			lines = append(lines, fmt.Sprint(id))
		}
		return lines, err
	})
}
