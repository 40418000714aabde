package cards

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"headtable/internal/piece"
	"headtable/internal/text/words"
	"headtable/scorers"
)

var cribbage = &scorers.Scorer{
	ID: "cribbage", MinPlayers: 2, MaxPlayers: 6, Unit: "turn", UsualFinals: scorers.Span{Least: 0, Most: 150}, Partners: true,
	TeamsFor: func(players int) int { return map[int]int{6: 3}[players] },
	HouseRules: []scorers.HouseRule{
		scorers.TargetRule(121, 61).When("hands", 0),
		{Key: "skunk", Question: "What is a skunk worth?", Choices: []scorers.Choice{
			{Value: "label", Label: "Only the name"}, {Value: "two-games", Label: "Two games"}, {Value: "club", Label: "3 points, and a win 2"},
		}},
		scorers.YesNo("double_skunk", "Is 60 or fewer a double skunk?", false),
		scorers.HandsRule("cribs"),
	},
	Entries: []scorers.Entry{CribbageScore{}}, Reminder: cribbageReminder,
	Start: func(sheet scorers.Sheet) scorers.Referee { return cribbageGame{sheet} },
}

const (
	// A loser who is skunkGap short of the target has not begun the last street.
	skunkGap = 31
	bestHand = 29
	bigHand  = 24
)

// A CribbageScore is given either as points, or as cards to be counted.
type CribbageScore struct {
	Player  scorers.Maybe `json:"player,omitzero" want:"a seat, counting from 0"`
	Points  scorers.Maybe `json:"points,omitzero" want:"one whole number"`
	Hand    []piece.Card  `json:"hand,omitzero" want:"a list of cards, as in [\"5H\",\"10C\"]"`
	Starter piece.Card    `json:"starter,omitzero" want:"a card, as in \"5H\""`
	Crib    bool          `json:"crib,omitzero"`
}

// Whose implements [scorers.PlayersEntry].
func (e CribbageScore) Whose() scorers.Maybe { return e.Player }

type cribbageGame struct{ scorers.Sheet }

func (e CribbageScore) hasCards() bool { return e.Hand != nil || e.Starter != piece.Card{} }

// pegged returns who scores and how much, whether that is given as points or as cards.
func (g cribbageGame) pegged(e CribbageScore) (side, points int, err error) {
	if !e.hasCards() {
		return g.ReadTurn(scorers.Turn{Player: e.Player, Points: e.Points})
	}
	side, err = g.CheckSide("player", e.Player)
	if err = cmp.Or(err, checkShow(e.Hand, e.Starter)); err != nil {
		return 0, 0, err
	}
	if e.Points.Set {
		return 0, 0, errors.New(`give either "points" or "hand" and "starter"`)
	}
	return side, show(e.Hand, e.Starter, e.Crib, nil), nil
}

func (g cribbageGame) Play(entry scorers.Entry) error {
	e := entry.(CribbageScore)
	side, points, err := g.pegged(e)
	counted := e.hasCards()
	switch {
	case err != nil:
		return err
	case points > bestHand || slices.Contains([]int{19, 25, 26, 27}, points):
		return fmt.Errorf("no hand of Cribbage scores %s", words.Number(points))
	case points > bigHand && !counted:
		g.Line().Doubt = fmt.Sprintf("A hand of %d is very rare.", points)
	}
	g.Award(side, points)
	g.Explain(func() string {
		if !counted {
			return fmt.Sprintf("%s pegged %d.", g.Sides[side], points)
		}
		c, _ := CountCribbage(e.Hand, e.Starter, e.Crib)
		return g.Sides[side] + ": " + c.Summary
	})
	// The crib is counted last, and then the deal passes.
	if e.Crib {
		if g.SideOf(g.Dealer) != side {
			g.Dealer = e.Player.N
		}
		g.CountRound()
	}
	g.Settle()
	return nil
}

func (g cribbageGame) Settle() {
	if !g.Reached() {
		return
	}
	g.Finish()
	switch short := g.Target - slices.Min(g.Totals); {
	case g.Target == 0:
	case short < skunkGap && g.Rules.Is("skunk", "club"):
		g.Remark = "It counts as 2 points."
	case short < skunkGap:
	case short >= 2*skunkGap-1 && g.Rules.IsOn("double_skunk"):
		g.Remark = "A double skunk!"
	case g.Rules.Is("skunk", "two-games"):
		g.Remark = "A skunk! It counts as two games."
	case g.Rules.Is("skunk", "club"):
		g.Remark = "A skunk! It counts as 3 points."
	default:
		g.Remark = "A skunk!"
	}
}

func (g cribbageGame) Describe(s *scorers.Status) {
	s.Dealer = scorers.Some(g.Dealer)
	s.Hint = g.Players[g.Dealer] + "’s crib"
}

func cribbageReminder(scorers.Rules) []scorers.ChartRow {
	return []scorers.ChartRow{
		scorers.Row("Fifteen", 2), scorers.Row("A pair", 2), scorers.Row("Three of a kind", 6), scorers.Row("Four of a kind", 12), scorers.RowSaying("A run", "1 a card"),
		scorers.RowSaying("A flush", "4 or 5"), scorers.Row("His nobs", 1), scorers.Row("His heels", 2), scorers.Row("Exactly 31", 2), scorers.Row("Go, or last card", 1),
	}
}
