package main

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"headtable/internal/piece"
	"headtable/internal/slice"
	"headtable/scorers"
	"headtable/scorers/cards"
)

type countCommand struct {
	JSON bool `help:"Print JSON."`

	Cribbage countCribbage `cmd:"" help:"Count four cards and the starter, which comes last."`
	Pegging  countPegging  `cmd:"" help:"Count the last card played since the count began."`
	Gin      countGin      `cmd:"" help:"Find the least deadwood."`
}

// hand holds cards as they were typed. They are parsed later, so that a bad one is refused input and not wrong usage.
type hand struct {
	Cards []string `arg:"" name:"card" help:"Rank then suit: 5H, TH or 10h."`
}

type (
	countCribbage struct {
		hand
		Crib bool `help:"It is the crib, where a flush needs all five."`
	}
	countPegging struct{ hand }
	countGin     struct{ hand }
)

func (c *countCribbage) Run(env *environment, parent *countCommand) error {
	return parent.print(env, c.hand, func(held []piece.Card) (scorers.Count, error) {
		if len(held) != 5 {
			return scorers.Count{}, fmt.Errorf("give four cards and then the starter: five in all, not %d", len(held))
		}
		return cards.CountCribbage(held[:4], held[4], c.Crib)
	})
}

func (c *countPegging) Run(env *environment, parent *countCommand) error {
	return parent.print(env, c.hand, cards.CountPegging)
}

func (c *countGin) Run(env *environment, parent *countCommand) error {
	return parent.print(env, c.hand, func(held []piece.Card) (scorers.Count, error) { return cards.CountGin(held, nil) })
}

func (c *countCommand) print(env *environment, typed hand, count func([]piece.Card) (scorers.Count, error)) error {
	var held []piece.Card
	for word := range strings.FieldsSeq(strings.ReplaceAll(strings.Join(typed.Cards, " "), ",", " ")) {
		card, err := piece.ParseCard(word)
		if err != nil {
			return err
		}
		held = append(held, card)
	}
	counted, err := count(held)
	if err != nil {
		return err
	}
	type reason struct {
		Text   string       `json:"text"`
		Points int          `json:"points"`
		Cards  []piece.Card `json:"cards"`
	}
	reasons := list(slice.Map(counted.Reasons, func(r scorers.Reason) reason { return reason{r.Text, r.Points, list(r.Cards)} }))
	if c.JSON {
		return env.printJSON(map[string]any{"points": counted.Points, "summary": counted.Summary, "reasons": reasons})
	}
	table := tabwriter.NewWriter(env.out, 0, 0, 2, ' ', 0)
	for _, r := range reasons {
		codes := slice.Map(r.Cards, func(card piece.Card) string { return card.Index() + string(card.Suit) })
		fmt.Fprintf(table, "%s\t%s\t%d\n", r.Text, strings.Join(codes, " "), r.Points)
	}
	fmt.Fprintf(table, "Total\t\t%d\n%s\n", counted.Points, counted.Summary)
	return table.Flush()
}
