package cards

import (
	"errors"
	"fmt"
	"slices"

	"headtable/internal/slice"
	"headtable/internal/text/words"
	"headtable/scorers"
	"headtable/scorers/pad"
)

var canasta = &scorers.Scorer{
	ID: "canasta", MinPlayers: 2, MaxPlayers: 4, Unit: "hand", UsualFinals: scorers.Span{Least: -2000, Most: 10_000}, TeamsFor: inPairs,
	HouseRules: slices.Concat(scorers.ToTarget("hands", 5000, 3000, 8500), []scorers.HouseRule{
		scorers.PointsRule("natural", "A natural canasta?", 500),
		scorers.PointsRule("mixed", "A mixed canasta?", 300),
		scorers.OptionalPoints("wild", "A wild canasta?", "Not allowed", 0, 1000),
		scorers.PointsRule("red_three", "Each red 3?", 100),
		scorers.PointsRule("going_out", "Going out?", 100),
		scorers.PlayOnRule,
	}),
	Entries: []scorers.Entry{pad.Counted{}}, HasLatecomers: true, Counters: canastaCounters, Reminder: canastaReminder,
	Start: func(sheet scorers.Sheet) scorers.Referee {
		g := canastaGame{pad.NewReckoning(sheet)}
		g.Check = checkCanasta
		return g
	},
}

const redThrees = 4

// inPairs makes partners of an even number of players, from four up.
func inPairs(players int) (teams int) {
	if players < 4 || players%2 != 0 {
		return 0
	}
	return players / 2
}

func canastaCounters(s scorers.Setup) []scorers.Counter {
	const most = 11
	counters := []scorers.Counter{
		scorers.EachWorth("natural", "Natural canastas", s.Rules.Number("natural"), most),
		scorers.EachWorth("mixed", "Mixed canastas", s.Rules.Number("mixed"), most),
	}
	if points := s.Rules.Number("wild"); points > 0 {
		counters = append(counters, scorers.EachWorth("wild", "Wild canastas", points, 1))
	}
	threes := scorers.EachWorth("red_threes", "Red 3s", 0, redThrees)
	threes.Worth = func(c scorers.Counts) int {
		points := c["red_threes"] * s.Rules.Number("red_three")
		if c["red_threes"] == redThrees {
			points *= 2
		}
		if c["melded"] == 0 {
			return -points
		}
		return points
	}
	concealed := scorers.Ticked("concealed", "Out concealed", 0)
	concealed.Worth = func(c scorers.Counts) int { return (2 - c["out"]) * c["concealed"] * s.Rules.Number("going_out") }
	return append(counters, scorers.TypedIn("melded", "Cards in melds", scorers.Gained), scorers.TypedIn("held", "Cards still held", scorers.Lost),
		threes, scorers.Ticked("out", "Went out", s.Rules.Number("going_out")), concealed)
}

func wentOut(c scorers.Counts) bool { return c["out"] > 0 || c["concealed"] > 0 }

// checkMelds refuses what could not be in Canasta or Hand and Foot. Books is how many melds are complete.
func checkMelds(c scorers.Counts, others []scorers.Counts, books int, book string) error {
	const cheapestBook = 7 * 5
	switch {
	case c["melded"]%5 != 0 || c["held"]%5 != 0:
		return errors.New("every card is worth a multiple of 5, so their points end in 0 or 5")
	case c["melded"] < books*cheapestBook:
		return fmt.Errorf("the cards in a %s count too. Add up all that were laid down", book)
	case wentOut(c) && books == 0:
		return fmt.Errorf("nobody can go out without a %s", book)
	case wentOut(c) && slices.ContainsFunc(others, wentOut):
		return errors.New("someone else has gone out already")
	}
	return nil
}

func checkCanasta(c scorers.Counts, others []scorers.Counts) error {
	threes := c["red_threes"] + slice.Sum(others, func(other scorers.Counts) int { return other["red_threes"] })
	if threes > redThrees {
		return fmt.Errorf("that makes %d red 3s at the table, and there are only %d", threes, redThrees)
	}
	return checkMelds(c, others, c["natural"]+c["mixed"]+c["wild"], "canasta")
}

type canastaGame struct{ *pad.Reckoning }

// firstMeld returns the least that a side with that total may begin with.
func firstMeld(total int) int {
	switch {
	case total < 0:
		return 15
	case total < 1500:
		return 50
	case total < 3000:
		return 90
	}
	return 120
}

func (g canastaGame) Describe(s *scorers.Status) {
	g.Reckoning.Describe(s)
	g.DescribeDeal(s)
	for side, total := range g.Totals {
		s.Notes[side] = fmt.Sprintf("First meld %d", firstMeld(total))
	}
}

var handAndFoot = &scorers.Scorer{
	ID: "hand-and-foot", MinPlayers: 2, MaxPlayers: 8, Unit: "round", UsualFinals: scorers.Span{Least: -2000, Most: 40_000}, TeamsFor: inPairs,
	HouseRules: slices.Concat(scorers.ForLength("rounds", 4, 3), []scorers.HouseRule{
		scorers.PointsRule("red_three_cost", "A red 3 left over costs?", 500, 100, 300),
		scorers.OptionalPoints("red_three", "A red 3 laid down earns?", "Not laid down", 0, 100),
		scorers.PointsRule("clean", "A clean book?", 500),
		scorers.PointsRule("dirty", "A dirty book?", 300),
		scorers.OptionalPoints("wild", "A wild book?", "Not allowed", 0, 1500, 2000),
		scorers.OptionalPoints("sevens", "A book of 7s?", "Nothing special", 0, 1500),
		scorers.PointsRule("going_out", "Going out?", 100, 200),
		scorers.OptionalPoints("perfect_cut", "A perfect cut?", "Nothing", 0, 100),
		scorers.PointsRule("first_meld", "The first meld in round 1?", 50, 60),
	}),
	Entries: []scorers.Entry{pad.Counted{}}, HasLatecomers: true, Counters: bookCounters, Reminder: bookReminder,
	Start: func(sheet scorers.Sheet) scorers.Referee {
		sheet.PreferTarget()
		g := bookGame{pad.NewReckoning(sheet)}
		g.Check = func(c scorers.Counts, others []scorers.Counts) error {
			return checkMelds(c, others, c["clean"]+c["dirty"]+c["wild"]+c["sevens"], "book")
		}
		return g
	},
}

func bookCounters(s scorers.Setup) []scorers.Counter {
	const most = 15
	rule := s.Rules.Number
	counters := []scorers.Counter{
		scorers.EachWorth("clean", "Clean books", rule("clean"), most),
		scorers.EachWorth("dirty", "Dirty books", rule("dirty"), most),
	}
	offer := func(key string, counter scorers.Counter) {
		if rule(key) > 0 {
			counters = append(counters, counter)
		}
	}
	offer("wild", scorers.EachWorth("wild", "Wild books", rule("wild"), most))
	offer("sevens", scorers.EachWorth("sevens", "Books of 7s", rule("sevens"), most))
	offer("red_three", scorers.EachWorth("red_threes", "Red 3s laid", rule("red_three"), most))
	offer("perfect_cut", scorers.EachWorth("perfect_cuts", "Perfect cuts", rule("perfect_cut"), most))
	return append(counters,
		scorers.TypedIn("melded", "Cards on the table", scorers.Gained),
		scorers.TypedIn("held", "Cards left over", scorers.Lost),
		scorers.EachWorth("red_threes_left", "Red 3s left", -rule("red_three_cost"), most),
		scorers.Ticked("out", "Went out", rule("going_out")))
}

type bookGame struct{ *pad.Reckoning }

func openingMelds(rules scorers.Rules) []int { return []int{rules.Number("first_meld"), 90, 120, 150} }

func (g bookGame) Describe(s *scorers.Status) {
	g.Reckoning.Describe(s)
	melds := openingMelds(g.Rules)
	s.Hint = fmt.Sprintf("round %d, meld %d", s.Round, melds[min(g.Rounds, len(melds)-1)])
}

var fiveHundredRummy = &scorers.Scorer{
	ID: "five-hundred-rummy", MinPlayers: 2, MaxPlayers: 8, Unit: "hand",
	HouseRules: append(scorers.ToTarget("hands", 500, 1000), scorers.PlayOnRule),
	Entries:    []scorers.Entry{pad.Counted{}}, HasLatecomers: true, Reminder: fiveHundredRummyReminder,
	Counters: func(scorers.Setup) []scorers.Counter {
		return []scorers.Counter{scorers.TypedIn("melded", "Points laid down", scorers.Gained), scorers.TypedIn("held", "Points still held", scorers.Lost)}
	},
	Start: func(sheet scorers.Sheet) scorers.Referee { return layingGame{pad.NewReckoning(sheet)} },
}

type layingGame struct{ *pad.Reckoning }

func (g layingGame) Play(entry scorers.Entry) error {
	e := entry.(pad.Counted)
	const unusual = 400
	switch {
	case e.Counts["melded"] >= unusual:
		g.Doubt(scorers.Answer{Count: "melded"}, words.Number(e.Counts["melded"])+" is a great deal to lay down in one hand.")
	case e.Counts["held"] >= unusual:
		g.Doubt(scorers.Answer{Count: "held"}, words.Number(e.Counts["held"])+" is a great deal to have left.")
	}
	return g.Reckoning.Play(e)
}

func (g layingGame) Describe(s *scorers.Status) {
	g.Reckoning.Describe(s)
	g.DescribeDeal(s)
}

// meldedCards are what cards count in Canasta and in Hand and Foot.
func meldedCards() []scorers.ChartRow {
	return []scorers.ChartRow{scorers.Row("Joker", 50), scorers.Row("Ace or 2", 20), scorers.Row("8 to king", 10), scorers.Row("4 to 7, black 3", 5)}
}

func canastaReminder(rules scorers.Rules) []scorers.ChartRow {
	rows := append(meldedCards(), scorers.Row("Natural canasta", rules.Number("natural")), scorers.Row("Mixed canasta", rules.Number("mixed")))
	rows = append(rows, scorers.RowIfAny("Wild canasta", rules.Number("wild"))...)
	three := rules.Number("red_three")
	return append(rows, scorers.Row("Each red 3", three), scorers.Row("All four red 3s", 2*redThrees*three), scorers.Row("Going out", rules.Number("going_out")))
}

func bookReminder(rules scorers.Rules) []scorers.ChartRow {
	rows := append(meldedCards(), scorers.Row("Clean book", rules.Number("clean")), scorers.Row("Dirty book", rules.Number("dirty")))
	rows = append(rows, scorers.RowIfAny("Wild book", rules.Number("wild"))...)
	rows = append(rows, scorers.RowIfAny("Book of 7s", rules.Number("sevens"))...)
	rows = append(rows, scorers.RowIfAny("Red 3 laid", rules.Number("red_three"))...)
	return append(rows, scorers.Row("Red 3 left", -rules.Number("red_three_cost")), scorers.Row("Going out", rules.Number("going_out")))
}

func fiveHundredRummyReminder(scorers.Rules) []scorers.ChartRow {
	return []scorers.ChartRow{scorers.RowSaying("2 to 10", "Its number"), scorers.Row("King, queen or jack", 10), scorers.Row("Ace in A, 2, 3", 1), scorers.Row("Any other ace", 15)}
}
