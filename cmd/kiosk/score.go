package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"headtable/catalog"
	"headtable/internal/event/bunco"
	"headtable/internal/event/seating"
	"headtable/internal/files/gamelog"
	"headtable/internal/slice"
	"headtable/internal/text/words"
	"headtable/scorers"
	"headtable/scorers/pad"
)

type scoreCommand struct {
	File string `arg:"" help:"A game log, or - for standard input."`
	JSON bool   `help:"Print JSON."`
}

func (c *scoreCommand) Run(env *environment) error {
	log, err := env.readLog(c.File)
	if err != nil {
		return err
	}
	match, err := log.Replay()
	if err != nil {
		return err
	}
	for i, line := range match.Lines {
		if line.Doubt != "" {
			warn("entry %d: %s", i+1, line.Doubt)
		}
	}
	places := match.Places()
	if c.JSON {
		return env.printJSON(standingsJSON(match))
	}
	order := scorers.UpTo(len(places))
	slices.SortStableFunc(order, func(a, b int) int { return places[a] - places[b] })
	table := tabwriter.NewWriter(env.out, 0, 0, 2, ' ', 0)
	for _, side := range order {
		fmt.Fprintf(table, "%s\t%s\t%d\n", words.Ordinal(places[side]), match.Sides[side], match.Totals[side])
	}
	fmt.Fprintln(table, strings.TrimSpace(result(match.Sides, match.Winners, match.Finished)+" "+match.Remark))
	return table.Flush()
}

func standingsJSON(match *scorers.Match) any {
	out := struct {
		Game     string        `json:"game"`
		Players  []string      `json:"players"`
		Totals   []int         `json:"totals"`
		Places   []int         `json:"places"`
		Finished bool          `json:"finished"`
		Winners  []int         `json:"winners"`
		Sides    []string      `json:"sides"`
		Remark   string        `json:"remark"`
		Losses   []int         `json:"losses,omitzero"`
		Buncos   []int         `json:"buncos,omitzero"`
		Tables   seating.Seats `json:"tables,omitzero"`
	}{
		Game: match.Scorer.ID, Players: match.Players, Totals: match.Totals, Places: match.Places(),
		Finished: match.Finished, Winners: list(match.Winners), Sides: match.Sides, Remark: match.Remark,
	}
	if evening := bunco.EveningOf(match); evening != nil {
		out.Losses = evening.Losses
		out.Buncos = evening.Buncos
		out.Tables = evening.Tables
	}
	return out
}

func result(names []string, winners []int, finished bool) string {
	if !finished {
		return "Not finished."
	}
	return words.And(slice.Pick(names, winners)) + " won."
}

// readLog reads the game log at path, or standard input for "-".
func (e *environment) readLog(path string) (gamelog.Log, error) {
	log, err := readFile(path, func(file *os.File) (gamelog.Log, error) { return gamelog.Read(file) })
	if unknown, ok := errors.AsType[gamelog.UnknownGameError](err); ok {
		return log, fmt.Errorf("%w; %s", err, e.suggestScorer(string(unknown)))
	}
	return log, err
}

func (e *environment) suggestScorer(name string) string {
	for _, game := range e.catalog.Find(catalog.Query{Search: name}) {
		if game.Scorer == game.ID {
			return fmt.Sprintf("did you mean %q?", game.ID)
		}
	}
	return fmt.Sprintf("%q adds up points for any game", pad.Plain.ID)
}
