package cards

import (
	"errors"
	"slices"

	"headtable/internal/piece"
	"headtable/scorers"
	"headtable/scorers/pad"
)

var golf = &scorers.Scorer{
	ID: "golf", MinPlayers: 2, MaxPlayers: 8, Unit: "hole",
	HouseRules: slices.Concat(scorers.ForLength("holes", 9, 18), []scorers.HouseRule{scorers.PointsRule("two", "A 2 takes off?", 2, 5), scorers.TiesRule}),
	Entries:    []scorers.Entry{scorers.Turn{}, pad.Layout{}}, HasLatecomers: true, Reminder: golfReminder,
	Start: func(sheet scorers.Sheet) scorers.Referee {
		const (
			columns   = 3
			worstCard = 10
		)
		sheet.LowWins = true
		sheet.PreferTarget()
		two := sheet.Rules.Number("two")
		// A team's two hands are one score, and jokers may take off as much again as 2s.
		hands := len(slices.MaxFunc(sheet.SideSeats(), func(a, b []int) int { return len(a) - len(b) }))
		cards := 2 * columns * hands
		terms := func(ranks []int) ([]int, error) { return golfColumns(ranks, two) }
		return &pad.Layouts{Rota: pad.NewRota(sheet), Least: -cards * two, Most: cards * worstCard, Terms: terms}
	},
}

// golfColumns scores six cards, given a column at a time.
func golfColumns(ranks []int, two int) (columns []int, err error) {
	if len(ranks) != 6 || slices.Min(ranks) < piece.Ace || slices.Max(ranks) > piece.King {
		return nil, errors.New(`"pieces" must be six ranks from 1 to 13, a column at a time`)
	}
	worth := func(rank int) int {
		switch rank {
		case 2:
			return -two
		case piece.King:
			return 0
		}
		return min(rank, 10)
	}
	for column := range slices.Chunk(ranks, 2) {
		points := worth(column[0]) + worth(column[1])
		if column[0] == column[1] {
			points = 0
		}
		columns = append(columns, points)
	}
	return columns, nil
}

func golfReminder(rules scorers.Rules) []scorers.ChartRow {
	return []scorers.ChartRow{
		scorers.Row("A 2", -rules.Number("two")), scorers.Row("King", 0), scorers.Row("Ace", 1), scorers.RowSaying("3 to 10", "Its number"),
		scorers.Row("Jack or queen", 10), scorers.Row("A pair in a column", 0),
	}
}
