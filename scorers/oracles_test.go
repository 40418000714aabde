package scorers

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"headtable/scorers/cards"
)

// oracle returns the rows of a file of results that were worked out elsewhere.
// Those files are not part of the project, so without them the test is skipped.
func oracle(t *testing.T, name string) (rows []row) {
	t.Helper()
	folder := os.Getenv("HEADTABLE_ORACLES")
	if folder == "" {
		t.Skipf("set HEADTABLE_ORACLES to a folder that has %s", name)
	}
	file, err := os.Open(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	records, err := csv.NewReader(file).ReadAll()
	if err != nil || len(records) < 2 {
		t.Fatalf("%s: %d lines, %v", name, len(records), err)
	}
	for _, record := range records[1:] {
		rows = append(rows, row{t, records[0], record})
	}
	return rows
}

type row struct {
	t               *testing.T
	titles, columns []string
}

func (r row) text(title string) string { return r.columns[slices.Index(r.titles, title)] }
func (r row) list(title string) []int  { return numbers(r.t, r.text(title)) }
func (r row) number(title string) int  { return r.list(title)[0] }

func (r row) expect(title string, got ...int) {
	r.t.Helper()
	if !slices.Equal(got, r.list(title)) {
		r.t.Errorf("%q: %s is %v", r.columns, title, got)
	}
}

func (r row) expectPoints(m *Match) {
	r.t.Helper()
	last := m.Lines[len(m.Lines)-1]
	var points []int
	for _, p := range last.Points {
		points = append(points, p.N)
	}
	r.expect("points", points...)
	if last.Refused != nil {
		r.t.Error(last.Refused)
	}
}

func TestOracleEveryCribbageHand(t *testing.T) {
	rows := oracle(t, "cribbage-score-frequencies.csv")
	var deck []Card
	for i := range 52 {
		deck = append(deck, Card{i/4 + 1, suitLetters[i%4]})
	}
	var hands, cribs [bestHand + 1]int
	var deal func(hand []Card, from int)
	deal = func(hand []Card, from int) {
		for i := from; i < len(deck) && len(hand) < 4; i++ {
			deal(append(hand, deck[i]), i+1)
		}
		for _, starter := range deck {
			if len(hand) == 4 && !slices.Contains(hand, starter) {
				hands[show(hand, starter, false, nil)]++
				cribs[show(hand, starter, true, nil)]++
			}
		}
	}
	deal(make([]Card, 0, 4), 0)
	for _, r := range rows {
		r.expect("hand_count", hands[r.number("score")])
		r.expect("crib_count", cribs[r.number("score")])
	}
	if sum(hands[:]) != 12_994_800 {
		t.Errorf("%d hands", sum(hands[:]))
	}
}

func TestOracleCardCounts(t *testing.T) {
	points := func(c Count, err error) int {
		if err != nil {
			t.Error(err)
		}
		return c.Points
	}
	for _, r := range oracle(t, "cribbage-show-cases.csv") {
		r.expect("points", points(CountCribbage(cards(t, r.text("hand")), cards(t, r.text("starter"))[0], r.number("is_crib") == 1)))
	}
	for _, r := range oracle(t, "cribbage-pegging-cases.csv") {
		r.expect("points_for_last_card", points(CountPegging(cards(t, r.text("cards_since_reset")))))
	}
	for _, r := range oracle(t, "gin-deadwood.csv") {
		r.expect("min_deadwood", points(CountGin(cards(t, r.text("hand")), nil)))
	}
}

func TestOracleFarkle(t *testing.T) {
	chart := func(game string, rules Rules) throwChart { return newThrowChart(replay(t, game, 2, rules).Rules) }
	charts := map[string]throwChart{
		"room": chart("farkle", nil), "boxed": chart("farkle", Rules{"four_or_more": "fixed"}), "ten_thousand": chart("ten-thousand", nil),
	}
	for _, r := range oracle(t, "farkle-all-rolls.csv") {
		dice := numbers(t, strings.Join(strings.Split(r.text("dice"), ""), " "))
		f, _ := countFaces(dice)
		for name, chart := range charts {
			all, _ := chart.keep(f)
			r.expect(name+"_keep_all", all)
			r.expect(name+"_best", chart.best(f).Points)
		}
	}
	for _, r := range oracle(t, "farkle-bust-counts.csv") {
		rolls := 1
		busts := 0
		withoutPairs := 0
		for range r.number("dice") {
			rolls *= 6
		}
		noPairs := chart("farkle", Rules{"three_pairs": 0})
		for roll := range rolls {
			var f faces
			for range r.number("dice") {
				f[roll%6+1]++
				roll /= 6
			}
			busts += 1 - min(1, charts["room"].best(f).Points)
			withoutPairs += 1 - min(1, noPairs.best(f).Points)
		}
		r.expect("rolls", rolls)
		r.expect("busts", busts)
		r.expect("busts_if_three_pairs_do_not_score", withoutPairs)
	}
}

func TestOracleFiveDice(t *testing.T) {
	for _, r := range oracle(t, "five-dice-category-counts.csv") {
		scoring := 0
		total := 0
		most := 0
		for roll := range 7776 {
			dice := Numbers{roll%6 + 1, roll/6%6 + 1, roll/36%6 + 1, roll/216%6 + 1, roll/1296 + 1}
			box := strings.NewReplacer("_", "-", " ", "-").Replace(r.text("category"))
			points := replay(t, r.text("game"), 1, nil, scorers.Entry{Player: Some(0), Box: box, Dice: dice}).Totals[0]
			scoring += min(points, 1)
			total += points
			most = max(most, points)
		}
		r.expect("scoring_rolls_of_7776", scoring)
		r.expect("sum_of_points", total)
		r.expect("max_points", most)
	}
}

func TestOracleHearts(t *testing.T) {
	for _, r := range oracle(t, "hearts-hands.csv") {
		taken := r.list("hearts_taken")
		jack := r.number("jack_option") == 1
		taken[r.number("queen_seat")] += 13
		entry := scorers.Entry{Points: Each(taken...), Jack: Maybe{r.number("jack_seat"), jack}}
		r.expectPoints(replay(t, "hearts", 4, Rules{"jack_of_diamonds": jack}, entry))
	}
}

func TestOracleSpades(t *testing.T) {
	for _, r := range oracle(t, "spades-hands.csv") {
		var entries []Entry
		// One team at a time gathers its bags, while the other falls short and gathers none.
		for team, bags := range r.list("bags_before") {
			e := cards.BidHand{Bids: Numbers{13, 13, 13, 13}}
			tricks := make([]int, 4)
			e.Bids[team] = 1
			e.Bids[team+2] = 1
			tricks[team] = 2 + bags
			tricks[1-team] = 11 - bags
			e.Tricks = Each(tricks...)
			entries = append(entries, e)
		}
		entries = append(entries, cards.BidHand{Bids: r.list("bids"), Tricks: Each(r.list("tricks")...)})
		r.expectPoints(replay(t, "spades", 4, Rules{"failed_nil": "count"}, entries...))
		if r.number("failed_nil") == 0 {
			r.expectPoints(replay(t, "spades", 4, nil, entries...))
		}
	}
}

func TestOracleOhHell(t *testing.T) {
	for _, r := range oracle(t, "oh-hell-hands.csv") {
		miss := "tricks"
		if r.text("miss_rule") == "minus-per-trick-off" {
			miss = "minus"
		}
		rules := Rules{"miss": miss, "start_cards": r.number("cards"), "first_dealer": r.number("dealer_seat")}
		r.expectPoints(replay(t, "oh-hell", len(r.list("bids")), rules, cards.BidHand{Bids: r.list("bids"), Tricks: Each(r.list("tricks")...)}))
	}
}
