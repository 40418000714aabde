package scorers_test

import (
	"testing"

	"headtable/internal/testing/must"
	"headtable/internal/testing/testscore"
	"headtable/scorers"
	"headtable/scorers/all"
	"headtable/scorers/pad"
)

var (
	pairs = [][]int{{0, 2}, {1, 3}}
	solo  = [][]int{{0}, {1}, {2}, {3}}
)

func TestTeams(t *testing.T) {
	testscore.TryTables(t, testscore.Tables{
		"no partners":      {"spades", solo, 4, nil, `{"bids":[4,4,2,2],"tricks":[3,4,4,2]}`, "[-40 40 22 20]"},
		"each pegs alone":  {"cribbage", solo, 4, nil, testscore.Turns(0, 2, 2, 6), "[2 0 6 0]"},
		"plays":            {"muggins", pairs, 4, nil, testscore.Turns(0, 10, 2, 15), "[25 0]"},
		"a partner's pips": {"block-dominoes", pairs, 4, nil, `{"out":2,"left":[9,4,0,7]}`, "[11 0]"},
		"blocked":          {"draw-dominoes", pairs, 4, nil, `{"out":null,"left":[1,4,12,5]}`, "[0 4]"},
		"a shared moon":    {"hearts", pairs, 4, nil, `{"points":[20,0,6,0]}`, "[0 26]"},
		"in their order":   {"farkle", [][]int{{1, 3}, {0, 2}}, 4, nil, testscore.Turns(0, 500, 2, 100), "[0 600]"},
		"by team":          {pad.Plain.ID, pairs, 4, nil, `{"points":[5,7]}`, "[5 7]"},
		"by seat":          {pad.Plain.ID, pairs, 4, nil, `{"points":[5,7,1,null]}`, "[6 7]"},
		"both win once":    {"go-fish", pairs, 4, nil, `{"winner":[0,2]}`, "[1 0]"},
		"a seat left out":  {"hearts", [][]int{{0, 2}, {1}}, 4, nil, "", "each seat from 0 to 3 exactly once"},
		"a seat twice":     {"hearts", [][]int{{0, 2}, {1, 2, 3}}, 4, nil, "", "exactly once"},
		"an empty team":    {"hearts", [][]int{{0, 2}, {}, {1, 3}}, 4, nil, "", "at least one player"},
		"one team":         {"hearts", [][]int{{0, 1, 2, 3}}, 4, nil, "", "at least two teams"},
		"not for one":      {"bridge", solo, 4, nil, "", "two pairs"},
		"not at Bunco":     {"bunco", pairs, 4, nil, "", "takes no teams"},
	})
	setup := scorers.Setup{Scorer: all.Lookup("charades"), Players: testscore.Names[:7], Teams: [][]int{{0, 1, 2, 3}, {4, 5, 6}}}
	must.Equal(t, "the names", setup.SideNames(), []string{"Ann’s team", "Ed, Flo & Gus"})
}

func TestComingAndGoing(t *testing.T) {
	const before = `{"out":0,"left":[0,30,12,0]}`
	testscore.TryTables(t, testscore.Tables{
		"on the highest":     {"mexican-train", nil, 4, nil, before + `{"arrives":3}`, "[0 30 12 30]"},
		"as they choose":     {"mexican-train", nil, 4, nil, before + `{"arrives":3,"on":0}`, "[0 30 12 0]"},
		"and then they play": {"mexican-train", nil, 4, nil, before + `{"arrives":3}{"out":1,"left":[1,0,2,3]}`, "[1 30 14 33]"},
		"not before":         {"mexican-train", nil, 4, nil, `{"out":0,"left":[0,3,2,5]}{"arrives":3}`, "entry 0 of 2 was skipped"},
		"from nothing":       {"farkle", nil, 3, nil, testscore.Turns(0, 500, 1, 700) + `{"arrives":2}`, "[500 700 0]"},
		"a leaver cannot win": {"mexican-train", nil,
			3, nil, `{"out":0,"left":[0,30,12]}{"leaves":0}{"out":null,"left":[0,2,3]}{"end":true}`, "[0 32 15] won [2]",
		},
		"nor score":          {"farkle", nil, 3, nil, `{"leaves":1}` + testscore.Turns(1, 500), "Bob is not playing"},
		"nor hold things up": {"farkle", nil, 3, nil, testscore.Turns(0, 10000, 1, 500) + `{"leaves":2}`, "[10000 500 0] won [0]"},
		"nor take a moon":    {"hearts", nil, 4, nil, `{"leaves":3}{"points":[26,0,0,0]}`, "[0 26 26 0]"},
		"too few":            {"hearts", nil, 3, nil, `{"leaves":2}`, "too few"},
		"coming back":        {"rummy", nil, 3, nil, `{"out":2,"left":[4,5,0]}{"leaves":2}{"arrives":2}`, "[0 0 9]"},
		"in mid-hand":        {"oh-hell", nil, 4, nil, `{"bids":[1,1,1,1]}{"leaves":3}`, "Finish this hand first"},
		"joining a team":     {pad.Plain.ID, pairs, 4, nil, `{"points":[5,7]}{"arrives":3}`, "[5 7]"},
		"the last to score":  {"golf", nil, 3, scorers.Rules{"hands": 1}, testscore.Turns(0, 4, 1, 9) + `{"leaves":2}`, "[4 9 0] won [0]"},
	})
	m := testscore.Replay(t, "hearts", 5, nil, testscore.Entries(t, "hearts", `{"points":[13,4,4,5,0]}{"arrives":4}`)...)
	if earlier := m.After(0); earlier.IsHere(4) || earlier.Status().Hint != "Di deals, pass left" {
		t.Errorf("before the first hand: %+v", earlier.Status())
	}
}
