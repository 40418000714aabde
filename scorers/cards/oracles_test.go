package cards_test

import (
	"fmt"
	"slices"
	"testing"

	"headtable/internal/piece"
	"headtable/internal/slice"
	"headtable/internal/testing/must"
	"headtable/internal/testing/testscore"
	"headtable/internal/testing/testsize"
	"headtable/scorers"
	"headtable/scorers/cards"
)

func TestOracleEveryCribbageHand(t *testing.T) {
	testsize.Long(t, "it counts 13 million hands")
	rows := testscore.Oracle(t, "cribbage-score-frequencies.csv")
	var deck []piece.Card
	for i := range 52 {
		deck = append(deck, piece.Card{Rank: i/4 + 1, Suit: "CDHS"[i%4]})
	}
	const bestHand = 29
	var hands, cribs [bestHand + 1]int
	var deal func(hand []piece.Card, from int)
	deal = func(hand []piece.Card, from int) {
		for i := from; i < len(deck) && len(hand) < 4; i++ {
			deal(append(hand, deck[i]), i+1)
		}
		for _, starter := range deck {
			if len(hand) == 4 && !slices.Contains(hand, starter) {
				hands[cards.Show(hand, starter, false, nil)]++
				cribs[cards.Show(hand, starter, true, nil)]++
			}
		}
	}
	deal(make([]piece.Card, 0, 4), 0)
	for _, r := range rows {
		r.Expect("hand_count", hands[r.Number("score")])
		r.Expect("crib_count", cribs[r.Number("score")])
	}
	must.Equal(t, "the number of hands", slice.Total(hands[:]), 12_994_800)
}

func TestOracleCardCounts(t *testing.T) {
	points := func(c scorers.Count, err error) int {
		if err != nil {
			t.Error(err)
		}
		return c.Points
	}
	for _, r := range testscore.Oracle(t, "cribbage-show-cases.csv") {
		r.Expect("points", points(cards.CountCribbage(parseCards(t, r.Text("hand")), parseCards(t, r.Text("starter"))[0], r.Number("is_crib") == 1)))
	}
	for _, r := range testscore.Oracle(t, "cribbage-pegging-cases.csv") {
		r.Expect("points_for_last_card", points(cards.CountPegging(parseCards(t, r.Text("cards_since_reset")))))
	}
	for _, r := range testscore.Oracle(t, "gin-deadwood.csv") {
		r.Expect("min_deadwood", points(cards.CountGin(parseCards(t, r.Text("hand")), nil)))
	}
}

func TestOracleHearts(t *testing.T) {
	for _, r := range testscore.Oracle(t, "hearts-hands.csv") {
		taken := r.List("hearts_taken")
		jack := r.Number("jack_option") == 1
		taken[r.Number("queen_seat")] += 13
		entry := cards.HeartsHand{Points: taken, Jack: scorers.Maybe{N: r.Number("jack_seat"), Set: jack}}
		r.ExpectPoints(testscore.Replay(t, "hearts", 4, scorers.Rules{"jack_of_diamonds": jack}, entry))
	}
}

func TestOracleSpades(t *testing.T) {
	for _, r := range testscore.Oracle(t, "spades-hands.csv") {
		var entries []scorers.Entry
		// One team at a time gathers its bags, while the other falls short and gathers none.
		for team, bags := range r.List("bags_before") {
			e := cards.BidHand{Bids: scorers.Numbers{13, 13, 13, 13}}
			tricks := make([]int, 4)
			e.Bids[team] = 1
			e.Bids[team+2] = 1
			tricks[team] = 2 + bags
			tricks[1-team] = 11 - bags
			e.Tricks = tricks
			entries = append(entries, e)
		}
		entries = append(entries, cards.BidHand{Bids: r.List("bids"), Tricks: r.List("tricks")})
		r.ExpectPoints(testscore.Replay(t, "spades", 4, scorers.Rules{"failed_nil": "count"}, entries...))
		if r.Number("failed_nil") == 0 {
			r.ExpectPoints(testscore.Replay(t, "spades", 4, nil, entries...))
		}
	}
}

func TestOracleOhHell(t *testing.T) {
	for _, r := range testscore.Oracle(t, "oh-hell-hands.csv") {
		miss := "tricks"
		if r.Text("miss_rule") == "minus-per-trick-off" {
			miss = "minus"
		}
		rules := scorers.Rules{"miss": miss, "start_cards": r.Number("cards"), "first_dealer": r.Number("dealer_seat")}
		r.ExpectPoints(testscore.Replay(t, "oh-hell", len(r.List("bids")), rules, cards.BidHand{Bids: r.List("bids"), Tricks: r.List("tricks")}))
	}
}

func TestDuplicateBridgeOracle(t *testing.T) {
	for _, r := range testscore.Oracle(t, "bridge-scores.csv") {
		m := testscore.Replay(t, "bridge", 4, scorers.Rules{"scoring": "duplicate"}, cards.BridgeHand{
			Declarer: scorers.Some(1), Contract: r.Text("contract"), Doubled: scorers.Some(r.Number("doubled")),
			Tricks: scorers.Some(r.Number("tricks")), Vulnerable: r.Number("vulnerable") == 1,
		})
		r.Expect("declarer_score", m.Totals[1]-m.Totals[0])
		must.Equal(t, fmt.Sprint("the lower total in ", r.Columns), min(m.Totals[0], m.Totals[1]), 0)
	}
}
