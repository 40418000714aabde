package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"headtable/internal/event/pairings"
	"headtable/internal/event/tournament"
	"headtable/internal/slice"
	"headtable/internal/text/words"
	"headtable/scorers"
)

type scheduleCommand struct {
	Players int    `required:"" help:"How many players." placeholder:"N"`
	Rounds  int    `required:"" help:"How many rounds." placeholder:"R"`
	Format  string `default:"partners" enum:"partners,pairs,singles" help:"partners, who change each round, fixed pairs, or singles."`
	JSON    bool   `help:"Print JSON, in which players count from 0."`
}

func (c *scheduleCommand) Validate() error {
	limits := tournament.Scorer
	switch {
	case c.Players < limits.MinPlayers || c.Players > limits.MaxPlayers:
		return fmt.Errorf("--players must be from %d to %d", limits.MinPlayers, limits.MaxPlayers)
	case c.Rounds < 1 || c.Rounds > pairings.MostRounds:
		return fmt.Errorf("--rounds must be from 1 to %d", pairings.MostRounds)
	case c.Format == "pairs" && c.Players%2 == 1:
		return errors.New("fixed pairs need an even number of players")
	}
	return nil
}

type scheduledRound struct {
	Tables pairings.Round `json:"tables"`
	Out    []int          `json:"out"`
}

func (c *scheduleCommand) Run(env *environment) error {
	everyone := scorers.UpTo(c.Players)
	rounds := slice.Map(c.plan(everyone), func(round pairings.Round) scheduledRound { return scheduledRound{round, list(round.Out(everyone))} })
	if c.JSON {
		return env.printJSON(rounds)
	}
	var lines []string
	for i, round := range rounds {
		lines = append(lines, fmt.Sprintf("Round %d", i+1))
		for t, table := range round.Tables {
			lines = append(lines, fmt.Sprintf("  Table %d: %s", t+1, matchUp(fromOne(table))))
		}
		if len(round.Out) > 0 {
			lines = append(lines, "  Sitting out: "+words.And(fromOne(round.Out)))
		}
	}
	return env.printLines(lines)
}

func (c *scheduleCommand) plan(everyone []int) []pairings.Round {
	switch c.Format {
	case "partners":
		return pairings.Plan(pairings.Partners, c.Players, c.Rounds)
	case "singles":
		return pairings.Plan(pairings.HeadToHead, c.Players, c.Rounds)
	}
	pairs := slices.Collect(slices.Chunk(everyone, 2))
	rounds := pairings.Plan(pairings.HeadToHead, len(pairs), c.Rounds)
	return slice.Map(rounds, func(round pairings.Round) pairings.Round { return round.Unpair(pairs) })
}

// fromOne numbers players as people do.
func fromOne(players []int) []string {
	return slice.Map(players, func(player int) string { return strconv.Itoa(player + 1) })
}

func matchUp(seats []string) string {
	if len(seats) == 2 {
		return seats[0] + " plays " + seats[1]
	}
	return fmt.Sprintf("%s & %s play %s & %s", seats[0], seats[2], seats[1], seats[3])
}
