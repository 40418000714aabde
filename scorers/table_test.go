package scorers

import (
	"slices"
	"testing"
)

func TestDominoes(t *testing.T) {
	const blocked = `{"out":null,"left":[4,9,12]}`
	for _, game := range []string{"block-dominoes", "draw-dominoes"} {
		try(t, game, map[string]trial{
			"out":          {3, nil, `{"out":0,"left":[0,9,12]}`, "[21 0 0]"},
			"blocked":      {3, nil, blocked, "[17 0 0]"},
			"full total":   {3, Rules{"blocked": "full"}, blocked, "[21 0 0]"},
			"tied":         {3, nil, `{"out":null,"left":[4,4,12]}`, "[0 0 0]"},
			"split":        {3, Rules{"split_ties": true}, `{"out":null,"left":[4,4,12]}`, "[4 4 0]"},
			"double blank": {2, nil, `{"out":1,"left":[0,0]}`, "[0 0]"},
			"only one":     {3, nil, `{"out":1,"left":[0,0,0]}`, "double blank"},
			"169 pips":     {3, nil, `{"out":0,"left":[0,100,69]}`, "only 168 points"},
			"to 100":       {2, nil, times(`{"out":1,"left":[50,0]}`, 2), "[0 100] won [1]"},
		})
	}
	try(t, "muggins", map[string]trial{
		"round once":      {3, nil, `{"out":0,"left":[0,7,7]}`, "[15 0 0]"},
		"round each":      {3, Rules{"rounding": "each"}, `{"out":0,"left":[0,7,7]}`, "[10 0 0]"},
		"2 down, 3 up":    {2, nil, `{"out":0,"left":[0,12]}{"out":1,"left":[13,0]}`, "[10 15]"},
		"blocked":         {3, nil, blocked, "[15 0 0]"},
		"not a five":      {2, nil, turns(0, 12), "multiple of 5"},
		"25":              {2, nil, turns(0, 25), "from 5 to 20"},
		"25 on a spinner": {2, Rules{"spinner": true}, turns(0, 25), "[25 0]"},
		"at once":         {2, nil, adjust(195, 0) + turns(0, 5), "[200 0] won [0]"},
		"finish the hand": {2, Rules{"finish_hand": true}, adjust(195, 190) + turns(0, 5) + `{"out":1,"left":[20,0]}`, "[200 210] won [1]"},
	})
	const round = `{"out":0,"left":[0,24]}`
	try(t, "mexican-train", map[string]trial{
		"twelve rounds": {2, nil, times(round, 12), "[0 288]"},
		"thirteen":      {2, nil, times(round, 13), "[0 312] won [0]"},
		"short":         {2, Rules{"rounds": "high"}, times(round, 7), "[0 168] won [0]"},
		"double nine":   {2, Rules{"rounds": "double-nine"}, times(round, 10), "[0 240] won [0]"},
		"blocked":       {3, nil, blocked, "[4 9 12]"},
		"0-0 is 50":     {2, Rules{"double_blank": 50}, `{"out":0,"left":[0,0]}`, "Bob did not go out"},
		"most zeros":    {2, Rules{"rounds": "low", "ties": "zeros"}, times(round, 6) + `{"out":1,"left":[144,0]}`, "[144 144] won [0]"},
	})
	try(t, "dominoes", map[string]trial{
		"hands won":    {3, nil, `{"out":1}` + blocked, "[1 1 0]"},
		"block scores": {3, Rules{"scoring": "points"}, blocked, "[17 0 0]"},
	})
}

func TestBackgammon(t *testing.T) {
	try(t, "backgammon", map[string]trial{
		"to five":       {2, nil, turns(0, 2, 1, 1, 0, 3), "[5 1] won [0]"},
		"four":          {2, nil, turns(0, 4), "a gammon 2"},
		"with the cube": {2, Rules{"cube": true, "target": 7}, turns(0, 6), "[6 0]"},
		"never five":    {2, Rules{"cube": true}, turns(0, 5), "times the cube"},
		"cube of 128":   {2, Rules{"cube": true}, turns(0, 384), "times the cube"},
	})
}

func TestPartyGames(t *testing.T) {
	try(t, "categories", map[string]trial{
		"three rounds": {3, nil, times(`{"points":[7,0,12]}`, 3), "[21 0 36] won [2]"},
		"negative":     {2, nil, `{"points":[-1,0]}`, "below 0"},
	})
	try(t, "fishbowl", map[string]trial{
		"three rounds": {2, nil, `{"points":[14,10]}{"points":[11,13]}{"points":[13,11]}`, "[38 34] won [0]"},
		"a slip over":  {2, Rules{"slips": 24}, `{"points":[14,11]}`, "The bowl holds 24 slips"},
		"still open":   {2, Rules{"slips": 24}, `{"points":[14,9],"open":true}`, "[14 9]"},
	})
	try(t, "charades", map[string]trial{
		"most guesses": {2, nil, `{"points":[1,0]}{"end":true}`, "[1 0] won [0]"},
		"least time":   {2, Rules{"timed": true}, `{"points":[120,45]}{"end":true}`, "[120 45] won [1]"},
		"over time":    {2, Rules{"timed": true}, `{"points":[121,45]}`, "at most 120 seconds"},
	})
}

func TestKnockouts(t *testing.T) {
	for _, game := range []string{"spoons", "ghost", "liars-dice"} {
		out := times(`{"loser":1}`, 5)
		try(t, game, map[string]trial{
			"four lost":   {2, nil, times(`{"loser":1}`, 4), "[0 4]"},
			"last one in": {3, nil, out + times(`{"loser":0}`, 5), "[5 5 0] won [2]"},
			"already out": {3, nil, out + `{"loser":1}`, "Bob is already out"},
		})
		if got := replay(t, game, 3, nil, parseEntries(t, game, out+times(`{"loser":0}`, 5))...).Places(); !slices.Equal(got, []int{2, 3, 1}) {
			t.Errorf("%s: places %v", game, got)
		}
	}
	try(t, "spoons", map[string]trial{"pig": {2, Rules{"word": "pig"}, times(`{"loser":1}`, 3), "[0 3] won [0]"}})
	if got := replay(t, "liars-dice", 3, nil, parseEntries(t, "liars-dice", times(`{"loser":1}`, 5))...).Status().Hint; got != "Cy starts" {
		t.Errorf("after Bob goes out, %s", got)
	}
}

func TestTallies(t *testing.T) {
	try(t, "go-fish", map[string]trial{"shared": {3, nil, `{"winner":[0,2]}{"winner":2}{"end":true}`, "[1 0 2] won [2]"}})
	try(t, "old-maid", map[string]trial{"losses": {2, nil, `{"loser":0}{"end":true}`, "[1 0] won [1]"}})
	try(t, "chess", map[string]trial{"halves count": {2, Rules{"target": 2}, `{"winner":0}{"draw":true}{"draw":true}`, "[1 0] won [0]"}})
	m := replay(t, "chess", 2, nil, parseEntries(t, "chess", `{"winner":0}{"draw":true}`)...)
	if got := m.Status().Shown; !slices.Equal(got, []string{"1½", "½"}) {
		t.Errorf("a win and a draw show as %v", got)
	}
}

func TestAdjustment(t *testing.T) {
	try(t, "hearts", map[string]trial{
		"can end a game": {3, nil, `{"adjust":[100,0,5],"note":"Revoke"}`, "[100 0 5] won [1]"},
		"on its own":     {3, nil, `{"adjust":[1,0,0],"points":[26,0,0]}`, "cannot be in the same entry"},
		"of nothing":     {3, nil, adjust(0, 0, 0), "changes nothing"},
	})
}
