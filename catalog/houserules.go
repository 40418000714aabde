package catalog

import (
	"errors"
	"slices"

	"headtable/internal/piece"
	"headtable/internal/text/rich"
	"headtable/scorers"
	"headtable/scorers/all"
)

// under returns the parts as they read under a table's house rules: with the
// scorer's own chart, and a list of what the table does differently.
func (g *Game) under(house scorers.Rules, parts []rich.Part) ([]rich.Part, error) {
	parts = slices.Clone(parts)
	for i, part := range parts {
		if at := slices.IndexFunc(part.Blocks, func(b rich.Block) bool { _, is := b.(rich.Chart); return is }); at >= 0 {
			table, err := g.chart(house)
			if err != nil {
				return nil, err
			}
			parts[i].Blocks = slices.Concat(part.Blocks[:at], []rich.Block{table}, part.Blocks[at+1:])
		}
	}
	if changes := g.changes(house); changes != nil {
		intro := rich.Paragraph{Text: rich.Text{{Text: "Your house rules come first:", Strong: true}}}
		rest := rich.Heading{Text: rich.Text{{Text: "The usual game", Strong: true}}}
		parts[0].Blocks = slices.Concat([]rich.Block{intro}, changes, []rich.Block{rest}, parts[0].Blocks)
	}
	return parts, nil
}

func (g *Game) chart(house scorers.Rules) (rich.Table, error) {
	scorer := all.Lookup(g.Scorer)
	if scorer == nil {
		return rich.Table{}, errors.New("a chart needs a scorer")
	}
	chart, err := scorer.ChartUnder(house)
	table := rich.Table{Columns: []string{chart.Heading, "Example", "Points"}}
	for _, row := range chart.Rows {
		table.Rows = append(table.Rows, []rich.Cell{{Text: rich.Words(row.Name)}, {Picture: rich.PictureOf(piece.Dice(row.Dice))}, {Text: rich.Words(row.Points)}})
	}
	return table, err
}

// changes lists the house rules that are not the usual ones.
func (g *Game) changes(house scorers.Rules) (items []rich.Block) {
	scorer := all.Lookup(g.Scorer)
	if scorer == nil {
		return nil
	}
	for _, rule := range scorer.HouseRules {
		isInItsOwnWords := house[rule.Key] == g.scoring.rules()[rule.Key]
		if value := house[rule.Key]; value != nil && value != rule.Choices[0].Value && !isInItsOwnWords {
			items = append(items, rich.Item{Text: rich.Text{{Text: rule.Question + " "}, {Text: rule.Answer(value), Strong: true}}})
		}
	}
	return items
}
