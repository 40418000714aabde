package scorers

import (
	"errors"
	"fmt"
	"slices"
)

var canasta = &Scorer{
	ID: "canasta", MinPlayers: 2, MaxPlayers: 4, Unit: "hand", teamsFor: inPairs,
	HouseRules: slices.Concat(toTarget("hands", 5000, 3000, 8500), []HouseRule{
		pointsRule("natural", "A natural canasta?", 500),
		pointsRule("mixed", "A mixed canasta?", 300),
		optionalPoints("wild", "A wild canasta?", "Not allowed", 0, 1000),
		pointsRule("red_three", "Each red 3?", 100),
		pointsRule("going_out", "Going out?", 100),
		playOnRule,
	}),
	keys: withComings("player", "counts"), counters: canastaCounters, reminder: canastaReminder,
	start: func(m *Match) referee {
		g := canastaGame{newReckoning(m)}
		g.check = checkCanasta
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

func canastaCounters(s Setup) []Counter {
	const most = 11
	counters := []Counter{
		eachWorth("natural", "Natural canastas", s.Rules.number("natural"), most),
		eachWorth("mixed", "Mixed canastas", s.Rules.number("mixed"), most),
	}
	if points := s.Rules.number("wild"); points > 0 {
		counters = append(counters, eachWorth("wild", "Wild canastas", points, 1))
	}
	threes := eachWorth("red_threes", "Red 3s", 0, redThrees)
	threes.Worth = func(c Counts) int {
		points := c["red_threes"] * s.Rules.number("red_three")
		if c["red_threes"] == redThrees {
			points *= 2
		}
		if c["melded"] == 0 {
			return -points
		}
		return points
	}
	concealed := ticked("concealed", "Out concealed", 0)
	concealed.Worth = func(c Counts) int { return (2 - c["out"]) * c["concealed"] * s.Rules.number("going_out") }
	return append(counters, typedIn("melded", "Cards in melds", gained), typedIn("held", "Cards still held", lost),
		threes, ticked("out", "Went out", s.Rules.number("going_out")), concealed)
}

func wentOut(c Counts) bool { return c["out"] > 0 || c["concealed"] > 0 }

// checkMelds refuses what could not be in Canasta or Hand and Foot. Books is how many melds are complete.
func checkMelds(c Counts, others []Counts, books int, book string) error {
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

func checkCanasta(c Counts, others []Counts) error {
	threes := c["red_threes"]
	for _, other := range others {
		threes += other["red_threes"]
	}
	if threes > redThrees {
		return fmt.Errorf("that makes %d red 3s at the table, and there are only %d", threes, redThrees)
	}
	return checkMelds(c, others, c["natural"]+c["mixed"]+c["wild"], "canasta")
}

type canastaGame struct{ *reckoning }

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

func (g canastaGame) describe(s *Status) {
	g.reckoning.describe(s)
	g.describeDeal(s)
	for side, total := range g.Totals {
		s.Notes[side] = fmt.Sprintf("First meld %d", firstMeld(total))
	}
}

var handAndFoot = &Scorer{
	ID: "hand-and-foot", MinPlayers: 2, MaxPlayers: 8, Unit: "round", teamsFor: inPairs,
	HouseRules: slices.Concat(forLength("rounds", 4, 3), []HouseRule{
		pointsRule("red_three_cost", "A red 3 left over costs?", 500, 100, 300),
		optionalPoints("red_three", "A red 3 laid down earns?", "Not laid down", 0, 100),
		pointsRule("clean", "A clean book?", 500),
		pointsRule("dirty", "A dirty book?", 300),
		optionalPoints("wild", "A wild book?", "Not allowed", 0, 1500, 2000),
		optionalPoints("sevens", "A book of 7s?", "Nothing special", 0, 1500),
		pointsRule("going_out", "Going out?", 100, 200),
		optionalPoints("perfect_cut", "A perfect cut?", "Nothing", 0, 100),
		pointsRule("first_meld", "The first meld in round 1?", 50, 60),
	}),
	keys: withComings("player", "counts"), counters: bookCounters, reminder: bookReminder,
	start: func(m *Match) referee {
		m.preferTarget()
		g := bookGame{newReckoning(m)}
		g.check = func(c Counts, others []Counts) error {
			return checkMelds(c, others, c["clean"]+c["dirty"]+c["wild"]+c["sevens"], "book")
		}
		return g
	},
}

func bookCounters(s Setup) []Counter {
	const most = 15
	rule := s.Rules.number
	counters := []Counter{
		eachWorth("clean", "Clean books", rule("clean"), most),
		eachWorth("dirty", "Dirty books", rule("dirty"), most),
	}
	offer := func(key string, counter Counter) {
		if rule(key) > 0 {
			counters = append(counters, counter)
		}
	}
	offer("wild", eachWorth("wild", "Wild books", rule("wild"), most))
	offer("sevens", eachWorth("sevens", "Books of 7s", rule("sevens"), most))
	offer("red_three", eachWorth("red_threes", "Red 3s laid", rule("red_three"), most))
	offer("perfect_cut", eachWorth("perfect_cuts", "Perfect cuts", rule("perfect_cut"), most))
	return append(counters,
		typedIn("melded", "Cards on the table", gained),
		typedIn("held", "Cards left over", lost),
		eachWorth("red_threes_left", "Red 3s left", -rule("red_three_cost"), most),
		ticked("out", "Went out", rule("going_out")))
}

type bookGame struct{ *reckoning }

func openingMelds(rules Rules) []int { return []int{rules.number("first_meld"), 90, 120, 150} }

func (g bookGame) describe(s *Status) {
	g.reckoning.describe(s)
	melds := openingMelds(g.Rules)
	s.Hint = fmt.Sprintf("round %d, meld %d", s.Round, melds[min(g.rounds, len(melds)-1)])
}

var fiveHundredRummy = &Scorer{
	ID: "five-hundred-rummy", MinPlayers: 2, MaxPlayers: 8, Unit: "hand",
	HouseRules: append(toTarget("hands", 500, 1000), playOnRule),
	keys:       withComings("player", "counts"), reminder: fiveHundredRummyReminder,
	counters: func(Setup) []Counter {
		return []Counter{typedIn("melded", "Points laid down", gained), typedIn("held", "Points still held", lost)}
	},
	start: func(m *Match) referee { return layingGame{newReckoning(m)} },
}

type layingGame struct{ *reckoning }

func (g layingGame) play(e *Entry) error {
	const unusual = 400
	switch {
	case e.Counts["melded"] >= unusual:
		g.doubt(Answer{Count: "melded"}, figure(e.Counts["melded"])+" is a great deal to lay down in one hand.")
	case e.Counts["held"] >= unusual:
		g.doubt(Answer{Count: "held"}, figure(e.Counts["held"])+" is a great deal to have left.")
	}
	return g.reckoning.play(e)
}

func (g layingGame) describe(s *Status) {
	g.reckoning.describe(s)
	g.describeDeal(s)
}
