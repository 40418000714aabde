package pad

import (
	"fmt"
	"slices"
	"strings"

	"headtable/internal/room/person"
	"headtable/internal/text/words"
	"headtable/scorers"
)

const otherPoints = "other points"

// Itemized scores a game that brings its own table of items and points.
var Itemized = &scorers.Scorer{
	ID: "itemized", TakesItems: true, MinPlayers: 1, MaxPlayers: 12, Unit: "round", HouseRules: padRules, LargeTeams: true,
	Entries: []scorers.Entry{Counted{}}, HasLatecomers: true, Counters: itemCounters, Check: checkItems,
	Start: func(sheet scorers.Sheet) scorers.Referee {
		sheet.LowWins = sheet.Rules.IsOn("low_wins")
		return NewReckoning(sheet)
	},
}

func itemCounters(s scorers.Setup) (counters []scorers.Counter) {
	for _, item := range s.Items {
		counter := scorers.EachWorth(strings.ToLower(item.Name), item.Name, item.Points, mostOfAKind)
		counter.Question = "How many for “" + item.Name + "”?"
		if several, isSure := words.TypedPlural(item.Name); isSure {
			counter.Question = "How many " + several + "?"
		}
		counters = append(counters, counter)
	}
	other := scorers.TypedIn(otherPoints, words.Capital(otherPoints), scorers.Gained)
	other.Least = -other.Most
	return append(counters, other)
}

func checkItems(s scorers.Setup) error {
	const mostForOne = 99_999
	if len(s.Items) == 0 || len(s.Items) > scorers.MaxItems {
		return fmt.Errorf(`"items" must list 1 to %d things that score`, scorers.MaxItems)
	}
	taken := []string{otherPoints}
	for _, item := range s.Items {
		key := strings.ToLower(item.Name)
		if err := person.CheckName(item.Name); err != nil {
			return err
		}
		switch {
		case slices.Contains(taken, key):
			return fmt.Errorf("there are two items called %q", item.Name)
		case item.Points == 0 || item.Points > mostForOne || item.Points < -mostForOne:
			return fmt.Errorf("%q must be worth from 1 to %s points, gained or lost", item.Name, words.Number(mostForOne))
		}
		taken = append(taken, key)
	}
	return nil
}

// mostOfAKind is more books or bonuses than any hand has.
const mostOfAKind = 99
