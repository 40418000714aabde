package scorers

import (
	"errors"
	"fmt"
	"slices"
)

var cribbage = &Scorer{
	ID: "cribbage", MinPlayers: 2, MaxPlayers: 6, Unit: "turn", partners: true,
	teamsFor: func(players int) int { return map[int]int{6: 3}[players] },
	HouseRules: []HouseRule{
		targetRule(121, 61).when("hands", 0),
		{Key: "skunk", Question: "What is a skunk worth?", Choices: []Choice{
			{"label", "Only the name"}, {"two-games", "Two games"}, {"club", "3 points, and a win 2"},
		}},
		yesNo("double_skunk", "Is 60 or fewer a double skunk?", false),
		handsRule("cribs"),
	},
	keys: []string{"player", "points", "hand", "starter", "crib"}, reminder: cribbageReminder,
	start: func(m *Match) referee { return cribbageGame{m} },
}

const (
	// A loser who is skunkGap short of the target has not begun the last street.
	skunkGap = 31
	bestHand = 29
	bigHand  = 24
)

type cribbageGame struct{ *Match }

func isCounted(e *Entry) bool { return e.Hand != nil || e.Starter != Card{} }

// pegged returns who scores and how much, whether that is given as points or as cards.
func (g cribbageGame) pegged(e *Entry) (side, points int, err error) {
	if !isCounted(e) {
		return g.turn(e)
	}
	side, err = g.side("player", e.Player)
	if err = firstError(err, checkShow(e.Hand, e.Starter)); err != nil {
		return 0, 0, err
	}
	if e.Points.given() {
		return 0, 0, errors.New(`give either "points" or "hand" and "starter"`)
	}
	return side, show(e.Hand, e.Starter, e.Crib, nil), nil
}

func (g cribbageGame) play(e *Entry) error {
	side, points, err := g.pegged(e)
	counted := isCounted(e)
	switch {
	case err != nil:
		return err
	case points > bestHand || slices.Contains([]int{19, 25, 26, 27}, points):
		return fmt.Errorf("no hand of Cribbage scores %s", figure(points))
	case points > bigHand && !counted:
		g.line().Doubt = fmt.Sprintf("A hand of %d is very rare.", points)
	}
	g.award(side, points)
	g.explain(func() string {
		if !counted {
			return fmt.Sprintf("%s pegged %d.", g.Sides[side], points)
		}
		c, _ := CountCribbage(e.Hand, e.Starter, e.Crib)
		return g.Sides[side] + ": " + c.Summary
	})
	// The crib is counted last, and then the deal passes.
	if e.Crib {
		if g.SideOf(g.dealer) != side {
			g.dealer = e.Player.N
		}
		g.countRound()
	}
	g.settle()
	return nil
}

func (g cribbageGame) settle() {
	if !g.reached() {
		return
	}
	g.finish()
	switch short := g.target - slices.Min(g.Totals); {
	case g.target == 0:
	case short < skunkGap && g.Rules.is("skunk", "club"):
		g.Remark = "It counts as 2 points."
	case short < skunkGap:
	case short >= 2*skunkGap-1 && g.Rules.on("double_skunk"):
		g.Remark = "A double skunk!"
	case g.Rules.is("skunk", "two-games"):
		g.Remark = "A skunk! It counts as two games."
	case g.Rules.is("skunk", "club"):
		g.Remark = "A skunk! It counts as 3 points."
	default:
		g.Remark = "A skunk!"
	}
}

func (g cribbageGame) describe(s *Status) {
	s.Dealer = Some(g.dealer)
	s.Hint = g.Players[g.dealer] + "’s crib"
}
