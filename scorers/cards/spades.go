package cards

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"headtable/internal/text/words"
	"headtable/scorers"
)

const (
	perTrickBid = 10
	// bigBid is the ten of "ten for 200".
	bigBid = 10
)

var spades = &scorers.Scorer{
	ID: "spades", MinPlayers: 2, MaxPlayers: 4, Unit: "hand", UsualFinals: scorers.Span{Least: -500, Most: 800}, Partners: true,
	HouseRules: slices.Concat(scorers.ToTarget("hands", 500, 300), []scorers.HouseRule{
		scorers.YesNo("bag_penalty", "Is there a penalty for bags?", true),
		scorers.YesNo("team_bid", "Does each team make just one bid?", false),
		scorers.OneOf("bag_limit", "How many bags bring the penalty?", "", 10, 5).When("bag_penalty", true),
		scorers.PointsRule("bag_cost", "The penalty for bags?", 100, 50).When("bag_penalty", true),
		scorers.PointsRule("nil", "A nil wins or loses?", 100, 50).When("team_bid", false),
		scorers.HouseRule{Key: "failed_nil", Question: "Tricks taken by a failed nil?", Choices: []scorers.Choice{
			{Value: "bags", Label: "They are bags"}, {Value: "count", Label: "They help the bid"}, {Value: "ignore", Label: "They are ignored"},
		}}.When("team_bid", false),
		scorers.YesNo("blind_nil", "Allow blind nil, for double?", false).When("team_bid", false),
		scorers.OneOf("blind_bid", "The least blind bid, for double?", "Not allowed", 0, 6, 7).AtMost(13),
		scorers.OptionalPoints("ten_for", "A bid of 10 or more earns?", "The usual", 0, 200),
		scorers.OptionalPoints("lose_at", "How far below 0 loses?", "No limit", 0, 200, 500).When("lose_at_minus_500", false),
		scorers.YesNo("lose_at_minus_500", "Does a team lose at −500?", false).Superseded(),
	}),
	Entries: []scorers.Entry{BidHand{}}, Reminder: spadesReminder,
	Start: func(sheet scorers.Sheet) scorers.Referee {
		return &spadesGame{bidding{Sheet: sheet}, make([]int, len(sheet.Totals))}
	},
}

type spadesGame struct {
	bidding
	bags []int
}

// cards returns the tricks in a hand. Two players draw 13 cards each, as if there were four.
func (g *spadesGame) cards() int {
	if len(g.Players) == 3 {
		return 17
	}
	return 13
}

// A spadesHand is how one side did.
type spadesHand struct{ bid, took, contract, bags, nils, penalty int }

func (h spadesHand) parts() []scorers.Part {
	return []scorers.Part{{Points: h.contract, What: "the bid"}, {Points: h.nils, What: "nil"}, {Points: h.bags, What: "bags"}, {Points: -h.penalty, What: "too many bags"}}
}

func (g *spadesGame) Play(entry scorers.Entry) error {
	e := new(entry.(BidHand))
	bid, tricks, err := g.hand(e, g.cards())
	if err != nil {
		return err
	}
	if err := g.checkBlind(bid, e); err != nil {
		return err
	}
	for side, total := range g.BySide(bid.Bids) {
		if total > g.cards() && bid == e {
			boldest := slices.MaxFunc(g.Members(side), func(a, b int) int { return bid.Bids[a] - bid.Bids[b] })
			g.Doubt(scorers.Answer{Seat: scorers.Some(boldest)}, fmt.Sprintf("%s bid %d, and there are only %d tricks.", g.Sides[side], total, g.cards()))
		}
	}
	if tricks == nil {
		g.await(bid)
		return nil
	}
	var (
		hands  []spadesHand
		points []int
	)
	for side := range g.Totals {
		h := g.scoreSide(side, bid, tricks)
		hands = append(hands, h)
		points = append(points, scorers.Total(h.parts()))
	}
	g.Explain(func() string {
		var said []string
		for side, h := range hands {
			said = append(said, g.working(side, h))
		}
		return strings.Join(said, " ")
	})
	g.endHand(points)
	return nil
}

func (g *spadesGame) isNil(bid *BidHand, seat int) bool {
	return bid.Bids[seat] == 0 && !g.Rules.IsOn("team_bid")
}

func (g *spadesGame) checkBlind(bid, e *BidHand) error {
	if bid != e && e.Blind != nil {
		return errors.New(`"blind" goes with the bids`)
	}
	least := g.Rules.Number("blind_bid")
	for _, seat := range bid.Blind {
		side, err := g.CheckSide("blind", scorers.Some(seat))
		switch {
		case least == 0 && !g.Rules.IsOn("blind_nil"), err == nil && g.isNil(bid, seat) && !g.Rules.IsOn("blind_nil"):
			return errors.New("blind nil is not in this game’s house rules")
		case err != nil, !g.isNil(bid, seat) && least == 0:
			return errors.New(`"blind" must list seats that bid 0`)
		case !g.isNil(bid, seat) && g.BySide(bid.Bids)[side] < least:
			return fmt.Errorf("a blind bid is at least %d", least)
		}
	}
	return nil
}

func (g *spadesGame) scoreSide(side int, bid *BidHand, tricks []int) (h spadesHand) {
	isBlind := false
	for _, seat := range g.Members(side) {
		if g.isNil(bid, seat) {
			g.scoreNil(&h, tricks[seat], slices.Contains(bid.Blind, seat))
			continue
		}
		h.bid += bid.Bids[seat]
		h.took += tricks[seat]
		isBlind = isBlind || slices.Contains(bid.Blind, seat)
	}

	h.contract = perTrickBid * h.bid
	if isBlind {
		h.contract *= 2
	}
	if h.took < h.bid {
		h.contract = -h.contract
	} else {
		h.bags += h.took - h.bid
	}
	if h.contract > 0 && h.bid >= bigBid {
		h.contract = max(h.contract, g.Rules.Number("ten_for"))
	}

	g.bags[side] += h.bags
	if g.Rules.IsOn("bag_penalty") {
		limit := g.Rules.Number("bag_limit")
		h.penalty = g.bags[side] / limit * g.Rules.Number("bag_cost")
		g.bags[side] %= limit
	}
	return h
}

func (g *spadesGame) scoreNil(h *spadesHand, tricks int, isBlind bool) {
	points := g.Rules.Number("nil")
	if isBlind {
		points *= 2
	}
	if tricks > 0 {
		points = -points
	}
	h.nils += points
	switch {
	case g.Rules.Is("failed_nil", "count"):
		h.took += tricks
	case g.Rules.Is("failed_nil", "bags"):
		h.bags += tricks
	}
}

func (g *spadesGame) working(side int, h spadesHand) string {
	points := scorers.Total(h.parts())
	switch {
	case points != h.contract || h.nils != 0:
		return fmt.Sprintf("%s %s.", g.Does(side, "gets", "get"), scorers.Itemize(h.parts()))
	case h.took < h.bid:
		return fmt.Sprintf("%s missed a bid of %d, for %s.", g.Sides[side], h.bid, words.Number(points))
	}
	return fmt.Sprintf("%s made a bid of %d, for %s.", g.Sides[side], h.bid, words.Number(points))
}

func (g *spadesGame) Settle() {
	floor := g.Rules.Number("lose_at")
	if g.Rules.IsOn("lose_at_minus_500") {
		floor = cmp.Or(floor, 500)
	}
	sunk := floor > 0 && slices.Min(g.Totals) <= -floor
	isPlayedOut := g.Length > 0 && g.Reached()
	if isPlayedOut || (g.Reached() || sunk) && len(g.Leaders()) == 1 {
		g.Finish()
	}
}

func (g *spadesGame) Describe(s *scorers.Status) {
	g.DescribeDeal(s)
	g.describeBids(s)
	s.Cards = g.cards()
	for side, bags := range g.bags {
		s.Notes[side] = words.Count(bags, "bag")
		if g.pending != nil {
			s.Notes[side] = g.written(g.pending, side) + ", " + s.Notes[side]
		}
	}
}

func spadesReminder(rules scorers.Rules) []scorers.ChartRow {
	rows := []scorers.ChartRow{scorers.RowSaying("Bid made", "10 a trick bid"), scorers.RowSaying("Bid missed", "−10 a trick bid"), scorers.Row("Each extra trick: a bag", 1)}
	if rules.IsOn("bag_penalty") {
		rows = append(rows, scorers.Row("Every "+words.Count(rules.Number("bag_limit"), "bag"), -rules.Number("bag_cost")))
	}
	if !rules.IsOn("team_bid") {
		rows = append(rows, scorers.Row("Nil, won or lost", rules.Number("nil")))
	}
	if rules.IsOn("blind_nil") || rules.Number("blind_bid") > 0 {
		rows = append(rows, scorers.RowSaying("A blind bid", "Double"))
	}
	return append(rows, scorers.RowIfAny("A bid of 10 or more, made", rules.Number("ten_for"))...)
}
