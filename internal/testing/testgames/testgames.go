// Package testgames makes up games for tests of any scorer, and lists the words of their rules.
package testgames

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"

	"headtable/scorers"
)

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

// Setup returns some players, teams and house rules that the scorer takes.
func Setup(random *rand.Rand, scorer *scorers.Scorer) scorers.Setup {
	for {
		setup := scorers.Setup{Scorer: scorer, Rules: scorers.Rules{}}
		for seat := range scorer.MinPlayers + random.IntN(scorer.MaxPlayers-scorer.MinPlayers+1) {
			setup.Players = append(setup.Players, fmt.Sprint("Name ", seat))
		}
		for _, rule := range scorer.HouseRules {
			setup.Rules[rule.Key] = pick(random, rule.Choices[0], pick(random, rule.Choices...)).Value
		}
		if random.IntN(3) == 0 {
			teams := 2 + random.IntN(2)
			setup.Teams = scorers.Deal(len(setup.Players), teams)
			slices.Reverse(setup.Teams) // so that no seat's number is its team's
		}
		if scorer.TakesItems {
			setup.Items = []scorers.Item{{Name: "Book", Points: 300}, {Name: "Red 3", Points: -100}}
		}
		if setup, err := setup.Resolve(); err == nil {
			return setup
		}
	}
}

// Play returns up to count entries that are all accepted.
func Play(random *rand.Rand, setup scorers.Setup, count int) (entries []scorers.Entry) {
	m, _ := scorers.Replay(setup, nil)
	for tries := 0; len(entries) < count && !m.Finished && tries < 100*count; tries++ {
		longer := append(slices.Clip(entries), Likely(random, m))
		if next, _ := scorers.Replay(setup, longer); next.Lines[len(entries)].Refused == nil {
			m = next
			entries = longer
		}
	}
	return entries
}

// Wild returns an entry whose keys the scorer knows, with any values at all.
func Wild(random *rand.Rand, m *scorers.Match) scorers.Entry {
	number := func() any {
		return pick[any](random, 0, 1, 2, -1, 13, 26, 9_999_999, -10_000_000, 1<<31-1, -1<<31, nil)
	}
	list := func() any {
		numbers := make([]any, pick(random, 0, 2, 5, len(m.Players), len(m.Totals)))
		for i := range numbers {
			numbers[i] = number()
		}
		return numbers
	}
	data, _ := json.Marshal(Likely(random, m))
	return parse(m, func() map[string]any {
		var values map[string]any
		if json.Unmarshal(data, &values) != nil || random.IntN(4) == 0 {
			values = map[string]any{}
		}
		key := pick(random, "player", "points", "open", "box", "dice", "kept", "wipeout", "hand", "starter", "crib", "jack", "bids",
			"blind", "tricks", "makers", "alone", "defended_alone", "knocker", "deadwood", "big_gin", "upcard", "out", "left",
			"one_turn", "winner", "loser", "draw", "adjust", "note", "table", "winners", "seats", "bunco", "team",
			"declarer", "bidder", "contract", "doubled", "vulnerable", "honors", "bid", "meld", "thrown_in", "counts", "pieces", "losers", "on",
			"call", "pattern", "clear")
		values[key] = pick(random, number(), list(), any([]any{list()}), any(true), any("5H"), any([]string{"AS"}))
		return values
	})
}

// parse draws entries until one has the keys and forms that the match's scorer reads.
func parse(m *scorers.Match, draw func() map[string]any) scorers.Entry {
	for {
		values := map[string]json.RawMessage{}
		for key, value := range draw() {
			values[key], _ = json.Marshal(value)
		}
		if entry, err := m.Scorer.ParseEntry(values); err == nil && !scorers.Is[scorers.Unsound](entry) {
			return entry
		}
	}
}
