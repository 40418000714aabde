package main

import (
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"

	"headtable/catalog"
	"headtable/internal/slice"
	"headtable/internal/text/words"
)

type gamesCommand struct {
	Players      *int     `help:"How many are playing." placeholder:"N"`
	Have         []string `help:"What is in the drawer, or \"nothing\"." placeholder:"cards,dice"`
	Minutes      *int     `help:"How long there is." placeholder:"N"`
	Age          *int     `help:"The youngest player's age." placeholder:"N"`
	Seated       bool     `help:"Only games played sitting down."`
	NoQuickHands bool     `help:"Leave out games that need fast hands."`
	Search       string   `help:"A name, or something like it." placeholder:"TEXT"`
	JSON         bool     `help:"Print JSON."`

	query catalog.Query
}

func (c *gamesCommand) Validate() (err error) {
	c.query = catalog.Query{Seated: c.Seated, NoQuickHands: c.NoQuickHands, Search: c.Search}
	for _, flag := range []*int{c.Players, c.Minutes, c.Age} {
		if flag != nil && *flag < 1 {
			return errors.New("--players, --minutes and --age must be 1 or more")
		}
	}
	c.query.Players = orZero(c.Players)
	c.query.Minutes = orZero(c.Minutes)
	c.query.Age = orZero(c.Age)
	if c.Have != nil {
		c.query.Have, err = catalog.ParseEquipment(c.Have)
	}
	return err
}

func orZero(flag *int) int {
	if flag == nil {
		return 0
	}
	return *flag
}

func (c *gamesCommand) Run(env *environment) error {
	drawer := env.readRoom().Shelf.Drawer
	if c.Have == nil && c.Search == "" {
		c.query.Have = drawer
	}
	games := env.catalog.Find(c.query)
	if len(games) == 0 {
		c.explainNone(env)
	} else if name := strings.TrimSpace(c.Search); name != "" && env.catalog.Lacks(name) {
		warn("no game is called %q; these are the nearest", name)
	}
	if c.JSON {
		type game struct {
			ID      string          `json:"id"`
			Name    string          `json:"name"`
			Aliases []string        `json:"aliases"`
			Section catalog.Section `json:"section"`
			Scorer  string          `json:"scorer"`
			Pitch   string          `json:"pitch"`
		}
		found := slice.Map(games, func(g *catalog.Game) game { return game{g.ID, g.Name, list(g.Aliases), g.Section, g.Scorer, g.Pitch} })
		return env.printJSON(list(found))
	}
	table := tabwriter.NewWriter(env.out, 0, 0, 2, ' ', 0)
	for _, g := range games {
		length := ""
		if g.Minutes() > 0 {
			length = fmt.Sprintf("%d min", g.Minutes())
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", g.ID, g.Name, g.Players(), length, g.Pitch)
	}
	return table.Flush()
}

func (c *gamesCommand) explainNone(env *environment) {
	questions, looser := env.catalog.Loosen(c.query)
	if questions == nil {
		warn("no game has a name like %q", strings.TrimSpace(c.Search))
		return
	}
	flags := slice.Map(questions, func(question catalog.Question) string { return "--" + string(question) })
	warn("no game fits; without %s you would have %s", words.And(flags), words.Count(len(env.catalog.Find(looser)), "game"))
}
