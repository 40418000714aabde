package dice

import (
	"errors"
	"fmt"
	"slices"

	"headtable/internal/text/words"
	"headtable/scorers"
)

var shipCaptainAndCrew = &scorers.Scorer{
	ID: "ship-captain-and-crew", MinPlayers: 2, MaxPlayers: 12, Unit: "round",
	HouseRules: []scorers.HouseRule{
		{Key: "ending", Question: "Who wins?", Choices: []scorers.Choice{
			{Value: "first", Label: "First to enough rounds"}, {Value: "rounds", Label: "Most rounds won"}, {Value: "cargo", Label: "Most cargo"},
		}},
		scorers.OneOf("target", "How many rounds to win, or to play?", "", 5, 3, 10),
		scorers.YesNo("roll_off", "Roll off a tied round?", false),
	},
	Entries: []scorers.Entry{Cargoes{}}, HasLatecomers: true, Reminder: shipReminder,
	Start: func(sheet scorers.Sheet) scorers.Referee {
		sheet.CountsPoints = false
		return &shipGame{sheet, make([]int, len(sheet.Totals))}
	},
}

// Cargoes is a round of Ship, Captain and Crew.
type Cargoes struct {
	Points scorers.Numbers `json:"points,omitzero"`
	// Winner is who won the roll-off, after a tie.
	Winner scorers.Maybe `json:"winner,omitzero" want:"a seat, counting from 0"`
}

// Resized implements [scorers.SeatedEntry].
func (e Cargoes) Resized(lengths scorers.Lengths) scorers.Entry {
	e.Points = scorers.Resize(e.Points, lengths, 0)
	return e
}

type shipGame struct {
	scorers.Sheet
	cargo []int
}

func (g *shipGame) Play(entry scorers.Entry) error {
	e := entry.(Cargoes)
	if err := g.CheckPerPlayer("points", e.Points, 12); err != nil {
		return err
	}
	if slices.Contains(e.Points, 1) {
		return errors.New("cargo is two dice, so it is 2 to 12, or 0 for none")
	}
	cargo := g.BySide(e.Points)
	best := slices.Max(cargo)
	winners, err := g.roundWinners(cargo, best, e.Winner)
	if err != nil {
		return err
	}
	points := make([]int, len(cargo))
	for _, side := range winners {
		points[side] = 1
	}
	for side, load := range cargo {
		g.cargo[side] += load
	}
	if g.Rules.Is("ending", "cargo") {
		points = cargo
	}
	g.ScoreAll(points)
	g.Explain(func() string {
		if best == 0 {
			return "Nobody had cargo, so nobody takes the round."
		}
		return fmt.Sprintf("The round goes to %s, with a cargo of %d.", g.Named(winners), best)
	})
	g.EndRound()
	return nil
}

func (g *shipGame) roundWinners(cargo []int, best int, rolledOff scorers.Maybe) ([]int, error) {
	var winners []int
	if best > 0 {
		winners = scorers.IndexesOf(cargo, best)
	}
	switch needed := len(winners) > 1 && g.Rules.IsOn("roll_off"); {
	case !needed && rolledOff.Set:
		return nil, errors.New(`"winner" is only for a tie that is rolled off`)
	case !needed:
		return winners, nil
	}
	side, err := g.CheckSide("winner", rolledOff)
	if err != nil || !slices.Contains(winners, side) {
		return nil, errors.New("one of the tied players must win the roll-off")
	}
	return []int{side}, nil
}

func (g *shipGame) Settle() {
	if first := g.Rules.Is("ending", "first"); first && g.Reached() || !first && g.Rounds >= g.Target {
		g.Finish()
	}
}

func (g *shipGame) Describe(s *scorers.Status) {
	s.Hint = fmt.Sprintf("round %d of %d", s.Round, g.Target)
	if g.Rules.Is("ending", "first") {
		s.Hint = "first to " + words.Count(g.Target, "round")
	}
	for side, load := range g.cargo {
		if !g.Rules.Is("ending", "cargo") {
			s.Notes[side] = "Cargo " + words.Number(load)
		}
	}
}

func shipReminder(scorers.Rules) []scorers.ChartRow {
	return []scorers.ChartRow{
		{Name: "First the ship", Dice: []int{6}, Points: "A 6"}, {Name: "Then the captain", Dice: []int{5}, Points: "A 5"}, {Name: "Then the crew", Dice: []int{4}, Points: "A 4"},
		scorers.RowSaying("The cargo", "The other two dice"),
	}
}
