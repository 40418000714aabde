package tally_test

import (
	"strings"
	"testing"

	"headtable/internal/testing/must"
	"headtable/internal/testing/testscore"
	"headtable/scorers"
)

func TestBackgammon(t *testing.T) {
	testscore.Try(t, "backgammon", testscore.Trials{
		"to five":       {2, nil, testscore.Turns(0, 2, 1, 1, 0, 3), "[5 1] won [0]"},
		"four":          {2, nil, testscore.Turns(0, 4), "a gammon 2"},
		"with the cube": {2, scorers.Rules{"cube": true, "target": 7}, testscore.Turns(0, 6), "[6 0]"},
		"never five":    {2, scorers.Rules{"cube": true}, testscore.Turns(0, 5), "times the cube"},
		"cube of 128":   {2, scorers.Rules{"cube": true}, testscore.Turns(0, 384), "times the cube"},
	})
}

func TestKnockouts(t *testing.T) {
	for _, game := range []string{"spoons", "ghost", "liars-dice"} {
		out := strings.Repeat(`{"loser":1}`, 5)
		testscore.Try(t, game, testscore.Trials{
			"four lost":   {2, nil, strings.Repeat(`{"loser":1}`, 4), "[0 4]"},
			"last one in": {3, nil, out + strings.Repeat(`{"loser":0}`, 5), "[5 5 0] won [2]"},
			"already out": {3, nil, out + `{"loser":1}`, "Bob is already out"},
		})
		got := testscore.Replay(t, game, 3, nil, testscore.Entries(t, game, out+strings.Repeat(`{"loser":0}`, 5))...).Places()
		must.Equal(t, game, got, []int{2, 3, 1})
	}
	testscore.Try(t, "spoons", testscore.Trials{"pig": {2, scorers.Rules{"word": "pig"}, strings.Repeat(`{"loser":1}`, 3), "[0 3] won [0]"}})
	got := testscore.Replay(t, "liars-dice", 3, nil, testscore.Entries(t, "liars-dice", strings.Repeat(`{"loser":1}`, 5))...).Status().Hint
	must.Equal(t, "the hint after Bob goes out", got, "Cy starts")
}

func TestTallies(t *testing.T) {
	testscore.Try(t, "go-fish", testscore.Trials{"shared": {3, nil, `{"winner":[0,2]}{"winner":2}{"end":true}`, "[1 0 2] won [2]"}})
	testscore.Try(t, "old-maid", testscore.Trials{"losses": {2, nil, `{"loser":0}{"end":true}`, "[1 0] won [1]"}})
	testscore.Try(t, "chess", testscore.Trials{"halves count": {2, scorers.Rules{"target": 2}, `{"winner":0}{"draw":true}{"draw":true}`, "[1 0] won [0]"}})
	m := testscore.Replay(t, "chess", 2, nil, testscore.Entries(t, "chess", `{"winner":0}{"draw":true}`)...)
	must.Equal(t, "a win and a draw", m.Status().Shown, []string{"1½", "½"})
}
