package party_test

import (
	"strings"
	"testing"

	"headtable/internal/testing/testscore"
	"headtable/scorers"
)

func TestPartyGames(t *testing.T) {
	testscore.Try(t, "categories", testscore.Trials{
		"three rounds": {3, nil, strings.Repeat(`{"points":[7,0,12]}`, 3), "[21 0 36] won [2]"},
		"negative":     {2, nil, `{"points":[-1,0]}`, "below 0"},
	})
	testscore.Try(t, "fishbowl", testscore.Trials{
		"three rounds": {2, nil, `{"points":[14,10]}{"points":[11,13]}{"points":[13,11]}`, "[38 34] won [0]"},
		"a slip over":  {2, scorers.Rules{"slips": 24}, `{"points":[14,11]}`, "The bowl holds 24 slips"},
		"still open":   {2, scorers.Rules{"slips": 24}, `{"points":[14,9],"open":true}`, "[14 9]"},
	})
	testscore.Try(t, "charades", testscore.Trials{
		"most guesses": {2, nil, `{"points":[1,0]}{"end":true}`, "[1 0] won [0]"},
		"least time":   {2, scorers.Rules{"timed": true}, `{"points":[120,45]}{"end":true}`, "[120 45] won [1]"},
		"over time":    {2, scorers.Rules{"timed": true}, `{"points":[121,45]}`, "at most 120 seconds"},
	})
}
