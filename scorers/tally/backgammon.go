package tally

import (
	"errors"
	"fmt"

	"headtable/internal/text/words"
	"headtable/scorers"
)

var backgammon = &scorers.Scorer{
	ID: "backgammon", MinPlayers: 2, MaxPlayers: 2, Unit: "game",
	HouseRules: append(scorers.ToTarget("games", 5, 7, 1), scorers.YesNo("cube", "Use the doubling cube?", false)),
	Entries:    []scorers.Entry{scorers.Turn{}}, Reminder: backgammonReminder,
	Start: func(sheet scorers.Sheet) scorers.Referee { return backgammonMatch{sheet} },
}

const topOfCube = 64

var kindsOfWin = map[int]string{1: "a single game", 2: "a gammon", 3: "a backgammon"}

type backgammonMatch struct{ scorers.Sheet }

func (g backgammonMatch) Play(entry scorers.Entry) error {
	side, points, err := g.ReadTurn(entry.(scorers.Turn))
	if err != nil {
		return err
	}
	kind := points
	for cube := 1; g.Rules.IsOn("cube") && kind > 3 && kind%2 == 0 && cube < topOfCube; cube *= 2 {
		kind /= 2
	}
	switch {
	case (kind < 1 || kind > 3) && g.Rules.IsOn("cube"):
		return errors.New("a game is worth 1, 2 or 3 points, times the cube")
	case kind < 1 || kind > 3:
		return errors.New("a game is worth 1 point, a gammon 2 and a backgammon 3")
	}
	g.Award(side, points)
	g.Explain(func() string {
		// With the cube, 2 points might be a gammon or a doubled game.
		if g.Rules.IsOn("cube") && points > 1 {
			return fmt.Sprintf("%s won %s.", g.Sides[side], words.Count(points, "point"))
		}
		return fmt.Sprintf("%s won %s: %s.", g.Sides[side], kindsOfWin[kind], words.Count(points, "point"))
	})
	g.EndRound()
	return nil
}

func (g backgammonMatch) Describe(s *scorers.Status) {
	s.Hint = "match to " + words.Number(g.Target)
	if g.Length > 0 {
		s.Hint = fmt.Sprintf("game %d of %d", s.Round, g.Length)
	}
}

func backgammonReminder(scorers.Rules) []scorers.ChartRow {
	return []scorers.ChartRow{scorers.Row("A single game", 1), scorers.Row("A gammon", 2), scorers.Row("A backgammon", 3)}
}
