package scorers

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"headtable/internal/event/bunco"
	"headtable/scorers/all"
)

var (
	pairs = [][]int{{0, 2}, {1, 3}}
	solo  = [][]int{{0}, {1}, {2}, {3}}
)

type tableCase struct {
	game  string
	teams [][]int
	trial
}

func (c tableCase) run(t *testing.T, name string) {
	t.Helper()
	m, err := Replay(Setup{Scorer: all.Lookup(c.game), Players: names[:c.players], Rules: c.rules, Teams: c.teams}, parseEntries(t, c.game, c.entries))
	got := fmt.Sprint("refused: ", err)
	if err == nil {
		got = m.outcome()
	}
	if why, refused := strings.CutPrefix(got, "refused: "); got != c.want && (!refused || !strings.Contains(why, c.want)) {
		t.Errorf("%s, %s: got %s, want %s", c.game, name, got, c.want)
	}
}

func runAll(t *testing.T, cases map[string]tableCase) {
	t.Helper()
	for name, c := range cases {
		c.run(t, name)
	}
}

func TestOtherNumbersOfPlayers(t *testing.T) {
	runAll(t, map[string]tableCase{
		"three peg":         {"cribbage", nil, trial{3, nil, turns(2, 2), "[0 0 2]"}},
		"four are partners": {"cribbage", nil, trial{4, nil, turns(0, 2, 2, 6), "[8 0]"}},
		"cutthroat":         {"euchre", nil, trial{3, nil, `{"makers":0,"tricks":3}`, "[1 0 0]"}},
		"cutthroat march":   {"euchre", nil, trial{3, nil, `{"makers":2,"tricks":5}`, "[0 0 3]"}},
		"cutthroat euchre":  {"euchre", nil, trial{3, nil, `{"makers":1,"tricks":2}`, "[2 0 2]"}},
		"no partner":        {"euchre", nil, trial{3, nil, `{"makers":1,"tricks":5,"alone":true}`, "only for those who have a partner"}},
		"three bid":         {"spades", nil, trial{3, nil, `{"bids":[5,6,4],"tricks":[6,6,5]}`, "[51 60 41]"}},
		"five":              {"hearts", nil, trial{5, nil, `{"points":[13,4,4,3,2]}`, "[13 4 4 3 2]"}},
		"six, and a moon":   {"hearts", nil, trial{6, nil, `{"points":[0,26,0,0,0,0]}`, "[26 0 26 26 26 26]"}},
		"eight":             {"oh-hell", nil, trial{8, nil, `{"bids":[1,1,1,1,1,0,0,0],"tricks":[1,1,1,1,2,0,0,0]}`, "[11 11 11 11 0 10 10 10]"}},
		"the whole deck":    {"oh-hell", nil, trial{4, Rules{"start_cards": 13}, `{"bids":[3,3,3,3],"tricks":[3,3,3,4]}`, "[13 13 13 0]"}},
		"ten":               {"mexican-train", nil, trial{10, nil, `{"out":0,"left":[0,1,2,3,4,5,6,7,8,9]}`, "[0 1 2 3 4 5 6 7 8 9]"}},
	})
}

func TestTeams(t *testing.T) {
	runAll(t, map[string]tableCase{
		"no partners":      {"spades", solo, trial{4, nil, `{"bids":[4,4,2,2],"tricks":[3,4,4,2]}`, "[-40 40 22 20]"}},
		"each pegs alone":  {"cribbage", solo, trial{4, nil, turns(0, 2, 2, 6), "[2 0 6 0]"}},
		"plays":            {"muggins", pairs, trial{4, nil, turns(0, 10, 2, 15), "[25 0]"}},
		"a partner's pips": {"block-dominoes", pairs, trial{4, nil, `{"out":2,"left":[9,4,0,7]}`, "[11 0]"}},
		"blocked":          {"draw-dominoes", pairs, trial{4, nil, `{"out":null,"left":[1,4,12,5]}`, "[0 4]"}},
		"a shared moon":    {"hearts", pairs, trial{4, nil, `{"points":[20,0,6,0]}`, "[0 26]"}},
		"in their order":   {"farkle", [][]int{{1, 3}, {0, 2}}, trial{4, nil, turns(0, 500, 2, 100), "[0 600]"}},
		"by team":          {ScorePad, pairs, trial{4, nil, `{"points":[5,7]}`, "[5 7]"}},
		"by seat":          {ScorePad, pairs, trial{4, nil, `{"points":[5,7,1,null]}`, "[6 7]"}},
		"both win once":    {"go-fish", pairs, trial{4, nil, `{"winner":[0,2]}`, "[1 0]"}},
		"a seat left out":  {"hearts", [][]int{{0, 2}, {1}}, trial{4, nil, "", "each seat from 0 to 3 exactly once"}},
		"a seat twice":     {"hearts", [][]int{{0, 2}, {1, 2, 3}}, trial{4, nil, "", "exactly once"}},
		"an empty team":    {"hearts", [][]int{{0, 2}, {}, {1, 3}}, trial{4, nil, "", "at least one player"}},
		"one team":         {"hearts", [][]int{{0, 1, 2, 3}}, trial{4, nil, "", "at least two teams"}},
		"not for one":      {"bridge", solo, trial{4, nil, "", "two pairs"}},
		"not at Bunco":     {Bunco, pairs, trial{4, nil, "", "takes no teams"}},
	})
	setup := Setup{Scorer: all.Lookup("charades"), Players: names[:7], Teams: [][]int{{0, 1, 2, 3}, {4, 5, 6}}}
	if got := setup.SideNames(); !slices.Equal(got, []string{"Ann’s team", "Ed, Flo & Gus"}) {
		t.Error(got)
	}
}

func TestComingAndGoing(t *testing.T) {
	const before = `{"out":0,"left":[0,30,12,0]}`
	runAll(t, map[string]tableCase{
		"on the highest":     {"mexican-train", nil, trial{4, nil, before + `{"arrives":3}`, "[0 30 12 30]"}},
		"as they choose":     {"mexican-train", nil, trial{4, nil, before + `{"arrives":3,"on":0}`, "[0 30 12 0]"}},
		"and then they play": {"mexican-train", nil, trial{4, nil, before + `{"arrives":3}{"out":1,"left":[1,0,2,3]}`, "[1 30 14 33]"}},
		"not before":         {"mexican-train", nil, trial{4, nil, `{"out":0,"left":[0,3,2,5]}{"arrives":3}`, "entry 0 of 2 was skipped"}},
		"from nothing":       {"farkle", nil, trial{3, nil, turns(0, 500, 1, 700) + `{"arrives":2}`, "[500 700 0]"}},
		"a leaver cannot win": {"mexican-train", nil, trial{
			3, nil, `{"out":0,"left":[0,30,12]}{"leaves":0}{"out":null,"left":[0,2,3]}{"end":true}`, "[0 32 15] won [2]",
		}},
		"nor score":          {"farkle", nil, trial{3, nil, `{"leaves":1}` + turns(1, 500), "Bob is not playing"}},
		"nor hold things up": {"farkle", nil, trial{3, nil, turns(0, 10000, 1, 500) + `{"leaves":2}`, "[10000 500 0] won [0]"}},
		"nor take a moon":    {"hearts", nil, trial{4, nil, `{"leaves":3}{"points":[26,0,0,0]}`, "[0 26 26 0]"}},
		"too few":            {"hearts", nil, trial{3, nil, `{"leaves":2}`, "too few"}},
		"coming back":        {"rummy", nil, trial{3, nil, `{"out":2,"left":[4,5,0]}{"leaves":2}{"arrives":2}`, "[0 0 9]"}},
		"in mid-hand":        {"oh-hell", nil, trial{4, nil, `{"bids":[1,1,1,1]}{"leaves":3}`, "Finish this hand first"}},
		"joining a team":     {ScorePad, pairs, trial{4, nil, `{"points":[5,7]}{"arrives":3}`, "[5 7]"}},
		"the last to score":  {"golf", nil, trial{3, Rules{"hands": 1}, turns(0, 4, 1, 9) + `{"leaves":2}`, "[4 9 0] won [0]"}},
	})
	m := replay(t, "hearts", 5, nil, parseEntries(t, "hearts", `{"points":[13,4,4,5,0]}{"arrives":4}`)...)
	if earlier := m.After(0); earlier.IsHere(4) || earlier.Status().Hint != "Di deals, pass left" {
		t.Errorf("before the first hand: %+v", earlier.Status())
	}
}

func TestWaysOfPlaying(t *testing.T) {
	const march = `{"makers":0,"tricks":5}`
	eightHands := times(march, 4) + times(`{"makers":0,"tricks":5,"alone":true}`, 2) + times(`{"makers":1,"tricks":5}`, 2)
	const train = `{"out":0,"left":[0,5]}`
	oneCard := `{"bids":[0,0,0],"tricks":[1,0,0]}`
	twoCards := `{"bids":[0,0,0],"tricks":[2,0,0]}`
	runAll(t, map[string]tableCase{
		"eight hands":      {"euchre", nil, trial{4, Rules{"hands": 8}, eightHands, "[16 4] won [0]"}},
		"two turns each":   {"pig", nil, trial{2, Rules{"hands": 2}, turns(0, 50, 1, 4, 0, 55, 1, 4), "[105 8] won [0]"}},
		"ten for 200":      {"spades", nil, trial{4, Rules{"ten_for": 200}, `{"bids":[5,1,5,1],"tricks":[5,1,6,1]}`, "[201 20]"}},
		"a loss at −200":   {"spades", nil, trial{4, Rules{"lose_at": 200}, adjust(-200, 0), "[-200 0] won [1]"}},
		"five bags":        {"spades", nil, trial{4, Rules{"bag_limit": 5, "bag_cost": 50}, `{"bids":[2,2,2,2],"tricks":[5,2,4,2]}`, "[-5 40]"}},
		"a blind six":      {"spades", nil, trial{4, Rules{"blind_bid": 6}, `{"bids":[3,3,3,3],"blind":[0],"tricks":[3,3,4,3]}`, "[121 60]"}},
		"a blind five":     {"spades", nil, trial{4, Rules{"blind_bid": 6}, `{"bids":[3,3,2,3],"blind":[0]}`, "at least 6"}},
		"one bid a team":   {"spades", nil, trial{4, Rules{"team_bid": true}, `{"bids":[6,7,0,0],"tricks":[3,3,4,3]}`, "[61 -70]"}},
		"down and back up": {"oh-hell", nil, trial{3, Rules{"start_cards": 2, "down_and_up": true}, twoCards + oneCard + twoCards, "[0 30 30] won [1 2]"}},
		"20 and 10 a trick": {"oh-hell", nil, trial{
			3, Rules{"start_cards": 5, "bid_points": 20, "per_trick": 10, "miss": "minus", "per_miss": 10},
			`{"bids":[2,1,1],"tricks":[2,3,0]}`, "[40 -20 -10]",
		}},
		"a point a five":   {"muggins", nil, trial{2, Rules{"point_per_five": true, "target": 61}, turns(0, 10) + `{"out":1,"left":[14,0]}`, "[2 3]"}},
		"fifteen rounds":   {"mexican-train", nil, trial{2, Rules{"rounds": "double-fifteen", "double_blank": 25}, times(train, 15), "[0 75]"}},
		"sixteen rounds":   {"mexican-train", nil, trial{2, Rules{"rounds": "double-fifteen"}, times(train, 16), "[0 80] won [0]"}},
		"typed patterns":   {"farkle", nil, trial{1, Rules{"three_pairs": 1000, "straight": 2000}, `{"player":0,"kept":[[2,2,3,3,4,4],[1,2,3,4,5,6]]}`, "[3000]"}},
		"five in a row":    {"farkle", nil, trial{1, Rules{"five_in_a_row": 1000}, `{"player":0,"kept":[[2,3,4,5,6,5]]}`, "[1050]"}},
		"a spare 3":        {"farkle", nil, trial{1, Rules{"five_in_a_row": 1000}, `{"player":0,"kept":[[2,3,4,5,6,3]]}`, "does not score"}},
		"a full house":     {"farkle", nil, trial{1, Rules{"full_house": 250}, `{"player":0,"kept":[[4,4,4,2,2]]}`, "[650]"}},
		"steps of 25":      {"farkle", nil, trial{1, Rules{"three_pairs": 725}, turns(0, 725), "[725]"}},
		"overtaken":        {"farkle", nil, trial{2, Rules{"overtaking": true}, turns(0, 10000, 1, 10500), "[10000 10500]"}},
		"and not answered": {"farkle", nil, trial{2, Rules{"overtaking": true}, turns(0, 10000, 1, 10500, 0, 0), "[10000 10500] won [1]"}},
	})
}

func TestBuncoWaysOfPlaying(t *testing.T) {
	m := replay(t, Bunco, 12, Rules{"rotation": "losers"},
		parseEntries(t, Bunco, `{"table":0,"winners":0}{"table":1,"winners":0}{"table":2,"winners":0}`)...)
	for player, want := range []int{0, 1, 0, 1, 1, 2, 1, 2, 2, 0, 2, 0} {
		if got := bunco.EveningOf(m).Tables.Find(player); got != Some(want) {
			t.Errorf("player %d is at %v, not table %d", player, got, want)
		}
	}
	const rolled = `{"bell":"start"}{"team":0,"points":2}{"team":1,"points":1}{"team":0,"wipeout":true}`
	m = replay(t, Bunco, 4, Rules{"wipeout": true}, parseEntries(t, Bunco, `{"table":0,"winners":0}`+rolled)...)
	if got := bunco.EveningOf(m).Head; got != [2]int{0, 1} {
		t.Errorf("after a wipeout: %v", got)
	}
	try(t, Bunco, map[string]trial{"round 1": {4, Rules{"wipeout": true}, rolled, "are a Bunco"}, "no rule": {4, nil, rolled, "house rules"}})
}

func TestEveryNumberCanBeTyped(t *testing.T) {
	for _, scorer := range All() {
		for _, rule := range scorer.HouseRules {
			if _, isNumber := rule.Choices[0].Value.(int); isNumber && rule.Most == 0 && rule.Key != "first_dealer" {
				t.Errorf("%s: %s takes only its choices", scorer.ID, rule.Key)
			}
		}
	}
}

func TestScoringDiceArePickedOut(t *testing.T) {
	rules, _ := farkle.Resolve(nil)
	for roll, want := range map[string]string{"4 4 4 2 3 6": "4 4 4", "2 1 3 5 6 6": "1 5", "2 2 3 3 4 4": "2 2 3 3 4 4", "2 3 4 6 6 2": ""} {
		dice := numbers(t, roll)
		if got, rest := Scoring(rules, dice); !slices.Equal(got, numbers(t, want)) || len(got)+len(rest) != len(dice) {
			t.Errorf("%s: %v, leaving %v", roll, got, rest)
		}
	}
}
