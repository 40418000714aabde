package scorers

import (
	"testing"
)

func TestBingo(t *testing.T) {
	const four = `{"call":1} {"call":16} {"call":46} {"call":61} `
	try(t, Bingo, map[string]trial{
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

func TestTournament(t *testing.T) {
	const seats = `{"seats":[[0,1,2,3]]} `
	one := Rules{"rounds": 1}
	try(t, Tournament, map[string]trial{
		"points":        {4, one, seats + `{"table":0,"points":[10,6]}`, "[1 0 1 0] won [0 2]"},
		"low wins":      {4, Rules{"low_wins": true}, seats + `{"table":0,"points":[10,6]}`, "[0 1 0 1]"},
		"a tie":         {4, one, seats + `{"table":0,"points":[6,6]}`, "[0 0 0 0] won [0 1 2 3]"},
		"singles":       {4, Rules{"format": "singles"}, `{"seats":[[0,1,null,null],[2,3,null,null]]} {"table":1,"winners":1}`, "[0 0 0 1]"},
		"called off":    {4, nil, `{"end":true}`, "[0 0 0 0] won []"},
		"no seats":      {4, nil, `{"table":0,"winners":0}`, "starts with its"},
		"two seats":     {4, nil, `{"seats":[[0,1,2,2]]}`, "has two seats"},
		"someone gone":  {5, nil, `{"leaves":3} ` + seats, "is not playing"},
		"too few sides": {4, nil, seats + `{"table":0,"points":[10]}`, "list of 2 numbers"},
	})
}
