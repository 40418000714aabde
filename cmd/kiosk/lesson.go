package main

import (
	"errors"
	"fmt"
	"strings"

	"headtable/internal/art/lesson"
	"headtable/internal/slice"
)

type lessonCommand struct {
	Game []string `arg:"" help:"An id, a name or another name."`
	JSON bool     `help:"Print JSON."`
}

type lessonStep struct {
	Text     string `json:"text"`
	Picture  string `json:"picture"`
	Question bool   `json:"question"`
}

func (c *lessonCommand) Run(env *environment) error {
	game, err := env.readRoom().Catalog.Lookup(strings.Join(c.Game, " "))
	if err != nil {
		return err
	}
	l, err := lesson.Of(game)
	if errors.Is(err, lesson.ErrNone) {
		return fmt.Errorf("%s is one of the room's own games, so it has no lesson; kiosk rules prints its rules", game.Name)
	}
	if err != nil {
		return err
	}
	steps := slice.Map(l.Steps, func(step lesson.Step) lessonStep {
		return lessonStep{step.Text.String(), step.Picture(), step.Answers != nil}
	})
	if c.JSON {
		return env.printJSON(steps)
	}
	var text strings.Builder
	for i, step := range steps {
		fmt.Fprintf(&text, "%d. %s\n", i+1, step.Text)
		if step.Picture != "" {
			fmt.Fprintf(&text, "   [%s]\n", step.Picture)
		}
	}
	_, err = fmt.Fprintln(env.out, text.String()+"Ready to play?")
	return err
}
