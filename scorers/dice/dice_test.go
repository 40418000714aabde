package dice_test

import (
	"slices"
	"strings"
	"testing"

	"headtable/internal/testing/testscore"
	"headtable/internal/text/words"
	"headtable/scorers"
	"headtable/scorers/all"
	"headtable/scorers/dice"
)

func TestYahtzee(t *testing.T) {
	forced := scorers.Rules{"joker": "forced"}
	testscore.Try(t, "yahtzee", testscore.Trials{
		"three of a kind":         {1, nil, testscore.Fill("three-of-a-kind 44426"), "[20]"},
		"small straight":          {1, nil, testscore.Fill("small-straight 12334"), "[30]"},
		"a large is also a small": {1, nil, testscore.Fill("small-straight 23456"), "[30]"},
		"a miss":                  {1, nil, testscore.Fill("full-house 33356"), "[0]"},
		"five alike, no house":    {1, nil, testscore.Fill("full-house 44444"), "[0]"},
		"unless allowed":          {1, scorers.Rules{"five_alike_full_house": true}, testscore.Fill("full-house 44444"), "[25]"},
		"joker and bonus":         {1, nil, testscore.Fill("yahtzee =50", "fours =0", "large-straight 44444"), "[190]"},
		"joker after a 0":         {1, nil, testscore.Fill("yahtzee =0", "fours =0", "large-straight 44444"), "[40]"},
		"bonus on a box of 0":     {1, nil, testscore.Fill("yahtzee =50", "large-straight 44444"), "[150]"},
		"no jokers":               {1, scorers.Rules{"joker": "none"}, testscore.Fill("yahtzee =50", "fours =0", "full-house 44444"), "[150]"},
		"no bonus":                {1, scorers.Rules{"yahtzee_bonus": false}, testscore.Fill("yahtzee =50", "fours 44444"), "[70]"},
		"forced upper":            {1, forced, testscore.Fill("yahtzee =50", "chance 44444"), "must go in Fours"},
		"forced lower":            {1, forced, testscore.Fill("yahtzee =50", "fours =4", "ones 44444"), "must go in a lower box"},
		"62":                      {1, nil, testscore.Fill("sixes =30", "fives =20", "fours =12"), "[62]"},
		"63":                      {1, nil, testscore.Fill("sixes =30", "fives =20", "fours =12", "ones =1"), "[98]"},
		"100 is not toward 63":    {1, nil, testscore.Fill("yahtzee =50", "ones 11111"), "[155]"},
		"box used":                {1, nil, testscore.Fill("ones =1", "ones =2"), "Ann has already filled Ones"},
		"impossible points":       {1, nil, testscore.Fill("fours =10"), "no roll scores 10 in Fours"},
		"no such box":             {1, nil, testscore.Fill("choice =10"), `no box "choice"`},
		"no such die":             {1, nil, testscore.Fill("ones 11117"), "1 to 6, not 7"},
		"the most": {1, nil, testscore.Fill("yahtzee 66666", "ones 11111", "twos 22222", "threes 33333", "fours 44444", "fives 55555",
			"sixes 66666", "three-of-a-kind 66666", "four-of-a-kind 66666", "full-house 66666", "small-straight 66666",
			"large-straight 66666", "chance 66666"), "[1575] won [0]"},
		"the least": {1, nil, testscore.Fill("chance 11111", "yahtzee =0", "ones =0", "twos =0", "threes =0", "fours =0", "fives =0", "sixes =0",
			"three-of-a-kind =0", "four-of-a-kind =0", "full-house =0", "small-straight =0", "large-straight =0"), "[5] won [0]"},
	})
	testscore.Try(t, "yacht", testscore.Trials{
		"five alike, no house": {1, nil, testscore.Fill("full-house 33333"), "[0]"},
		"unless allowed":       {1, scorers.Rules{"five_alike_full_house": true}, testscore.Fill("full-house 33333"), "[15]"},
		"four dice only":       {1, nil, testscore.Fill("four-of-a-kind 33333"), "[12]"},
		"big is not little":    {1, nil, testscore.Fill("little-straight 23456"), "[0]"},
		"four in a row":        {1, scorers.Rules{"four_in_a_row": true}, testscore.Fill("little-straight 34566"), "[30]"},
		"upper bonus":          {1, scorers.Rules{"upper_bonus": true}, testscore.Fill("sixes =30", "fives =25", "fours =8"), "[98]"},
		"the most": {1, nil, testscore.Fill("yacht 66666", "ones 11111", "twos 22222", "threes 33333", "fours 44444", "fives 55555", "sixes 66666",
			"four-of-a-kind 66666", "full-house 66655", "little-straight 12345", "big-straight 23456", "choice 66666"), "[297] won [0]"},
	})
}

func TestThrows(t *testing.T) {
	for _, test := range []struct {
		dice         string
		rules        scorers.Rules
		farkle, tenK int
	}{
		{"1 1 1", nil, 300, 1000}, {"1 1 1 1", nil, 600, 2000}, {"2 2 2 2", nil, 400, 400}, {"1 1 1 1 1 1", nil, 2400, 8000},
		{"1 1 1 1 5 5", nil, 1500, 2100}, {"2 2 2 2 2 2", nil, 1600, 1600}, {"4 3 3 3 4 3", nil, 1500, 600},
		{"2 2 2 4 4 4", nil, 2500, 600}, {"1 2 3 4 5 6", nil, 1500, 1500}, {"2 2 3 3 6 6", nil, 1500, 1500},
		{"1 2 3 4 5 6", scorers.Rules{"straight": 2500}, 2500, 2500}, {"2 2 3 3 6 6", scorers.Rules{"three_pairs": 750}, 750, 750},
		{"2 2 2 2 2", scorers.Rules{"four_or_more": "fixed"}, 2000, 2000}, {"1 1 1 1", scorers.Rules{"four_or_more": "fixed"}, 1000, 1100},
		{"2 2 2 2 2 2", scorers.Rules{"repeated_faces": true}, 2500, 1600}, {"3 3 3 3 4 4", scorers.Rules{"repeated_faces": true}, 1500, 1500},
	} {
		for game, want := range map[string]int{"farkle": test.farkle, "ten-thousand": test.tenK} {
			counter, _ := dice.CounterFor(game)
			if got, err := counter.Count(testscore.Numbers(t, test.dice), test.rules); err != nil || got.Points != want {
				t.Errorf("%s in %s with %v: %+v, %v; want %d", test.dice, game, test.rules, got, err, want)
			}
		}
	}
}

func TestScoringDiceArePickedOut(t *testing.T) {
	rules, _ := all.Lookup("farkle").Resolve(nil)
	for roll, want := range map[string]string{"4 4 4 2 3 6": "4 4 4", "2 1 3 5 6 6": "1 5", "2 2 3 3 4 4": "2 2 3 3 4 4", "2 3 4 6 6 2": ""} {
		throw := testscore.Numbers(t, roll)
		if got, rest := dice.Scoring(rules, throw); !slices.Equal(got, testscore.Numbers(t, want)) || len(got)+len(rest) != len(throw) {
			t.Errorf("%s: %v, leaving %v", roll, got, rest)
		}
	}
}

func TestFarkle(t *testing.T) {
	testscore.Try(t, "farkle", testscore.Trials{
		"under the opening":   {2, nil, testscore.Turns(0, 450), "Ann needs 500 in one turn"},
		"only the first bank": {2, nil, testscore.Turns(0, 0, 0, 500, 0, 50), "[550 0]"},
		"not a fifty":         {2, nil, testscore.Turns(0, 525), "go up in 50s"},
		"hot dice":            {2, nil, `{"player":0,"kept":[[4,3,3,3,4,3],[1,5],[2,2,2]]}`, "[1850 0]"},
		"one roll only":       {2, nil, `{"player":0,"kept":[[2,2],[2]]}`, "the 2 does not score"},
		"too many dice":       {2, nil, `{"player":0,"kept":[[1,1,1,5],[6,6,6]]}`, "only 2 could be rolled"},
		"bust after keeping":  {2, nil, `{"player":0,"kept":[[6,6,6],[]]}`, "[0 0]"},
		"last round":          {3, nil, testscore.Turns(1, 10_000, 2, 10_050), "[0 10000 10050]"},
		"it never restarts":   {3, nil, testscore.Turns(1, 10_000, 2, 10_050, 0, 0), "[0 10000 10050] won [2]"},
		"one last turn each":  {3, nil, testscore.Turns(1, 10_000, 2, 0, 2, 500), "Cy has had their last turn"},
		"adjusted back":       {2, nil, testscore.Turns(0, 10_000) + testscore.Adjust(-4500, 0) + testscore.Turns(1, 0, 0, 50), "[5550 0]"},
		"a shared win":        {2, nil, testscore.Turns(1, 10_000, 0, 10_000), "[10000 10000] won [0 1]"},
		"first there":         {2, scorers.Rules{"ties": "first"}, testscore.Turns(1, 10_000, 0, 10_000), "[10000 10000] won [1]"},
		"instant win":         {2, scorers.Rules{"last_round": false, "target": 5000}, testscore.Turns(0, 5000), "[5000 0] won [0]"},
		"three busts":         {2, nil, testscore.Turns(0, 0, 0, 0, 0, 0), "[0 0]"},
		"and their penalty":   {2, scorers.Rules{"three_busts": 500}, testscore.Turns(0, 0, 1, 500, 0, 0, 0, 0, 0, 0), "[-500 500]"},
	})
	testscore.Try(t, "ten-thousand", testscore.Trials{
		"no opening": {2, nil, testscore.Turns(0, 50), "[50 0]"},
		"dead dice":  {2, nil, `{"player":0,"kept":[[3,3,3,3,4,4]]}`, "the 4 does not score"},
	})
	m := testscore.Replay(t, "farkle", 3, nil, testscore.Entries(t, "farkle", testscore.Turns(2, 9000, 0, 10_200))...)
	if s := m.Status(); s.Turn != scorers.Some(1) || s.Notes[2] != "Needs 1,250" || m.Lines[0].Doubt == "" {
		t.Errorf("in the last round: %+v", s)
	}
}

func TestPigAndShip(t *testing.T) {
	testscore.Try(t, "pig", testscore.Trials{
		"wins at once": {2, nil, testscore.Turns(0, 50, 0, 50), "[100 0] won [0]"},
		"last round":   {2, scorers.Rules{"last_round": true, "target": 50}, testscore.Turns(0, 50, 1, 51), "[50 51] won [1]"},
		"a bank of 1":  {2, nil, testscore.Turns(0, 1), "the least to bank is 2"},
		"two 1s":       {2, scorers.Rules{"two_dice": true}, testscore.Turns(0, 40) + `{"player":0,"wipeout":true}`, "[0 0]"},
	})
	testscore.Try(t, "ship-captain-and-crew", testscore.Trials{
		"first to five": {3, nil, strings.Repeat(`{"points":[7,0,12]}`, 5), "[0 0 5] won [2]"},
		"a tied round":  {3, nil, `{"points":[7,7,2]}{"points":[0,0,0]}`, "[1 1 0]"},
		"rolled off":    {3, scorers.Rules{"roll_off": true}, `{"points":[7,7,2],"winner":1}`, "[0 1 0]"},
		"on cargo":      {2, scorers.Rules{"ending": "cargo", "target": 2}, `{"points":[3,12]}{"points":[7,2]}`, "[10 14] won [1]"},
		"cargo of 1":    {2, nil, `{"points":[1,2]}`, "2 to 12, or 0"},
		"cargo of 13":   {2, nil, `{"points":[13,2]}`, "from 0 to 12"},
	})
}

func TestCountersOfOtherDiceGames(t *testing.T) {
	for _, test := range []struct{ game, dice, want string }{
		{"ship-captain-and-crew", "6 5 4 6 4", "cargo of 10"}, {"ship-captain-and-crew", "6 4 3 2 2", "no 5 for its captain"},
		{"pig", "4 6 3", "make 13"}, {"pig", "4 1", "no points"}, {"beetle", "4", "A wing"}, {"liars-dice", "4 4 3 5 5", "two 5s"},
		{"bunco", "4 4 1", "In round 4: 2"}, {"bunco", "6 6 6", "A Bunco in round 6: 21 In any other round: 5"},
	} {
		counter, _ := dice.CounterFor(test.game)
		got, err := counter.Count(testscore.Numbers(t, test.dice), nil)
		text := got.Summary
		for _, reason := range got.Reasons {
			text += " " + reason.Text + ": " + words.Number(reason.Points)
		}
		if err != nil || !strings.Contains(text, test.want) {
			t.Errorf("%s in %s: %s, %v", test.dice, test.game, text, err)
		}
	}
}
