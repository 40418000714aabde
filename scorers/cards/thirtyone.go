package cards

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"headtable/internal/slice"
	"headtable/internal/text/words"
	"headtable/scorers"
	"headtable/scorers/tally"
)

var thirtyOne = &scorers.Scorer{
	ID: "thirty-one", MinPlayers: 2, MaxPlayers: 9, Unit: "round",
	HouseRules: []scorers.HouseRule{
		scorers.OneOf("lives", "How many lives each?", "", 3, 4).AtMost(20),
		scorers.YesNo("free_ride", "Is there a free ride?", true),
		scorers.OneOf("knocker_loses", "A knocker who is lowest loses?", "", 2, 1).AtMost(20),
		scorers.StopEarlyRule("rounds"),
	},
	Entries: []scorers.Entry{ThirtyOneRound{}, tally.Win{}}, HasLatecomers: true, Reminder: thirtyOneReminder,
	Start: func(sheet scorers.Sheet) scorers.Referee {
		lives := sheet.Rules.Number("lives")
		if sheet.Rules.IsOn("free_ride") {
			lives++
		}
		return &thirtyOneGame{tally.NewKnockout(sheet, lives)}
	},
}

// A ThirtyOneRound ends with a knock, or when the stock runs out. One that ends with 31 is a [tally.Win].
type ThirtyOneRound struct {
	Knocker scorers.Maybe   `json:"knocker,omitzero" want:"a seat, counting from 0"`
	Losers  scorers.Numbers `json:"losers,omitzero" want:"a list of seats"`
}

type thirtyOneGame struct{ *tally.Knockout }

// stillPlaying returns the sides of some seats, none of which may be out.
func (g *thirtyOneGame) stillPlaying(key string, seats []scorers.Maybe) (sides []int, err error) {
	for _, seat := range seats {
		side, err := g.SideStillIn(key, seat)
		if err != nil {
			return nil, err
		}
		sides = append(sides, side)
	}
	return slice.Distinct(sides), nil
}

func (g *thirtyOneGame) Play(entry scorers.Entry) error {
	if win, isBlitz := entry.(tally.Win); isBlitz {
		return g.blitz(win)
	}
	e := entry.(ThirtyOneRound)
	lowest, err := g.stillPlaying("losers", scorers.Each(e.Losers...).Each)
	if err != nil || len(lowest) == 0 {
		return cmp.Or(err, errors.New(`a round has the "losers" who were lowest, or the "winner" who showed 31`))
	}
	knocker := -1
	if e.Knocker.Set {
		knocker, err = g.SideStillIn("knocker", e.Knocker)
		if err != nil {
			return err
		}
	}
	if slices.Equal(lowest, []int{knocker}) {
		g.lose(lowest, g.Rules.Number("knocker_loses"), g.Sides[knocker]+" knocked, and was lowest. ")
		return nil
	}
	g.lose(slices.DeleteFunc(lowest, func(side int) bool { return side == knocker }), 1, "")
	return nil
}

func (g *thirtyOneGame) blitz(e tally.Win) error {
	holders, err := g.stillPlaying("winner", e.Winner.List())
	if err != nil {
		return err
	}
	others := slices.DeleteFunc(g.Playing(), func(side int) bool { return slices.Contains(holders, side) || g.Lasted[side] != scorers.StillIn })
	if len(others) == 0 {
		return errors.New("if everyone has 31, nobody loses a life")
	}
	g.lose(others, 1, g.Named(holders)+" showed 31. ")
	return nil
}

func (g *thirtyOneGame) lose(sides []int, lives int, why string) {
	out := slice.Filter(sides, func(side int) bool { return g.Totals[side]+lives >= g.Lives })
	g.AwardEach(sides, lives)
	g.Explain(func() string {
		cost := words.ForCount(lives, "a life", words.Number(lives)+" lives")
		working := fmt.Sprintf("%sThat costs %s %s.", why, g.Named(sides), cost)
		if out != nil {
			working += " It puts " + g.Named(out) + " out."
		}
		return working
	})
	g.EndRound()
}

func (g *thirtyOneGame) Describe(s *scorers.Status) {
	g.DescribeDeal(s)
	for side, gone := range g.Totals {
		left := g.Rules.Number("lives") - gone
		s.Resting[side] = gone >= g.Lives
		s.Shown[side] = words.Number(left)
		switch {
		case s.Resting[side]:
			s.Shown[side] = "Out"
		case left == 0:
			s.Notes[side] = "Free ride"
		default:
			s.Notes[side] = "Lives left"
		}
	}
	for range g.Players {
		if s.Resting[g.SideOf(s.Dealer.N)] {
			s.Dealer.N = g.NextSeat(s.Dealer.N)
		}
	}
	s.Hint = g.Players[s.Dealer.N] + " deals"
}

func thirtyOneReminder(scorers.Rules) []scorers.ChartRow {
	return []scorers.ChartRow{scorers.Row("Ace", 11), scorers.Row("King, queen or jack", 10), scorers.RowSaying("2 to 10", "Its number"), scorers.RowSaying("Your total", "One suit only")}
}
