package bingo_test

import (
	"testing"

	"headtable/internal/testing/testscore"
)

func TestBingo(t *testing.T) {
	const four = `{"call":1} {"call":16} {"call":46} {"call":61} `
	testscore.Try(t, "bingo", testscore.Trials{
		"a win":               {2, nil, four + `{"winner":1}`, "[0 1]"},
		"a tie":               {3, nil, four + `{"winner":[0,2]} {"end":true}`, "[1 0 1] won [0 2]"},
		"a visitor":           {0, nil, four + `{"winner":[]} {"clear":true} {"call":1}`, "[]"},
		"a second pattern":    {2, nil, four + `{"winner":0} {"pattern":"corners"} {"winner":0}`, "[2 0]"},
		"every winner counts": {2, nil, four + `{"winner":0} {"pattern":"corners"} {"winner":[0,1]} {"end":true}`, "[2 1] won [0 1]"},
		"twice":               {1, nil, `{"call":12} {"call":12}`, "already been called"},
		"no such ball":        {1, nil, `{"call":76}`, "from 1 to 75"},
		"too soon":            {1, nil, `{"pattern":"x"} ` + four + `{"winner":0}`, "fewer than 8 calls"},
		"a call after a win":  {1, nil, four + `{"winner":0} {"call":2}`, "has been won"},
		"no such pattern":     {1, nil, `{"pattern":"zigzag"}`, "there is no pattern"},
	})
}
