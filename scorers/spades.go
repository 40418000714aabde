package scorers

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

const (
	perTrickBid = 10
	// bigBid is the ten of "ten for 200".
	bigBid = 10
)

var spades = &Scorer{
	ID: "spades", MinPlayers: 2, MaxPlayers: 4, Unit: "hand", partners: true,
	HouseRules: slices.Concat(toTarget("hands", 500, 300), []HouseRule{
		yesNo("bag_penalty", "Is there a penalty for bags?", true),
		yesNo("team_bid", "Does each team make just one bid?", false),
		oneOf("bag_limit", "How many bags bring the penalty?", "", 10, 5).when("bag_penalty", true),
		pointsRule("bag_cost", "The penalty for bags?", 100, 50).when("bag_penalty", true),
		pointsRule("nil", "A nil wins or loses?", 100, 50).when("team_bid", false),
		HouseRule{Key: "failed_nil", Question: "Tricks taken by a failed nil?", Choices: []Choice{
			{"bags", "They are bags"}, {"count", "They help the bid"}, {"ignore", "They are ignored"},
		}}.when("team_bid", false),
		yesNo("blind_nil", "Allow blind nil, for double?", false).when("team_bid", false),
		oneOf("blind_bid", "The least blind bid, for double?", "Not allowed", 0, 6, 7).atMost(13),
		optionalPoints("ten_for", "A bid of 10 or more earns?", "The usual", 0, 200),
		optionalPoints("lose_at", "How far below 0 loses?", "No limit", 0, 200, 500).when("lose_at_minus_500", false),
		yesNo("lose_at_minus_500", "Does a team lose at −500?", false).superseded(),
	}),
	keys: []string{"bids", "tricks", "blind"}, reminder: spadesReminder,
	start: func(m *Match) referee { return &spadesGame{bidding{Match: m}, make([]int, len(m.Totals))} },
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

func (h spadesHand) parts() []part {
	return []part{{h.contract, "the bid"}, {h.nils, "nil"}, {h.bags, "bags"}, {-h.penalty, "too many bags"}}
}

func (g *spadesGame) play(e *Entry) error {
	bid, tricks, err := g.hand(e, g.cards())
	if err != nil {
		return err
	}
	if err := g.checkBlind(bid, e); err != nil {
		return err
	}
	for side, total := range g.bySide(bid.Bids) {
		if total > g.cards() && bid == e {
			boldest := slices.MaxFunc(g.teams[side], func(a, b int) int { return bid.Bids[a] - bid.Bids[b] })
			g.doubt(Answer{Seat: Some(boldest)}, fmt.Sprintf("%s bid %d, and there are only %d tricks.", g.Sides[side], total, g.cards()))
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
		points = append(points, total(h.parts()))
	}
	g.explain(func() string {
		var said []string
		for side, h := range hands {
			said = append(said, g.working(side, h))
		}
		return strings.Join(said, " ")
	})
	g.endHand(points)
	return nil
}

func (g *spadesGame) isNil(bid *Entry, seat int) bool {
	return bid.Bids[seat] == 0 && !g.Rules.on("team_bid")
}

func (g *spadesGame) checkBlind(bid, e *Entry) error {
	if bid != e && e.Blind != nil {
		return errors.New(`"blind" goes with the bids`)
	}
	least := g.Rules.number("blind_bid")
	for _, seat := range bid.Blind {
		side, err := g.side("blind", Some(seat))
		switch {
		case least == 0 && !g.Rules.on("blind_nil"), err == nil && g.isNil(bid, seat) && !g.Rules.on("blind_nil"):
			return errors.New("blind nil is not in this game’s house rules")
		case err != nil, !g.isNil(bid, seat) && least == 0:
			return errors.New(`"blind" must list seats that bid 0`)
		case !g.isNil(bid, seat) && g.bySide(bid.Bids)[side] < least:
			return fmt.Errorf("a blind bid is at least %d", least)
		}
	}
	return nil
}

func (g *spadesGame) scoreSide(side int, bid *Entry, tricks []int) (h spadesHand) {
	isBlind := false
	for _, seat := range g.teams[side] {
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
		h.contract = max(h.contract, g.Rules.number("ten_for"))
	}

	g.bags[side] += h.bags
	if g.Rules.on("bag_penalty") {
		limit := g.Rules.number("bag_limit")
		h.penalty = g.bags[side] / limit * g.Rules.number("bag_cost")
		g.bags[side] %= limit
	}
	return h
}

func (g *spadesGame) scoreNil(h *spadesHand, tricks int, isBlind bool) {
	points := g.Rules.number("nil")
	if isBlind {
		points *= 2
	}
	if tricks > 0 {
		points = -points
	}
	h.nils += points
	switch {
	case g.Rules.is("failed_nil", "count"):
		h.took += tricks
	case g.Rules.is("failed_nil", "bags"):
		h.bags += tricks
	}
}

func (g *spadesGame) working(side int, h spadesHand) string {
	points := total(h.parts())
	switch {
	case points != h.contract || h.nils != 0:
		return fmt.Sprintf("%s %s.", g.does(side, "gets", "get"), itemize(h.parts()))
	case h.took < h.bid:
		return fmt.Sprintf("%s missed a bid of %d, for %s.", g.Sides[side], h.bid, figure(points))
	}
	return fmt.Sprintf("%s made a bid of %d, for %s.", g.Sides[side], h.bid, figure(points))
}

func (g *spadesGame) settle() {
	floor := g.Rules.number("lose_at")
	if g.Rules.on("lose_at_minus_500") {
		floor = cmp.Or(floor, 500)
	}
	sunk := floor > 0 && slices.Min(g.Totals) <= -floor
	isPlayedOut := g.length > 0 && g.reached()
	if isPlayedOut || (g.reached() || sunk) && len(g.Leaders()) == 1 {
		g.finish()
	}
}

func (g *spadesGame) describe(s *Status) {
	g.describeDeal(s)
	g.describeBids(s)
	s.Cards = g.cards()
	for side, bags := range g.bags {
		s.Notes[side] = count(bags, "bag")
		if g.pending != nil {
			s.Notes[side] = g.written(g.pending, side) + ", " + s.Notes[side]
		}
	}
}
