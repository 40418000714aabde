package main

import (
	"fmt"
	"strings"
	"text/tabwriter"
	"time"

	"headtable/internal/room"
	"headtable/internal/room/records"
	"headtable/internal/room/store"
)

type historyCommand struct {
	JSON bool `xor:"form" help:"Print JSON."`
	CSV  bool `xor:"form" help:"Print CSV for a spreadsheet, a row for each player."`
}

func (c *historyCommand) Run(env *environment) error {
	if c.CSV {
		return env.withRoom(func(k room.Keeper, r room.Room) error { return k.WriteHistory(env.out, r.Catalog, time.Local) })
	}
	return env.withStore(func(saved *store.Store) error {
		games, err := saved.All()
		switch {
		case err != nil:
			return err
		case c.JSON:
			return env.printJSON(historyJSON(games))
		case len(games) == 0:
			warn("no games have been saved yet")
		}
		table := tabwriter.NewWriter(env.out, 0, 0, 2, ' ', 0)
		for _, g := range games {
			var scores []string
			for side, total := range g.Totals {
				scores = append(scores, fmt.Sprintf("%s %d", g.Sides()[side], total))
			}
			fmt.Fprintf(table, "%d\t%s\t%s\t%s\t%s\n", g.ID, g.Started.Local().Format("2006-01-02 15:04"),
				g.Subject, strings.Join(scores, ", "), result(g.Sides(), g.Winners, g.Finished))
		}
		return table.Flush()
	})
}

func historyJSON(games []records.Summary) any {
	type game struct {
		ID       int64     `json:"id"`
		Game     string    `json:"game"`
		For      string    `json:"for,omitempty"`
		Players  []string  `json:"players"`
		Totals   []int     `json:"totals"`
		Finished bool      `json:"finished"`
		Winners  []int     `json:"winners"`
		Started  time.Time `json:"started"`
		PutAway  bool      `json:"put_away"`
	}
	all := []game{}
	for _, g := range games {
		if g.Subject == g.Game {
			g.Subject = ""
		}
		all = append(all, game{g.ID, g.Game, g.Subject, list(g.Players), list(g.Totals), g.Finished, list(g.Winners), g.Started, g.PutAway})
	}
	return all
}
