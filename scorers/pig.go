package scorers

import "fmt"

var pig = &Scorer{
	ID: "pig", MinPlayers: 1, MaxPlayers: 12, Unit: "turn",
	HouseRules: []HouseRule{targetRule(100, 50), lastRoundRule(false), yesNo("two_dice", "Play with two dice?", false)},
	keys:       []string{"player", "points", "wipeout"},
	start:      func(m *Match) referee { return &pigGame{newRace(m)} },
}

// bigPigTurn takes some fifteen throws without a 1.
const bigPigTurn = 60

type pigGame struct{ race }

func (g *pigGame) play(e *Entry) error {
	if e.Wipeout {
		return g.wipeout(e)
	}
	player, points, err := g.turn(e)
	if err = firstError(err, g.checkTurn(player)); err != nil {
		return err
	}
	least := 2
	if g.Rules.on("two_dice") {
		least = 4
	}
	if 0 < points && points < least {
		return fmt.Errorf("a 1 ends the turn with nothing, so the least to bank is %d", least)
	}
	if points >= bigPigTurn {
		g.line().Doubt = figure(points) + " is a very big turn."
	}
	g.explain(func() string {
		if points == 0 {
			return g.Players[player] + " threw a 1: no points."
		}
		return fmt.Sprintf("%s banked %s.", g.Players[player], figure(points))
	})
	g.endTurn(player, points)
	return nil
}

func (g *pigGame) wipeout(e *Entry) error {
	player, err := g.seat("player", e.Player)
	err = firstError(err, g.checkTurn(player), e.only("wipeout", "player"), g.needsRule(true, "two_dice", "playing with two dice"))
	if err != nil {
		return err
	}
	lost := g.Totals[player]
	g.explain(func() string {
		return fmt.Sprintf("%s threw two 1s, and loses all %s.", g.Players[player], figure(lost))
	})
	g.endTurn(player, -lost)
	return nil
}

func (g *pigGame) describe(s *Status) { g.describeRace(s, 1) }
