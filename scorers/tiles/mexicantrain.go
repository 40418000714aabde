package tiles

import (
	"errors"
	"fmt"
	"slices"

	"headtable/scorers"
	"headtable/scorers/shedding"
)

var mexicanTrain = &scorers.Scorer{
	ID: "mexican-train", MinPlayers: 2, MaxPlayers: 12, Unit: "round", UsualFinals: scorers.Span{Least: 0, Most: 900},
	HouseRules: []scorers.HouseRule{
		scorers.PointsRule("double_blank", "What does the 0-0 count?", 0, 25, 50),
		{Key: "rounds", Question: "Which rounds?", Choices: []scorers.Choice{
			{Value: "all", Label: "12-12 to 0-0"}, {Value: "high", Label: "12-12 to 6-6"}, {Value: "low", Label: "6-6 to 0-0"},
			{Value: "double-nine", Label: "9-9 to 0-0"}, {Value: "double-fifteen", Label: "15-15 to 0-0"},
		}},
		scorers.OneOf("target", "Stop early when someone reaches?", "No limit", 0).AtMost(scorers.MaxScore).When("hands", 0),
		scorers.StopEarlyRule("rounds"),
		scorers.TiesAre(scorers.ShareTheWin, scorers.Choice{Value: "zeros", Label: "Most rounds of 0"}),
	},
	Entries: []scorers.Entry{shedding.Hand{}}, HasLatecomers: true, Reminder: trainReminder,
	Check: func(s scorers.Setup) error {
		if s.Rules.Is("rounds", "double-nine") && len(s.Players) > 4 {
			return errors.New("a double-nine set has enough tiles for only four players")
		}
		return nil
	},
	Start: func(sheet scorers.Sheet) scorers.Referee {
		sheet.LowWins = true
		return &trainGame{shedding.Game{Sheet: sheet}, trainRounds[sheet.Rules["rounds"]], make([]int, len(sheet.Totals))}
	},
}

// trainDoubles are the highest double in a set, and those that start the first round and the last.
type trainDoubles struct{ set, first, last int }

var trainRounds = map[any]trainDoubles{
	"all": {12, 12, 0}, "high": {12, 12, 6}, "low": {12, 6, 0}, "double-nine": {9, 9, 0}, "double-fifteen": {15, 15, 0},
}

type trainGame struct {
	shedding.Game
	trainDoubles
	zeros []int
}

func (g *trainGame) Play(entry scorers.Entry) error {
	e := entry.(shedding.Hand)
	blank := g.Rules.Number("double_blank")
	blanks := 1
	if blank > 0 {
		blanks = 0
	}
	if err := g.CheckLeft(e, pipsIn(g.set)+blank, blanks, 250); err != nil {
		return err
	}
	for _, side := range scorers.IndexesOf(g.BySide(e.Left), 0) {
		if g.IsPlaying(side) {
			g.zeros[side]++
		}
	}
	g.Penalize(e)
	return nil
}

func (g *trainGame) Settle() {
	if g.first-g.Rounds >= g.last && !g.Reached() {
		return
	}
	winners := g.Leaders()
	if g.Rules.Is("ties", "zeros") {
		most := g.zeros[slices.MaxFunc(winners, func(a, b int) int { return g.zeros[a] - g.zeros[b] })]
		winners = slices.DeleteFunc(winners, func(side int) bool { return g.zeros[side] < most })
	}
	g.FinishFor(winners...)
}

func (g *trainGame) Describe(s *scorers.Status) {
	double := g.first - g.Rounds
	s.Hint = fmt.Sprintf("%d-%d, %s starts", double, double, g.Players[g.NextSeat(g.Dealer)])
}

func trainReminder(rules scorers.Rules) []scorers.ChartRow {
	return []scorers.ChartRow{scorers.Row("Going out", 0), scorers.RowSaying("Each tile left", "Its pips"), scorers.Row("The 0-0", rules.Number("double_blank"))}
}
