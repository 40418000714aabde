package main

import (
	"fmt"
	"os"
	"reflect"
	"strings"

	"headtable/internal/files/gamefile"
	"headtable/internal/room"
)

type addCommand struct {
	Files  []string `arg:"" name:"file" help:"Text, Markdown or Word files, or - for standard input. If one is refused, nothing is added."`
	DryRun bool     `help:"Print the rules as they would read, and add nothing."`
}

func (c *addCommand) Run(env *environment) error {
	var games []gamefile.Game
	for _, path := range c.Files {
		var err error
		games, err = readFile(path, func(file *os.File) ([]gamefile.Game, error) {
			read, notes, err := gamefile.Read(file)
			for _, note := range notes {
				warn("%s: %s", path, note)
			}
			if len(games)+len(read) > gamefile.Most {
				return nil, gamefile.ErrTooMany
			}
			return append(games, read...), err
		})
		if err != nil {
			return fmt.Errorf("%w; nothing was added", err)
		}
	}
	return env.changing(func(k room.Keeper, r room.Room) ([]string, error) {
		plan, err := k.Plan(r, games)
		if err == nil && !c.DryRun {
			err = k.Add(plan...)
		}
		if err != nil {
			return nil, fmt.Errorf("%w; nothing was added", err)
		}
		return c.describe(k, plan), nil
	})
}

func (c *addCommand) describe(k room.Keeper, plan []room.Addition) (lines []string) {
	for _, a := range plan {
		if a.Remark() != "" {
			warn("%s: %s", a.Name, a.Remark())
		}
		if !reflect.ValueOf(a.Scoring).IsZero() {
			warn("%s: it is taken that %s; staff can change that under Games", a.Name, room.DescribeScoring(a.Scoring))
		}
		if !c.DryRun {
			lines = append(lines, a.ID+"\t"+a.Name)
		} else if text, err := k.Preview(a.Game).PlainText(); err == nil {
			lines = append(lines, text)
		}
	}
	return lines
}

type removeCommand struct {
	Game []string `arg:"" help:"Its id or its name."`
}

func (c *removeCommand) Run(env *environment) error {
	name := strings.Join(c.Game, " ")
	return env.changing(func(k room.Keeper, r room.Room) ([]string, error) {
		game, found := r.Own(name)
		if !found {
			return nil, fmt.Errorf("none of the room's own games is called %q; a built-in game can be hidden under Staff", name)
		}
		return nil, k.Remove(game.ID)
	})
}
