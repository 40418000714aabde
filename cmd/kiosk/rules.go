package main

import (
	"io"
	"strings"
)

type rulesCommand struct {
	Game []string `arg:"" help:"An id, a name or another name."`
}

func (c *rulesCommand) Run(env *environment) error {
	game, err := env.readRoom().Catalog.Lookup(strings.Join(c.Game, " "))
	if err != nil {
		return err
	}
	text, err := game.PlainText()
	if err == nil {
		_, err = io.WriteString(env.out, text)
	}
	return err
}
