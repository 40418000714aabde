package tiles_test

import (
	"strings"
	"testing"

	"headtable/internal/testing/testscore"
	"headtable/scorers"
)

func TestDominoes(t *testing.T) {
	const blocked = `{"out":null,"left":[4,9,12]}`
	for _, game := range []string{"block-dominoes", "draw-dominoes"} {
		testscore.Try(t, game, testscore.Trials{
			"out":          {3, nil, `{"out":0,"left":[0,9,12]}`, "[21 0 0]"},
			"blocked":      {3, nil, blocked, "[17 0 0]"},
			"full total":   {3, scorers.Rules{"blocked": "full"}, blocked, "[21 0 0]"},
			"tied":         {3, nil, `{"out":null,"left":[4,4,12]}`, "[0 0 0]"},
			"split":        {3, scorers.Rules{"split_ties": true}, `{"out":null,"left":[4,4,12]}`, "[4 4 0]"},
			"double blank": {2, nil, `{"out":1,"left":[0,0]}`, "[0 0]"},
			"only one":     {3, nil, `{"out":1,"left":[0,0,0]}`, "double blank"},
			"169 pips":     {3, nil, `{"out":0,"left":[0,100,69]}`, "only 168 points"},
			"to 100":       {2, nil, strings.Repeat(`{"out":1,"left":[50,0]}`, 2), "[0 100] won [1]"},
		})
	}
	testscore.Try(t, "muggins", testscore.Trials{
		"round once":      {3, nil, `{"out":0,"left":[0,7,7]}`, "[15 0 0]"},
		"round each":      {3, scorers.Rules{"rounding": "each"}, `{"out":0,"left":[0,7,7]}`, "[10 0 0]"},
		"2 down, 3 up":    {2, nil, `{"out":0,"left":[0,12]}{"out":1,"left":[13,0]}`, "[10 15]"},
		"blocked":         {3, nil, blocked, "[15 0 0]"},
		"not a five":      {2, nil, testscore.Turns(0, 12), "multiple of 5"},
		"25":              {2, nil, testscore.Turns(0, 25), "from 5 to 20"},
		"25 on a spinner": {2, scorers.Rules{"spinner": true}, testscore.Turns(0, 25), "[25 0]"},
		"at once":         {2, nil, testscore.Adjust(195, 0) + testscore.Turns(0, 5), "[200 0] won [0]"},
		"finish the hand": {2, scorers.Rules{"finish_hand": true}, testscore.Adjust(195, 190) + testscore.Turns(0, 5) + `{"out":1,"left":[20,0]}`, "[200 210] won [1]"},
	})
	const round = `{"out":0,"left":[0,24]}`
	testscore.Try(t, "mexican-train", testscore.Trials{
		"twelve rounds": {2, nil, strings.Repeat(round, 12), "[0 288]"},
		"thirteen":      {2, nil, strings.Repeat(round, 13), "[0 312] won [0]"},
		"short":         {2, scorers.Rules{"rounds": "high"}, strings.Repeat(round, 7), "[0 168] won [0]"},
		"double nine":   {2, scorers.Rules{"rounds": "double-nine"}, strings.Repeat(round, 10), "[0 240] won [0]"},
		"blocked":       {3, nil, blocked, "[4 9 12]"},
		"0-0 is 50":     {2, scorers.Rules{"double_blank": 50}, `{"out":0,"left":[0,0]}`, "Bob did not go out"},
		"most zeros":    {2, scorers.Rules{"rounds": "low", "ties": "zeros"}, strings.Repeat(round, 6) + `{"out":1,"left":[144,0]}`, "[144 144] won [0]"},
	})
	testscore.Try(t, "dominoes", testscore.Trials{
		"hands won":    {3, nil, `{"out":1}` + blocked, "[1 1 0]"},
		"block scores": {3, scorers.Rules{"scoring": "points"}, blocked, "[17 0 0]"},
	})
}
