package all_test

import (
	"strings"
	"testing"

	"headtable/internal/testing/testscore"
	"headtable/scorers"
	"headtable/scorers/all"
)

func TestOtherNumbersOfPlayers(t *testing.T) {
	testscore.TryTables(t, testscore.Tables{
		"three peg":         {"cribbage", nil, 3, nil, testscore.Turns(2, 2), "[0 0 2]"},
		"four are partners": {"cribbage", nil, 4, nil, testscore.Turns(0, 2, 2, 6), "[8 0]"},
		"cutthroat":         {"euchre", nil, 3, nil, `{"makers":0,"tricks":3}`, "[1 0 0]"},
		"cutthroat march":   {"euchre", nil, 3, nil, `{"makers":2,"tricks":5}`, "[0 0 3]"},
		"cutthroat euchre":  {"euchre", nil, 3, nil, `{"makers":1,"tricks":2}`, "[2 0 2]"},
		"no partner":        {"euchre", nil, 3, nil, `{"makers":1,"tricks":5,"alone":true}`, "only for those who have a partner"},
		"three bid":         {"spades", nil, 3, nil, `{"bids":[5,6,4],"tricks":[6,6,5]}`, "[51 60 41]"},
		"five":              {"hearts", nil, 5, nil, `{"points":[13,4,4,3,2]}`, "[13 4 4 3 2]"},
		"six, and a moon":   {"hearts", nil, 6, nil, `{"points":[0,26,0,0,0,0]}`, "[26 0 26 26 26 26]"},
		"eight":             {"oh-hell", nil, 8, nil, `{"bids":[1,1,1,1,1,0,0,0],"tricks":[1,1,1,1,2,0,0,0]}`, "[11 11 11 11 0 10 10 10]"},
		"the whole deck":    {"oh-hell", nil, 4, scorers.Rules{"start_cards": 13}, `{"bids":[3,3,3,3],"tricks":[3,3,3,4]}`, "[13 13 13 0]"},
		"ten":               {"mexican-train", nil, 10, nil, `{"out":0,"left":[0,1,2,3,4,5,6,7,8,9]}`, "[0 1 2 3 4 5 6 7 8 9]"},
	})
}

func TestWaysOfPlaying(t *testing.T) {
	const march = `{"makers":0,"tricks":5}`
	eightHands := strings.Repeat(march, 4) + strings.Repeat(`{"makers":0,"tricks":5,"alone":true}`, 2) + strings.Repeat(`{"makers":1,"tricks":5}`, 2)
	const train = `{"out":0,"left":[0,5]}`
	oneCard := `{"bids":[0,0,0],"tricks":[1,0,0]}`
	twoCards := `{"bids":[0,0,0],"tricks":[2,0,0]}`
	testscore.TryTables(t, testscore.Tables{
		"eight hands":      {"euchre", nil, 4, scorers.Rules{"hands": 8}, eightHands, "[16 4] won [0]"},
		"two turns each":   {"pig", nil, 2, scorers.Rules{"hands": 2}, testscore.Turns(0, 50, 1, 4, 0, 55, 1, 4), "[105 8] won [0]"},
		"ten for 200":      {"spades", nil, 4, scorers.Rules{"ten_for": 200}, `{"bids":[5,1,5,1],"tricks":[5,1,6,1]}`, "[201 20]"},
		"a loss at −200":   {"spades", nil, 4, scorers.Rules{"lose_at": 200}, testscore.Adjust(-200, 0), "[-200 0] won [1]"},
		"five bags":        {"spades", nil, 4, scorers.Rules{"bag_limit": 5, "bag_cost": 50}, `{"bids":[2,2,2,2],"tricks":[5,2,4,2]}`, "[-5 40]"},
		"a blind six":      {"spades", nil, 4, scorers.Rules{"blind_bid": 6}, `{"bids":[3,3,3,3],"blind":[0],"tricks":[3,3,4,3]}`, "[121 60]"},
		"a blind five":     {"spades", nil, 4, scorers.Rules{"blind_bid": 6}, `{"bids":[3,3,2,3],"blind":[0]}`, "at least 6"},
		"one bid a team":   {"spades", nil, 4, scorers.Rules{"team_bid": true}, `{"bids":[6,7,0,0],"tricks":[3,3,4,3]}`, "[61 -70]"},
		"down and back up": {"oh-hell", nil, 3, scorers.Rules{"start_cards": 2, "down_and_up": true}, twoCards + oneCard + twoCards, "[0 30 30] won [1 2]"},
		"20 and 10 a trick": {"oh-hell", nil,
			3, scorers.Rules{"start_cards": 5, "bid_points": 20, "per_trick": 10, "miss": "minus", "per_miss": 10},
			`{"bids":[2,1,1],"tricks":[2,3,0]}`, "[40 -20 -10]",
		},
		"a point a five":   {"muggins", nil, 2, scorers.Rules{"point_per_five": true, "target": 61}, testscore.Turns(0, 10) + `{"out":1,"left":[14,0]}`, "[2 3]"},
		"fifteen rounds":   {"mexican-train", nil, 2, scorers.Rules{"rounds": "double-fifteen", "double_blank": 25}, strings.Repeat(train, 15), "[0 75]"},
		"sixteen rounds":   {"mexican-train", nil, 2, scorers.Rules{"rounds": "double-fifteen"}, strings.Repeat(train, 16), "[0 80] won [0]"},
		"typed patterns":   {"farkle", nil, 1, scorers.Rules{"three_pairs": 1000, "straight": 2000}, `{"player":0,"kept":[[2,2,3,3,4,4],[1,2,3,4,5,6]]}`, "[3000]"},
		"five in a row":    {"farkle", nil, 1, scorers.Rules{"five_in_a_row": 1000}, `{"player":0,"kept":[[2,3,4,5,6,5]]}`, "[1050]"},
		"a spare 3":        {"farkle", nil, 1, scorers.Rules{"five_in_a_row": 1000}, `{"player":0,"kept":[[2,3,4,5,6,3]]}`, "does not score"},
		"a full house":     {"farkle", nil, 1, scorers.Rules{"full_house": 250}, `{"player":0,"kept":[[4,4,4,2,2]]}`, "[650]"},
		"steps of 25":      {"farkle", nil, 1, scorers.Rules{"three_pairs": 725}, testscore.Turns(0, 725), "[725]"},
		"overtaken":        {"farkle", nil, 2, scorers.Rules{"overtaking": true}, testscore.Turns(0, 10000, 1, 10500), "[10000 10500]"},
		"and not answered": {"farkle", nil, 2, scorers.Rules{"overtaking": true}, testscore.Turns(0, 10000, 1, 10500, 0, 0), "[10000 10500] won [1]"},
	})
}

func TestEveryNumberCanBeTyped(t *testing.T) {
	for _, scorer := range all.Scorers() {
		for _, rule := range scorer.HouseRules {
			if _, isNumber := rule.Choices[0].Value.(int); isNumber && rule.Most == 0 && rule.Key != "first_dealer" {
				t.Errorf("%s: %s takes only its choices", scorer.ID, rule.Key)
			}
		}
	}
}
