package dice

import (
	"cmp"
	"fmt"

	"headtable/internal/text/words"
	"headtable/scorers"
)

var pig = &scorers.Scorer{
	ID: "pig", MinPlayers: 1, MaxPlayers: 12, Unit: "turn",
	HouseRules: append(scorers.ToTarget("turns", 100, 50), lastRoundRule(false), scorers.YesNo("two_dice", "Play with two dice?", false)),
	Entries:    []scorers.Entry{scorers.Turn{}, Wipeout{}}, HasLatecomers: true, Reminder: pigReminder,
	Start: func(sheet scorers.Sheet) scorers.Referee { return &pigGame{newRace(sheet)} },
}

// bigPigTurn takes some fifteen rolls without a 1.
const bigPigTurn = 60

// A Wipeout is a roll of two 1s, in Pig with two dice.
type Wipeout struct {
	Player  scorers.Maybe `json:"player,omitzero" want:"a seat, counting from 0"`
	TwoOnes bool          `json:"wipeout,omitzero"`
}

// Whose implements [scorers.PlayersEntry].
func (e Wipeout) Whose() scorers.Maybe { return e.Player }

type pigGame struct{ race }

func (g *pigGame) Play(entry scorers.Entry) error {
	if wipeout, isOne := entry.(Wipeout); isOne {
		return g.wipeout(wipeout)
	}
	side, points, err := g.ReadTurn(entry.(scorers.Turn))
	if err = cmp.Or(err, g.checkTurn(side)); err != nil {
		return err
	}
	least := 2
	if g.Rules.IsOn("two_dice") {
		least = 4
	}
	if 0 < points && points < least {
		return fmt.Errorf("a 1 ends the turn with nothing, so the least to bank is %d", least)
	}
	if points >= bigPigTurn {
		g.Line().Doubt = words.Number(points) + " is a very big turn."
	}
	g.Explain(func() string {
		if points == 0 {
			return g.Sides[side] + " rolled a 1: no points."
		}
		return fmt.Sprintf("%s banked %s.", g.Sides[side], words.Number(points))
	})
	g.endTurn(side, points)
	return nil
}

func (g *pigGame) wipeout(e Wipeout) error {
	side, err := g.CheckSide("player", e.Player)
	err = cmp.Or(err, g.checkTurn(side), g.NeedsRule(true, "two_dice", "playing with two dice"))
	if err != nil {
		return err
	}
	lost := g.Totals[side]
	g.Explain(func() string {
		return fmt.Sprintf("%s rolled two 1s, which costs all %s.", g.Sides[side], words.Number(lost))
	})
	g.endTurn(side, -lost)
	return nil
}

func (g *pigGame) Describe(s *scorers.Status) { g.describeRace(s, 1) }

func pigReminder(rules scorers.Rules) []scorers.ChartRow {
	rows := []scorers.ChartRow{scorers.RowSaying("A 2 to 6", "Its number"), scorers.RowSaying("A 1", "Nothing this turn")}
	if rules.IsOn("two_dice") {
		rows = append(rows, scorers.RowSaying("Two 1s", "Lose every point"))
	}
	return rows
}
