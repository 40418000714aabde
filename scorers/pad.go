package scorers

import (
	"errors"
	"fmt"
)

// ScorePad is the id of the scorer that only adds up, and so suits any game.
const ScorePad = "score-pad"

var scorePad = &Scorer{
	ID: ScorePad, MinPlayers: 1, MaxPlayers: 12,
	HouseRules: []HouseRule{
		{Key: "low_wins", Question: "Who wins?", Choices: []Choice{{false, "Highest score"}, {true, "Lowest score"}}},
		{
			Key: "target", Question: "Play to what score?", Most: MaxScore,
			Choices: []Choice{{0, "No target"}, {50, "50"}, {100, "100"}, {200, "200"}, {500, "500"}},
		},
	},
	keys: []string{"points", "open"},
	start: func(m *Match) referee {
		m.LowWins = m.Rules.on("low_wins")
		return &pad{m, m.Rules.number("target")}
	},
}

type pad struct {
	*Match
	target int
}

func (p *pad) play(e *Entry) error {
	points := e.Points.Each
	if points == nil {
		return errors.New(`"points" must be a list, with a number or null for each player`)
	}
	if len(points) != len(p.Totals) {
		return fmt.Errorf("the points must be one for each player: %d, not %d", len(p.Totals), len(points))
	}
	for side, each := range points {
		if err := p.checkScore(side, each.N); err != nil {
			return err
		}
	}
	p.score(points)
	if !e.Open && p.reached(p.target) {
		p.finish()
	}
	return nil
}
