package dice_test

import (
	"strings"
	"testing"

	"headtable/internal/testing/testscore"
	"headtable/scorers"
	"headtable/scorers/dice"
)

func TestOracleFarkle(t *testing.T) {
	resolve := func(game string, rules scorers.Rules) scorers.Rules { return testscore.Replay(t, game, 2, rules).Rules }
	charts := map[string]scorers.Rules{
		"room": resolve("farkle", nil), "boxed": resolve("farkle", scorers.Rules{"four_or_more": "fixed"}), "ten_thousand": resolve("ten-thousand", nil),
	}
	for _, r := range testscore.Oracle(t, "farkle-all-rolls.csv") {
		throw := testscore.Numbers(t, strings.Join(strings.Split(r.Text("dice"), ""), " "))
		for name, rules := range charts {
			all, best := dice.ScoreThrow(rules, throw)
			r.Expect(name+"_keep_all", all)
			r.Expect(name+"_best", best)
		}
	}
	for _, r := range testscore.Oracle(t, "farkle-bust-counts.csv") {
		rolls := 1
		busts := 0
		withoutPairs := 0
		for range r.Number("dice") {
			rolls *= 6
		}
		noPairs := resolve("farkle", scorers.Rules{"three_pairs": 0})
		for roll := range rolls {
			throw := make([]int, r.Number("dice"))
			for i := range throw {
				throw[i] = roll%6 + 1
				roll /= 6
			}
			if _, best := dice.ScoreThrow(charts["room"], throw); best == 0 {
				busts++
			}
			if _, best := dice.ScoreThrow(noPairs, throw); best == 0 {
				withoutPairs++
			}
		}
		r.Expect("rolls", rolls)
		r.Expect("busts", busts)
		r.Expect("busts_if_three_pairs_do_not_score", withoutPairs)
	}
}

func TestOracleFiveDice(t *testing.T) {
	for _, r := range testscore.Oracle(t, "five-dice-category-counts.csv") {
		scoring := 0
		total := 0
		most := 0
		for roll := range 7776 {
			throw := scorers.Numbers{roll%6 + 1, roll/6%6 + 1, roll/36%6 + 1, roll/216%6 + 1, roll/1296 + 1}
			box := strings.NewReplacer("_", "-", " ", "-").Replace(r.Text("category"))
			points := testscore.Replay(t, r.Text("game"), 1, nil, dice.BoxTurn{Player: scorers.Some(0), Box: dice.BoxID(box), Dice: throw}).Totals[0]
			scoring += min(points, 1)
			total += points
			most = max(most, points)
		}
		r.Expect("scoring_rolls_of_7776", scoring)
		r.Expect("sum_of_points", total)
		r.Expect("max_points", most)
	}
}
