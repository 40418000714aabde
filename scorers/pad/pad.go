// Package pad holds the score pads that suit any game, and the ways of writing a round that several games share.
package pad

import (
	"errors"
	"fmt"

	"headtable/internal/text/words"
	"headtable/scorers"
)

var padRules = append([]scorers.HouseRule{
	{Key: "low_wins", Question: "Who wins?", Choices: []scorers.Choice{{Value: false, Label: "Highest score"}, {Value: true, Label: "Lowest score"}}},
}, scorers.ToTarget("rounds", 0, 50, 100, 200, 500)...)

// Plain only adds up, and so suits any game.
var Plain = &scorers.Scorer{
	ID: "score-pad", MinPlayers: 1, MaxPlayers: 12, Unit: "round", HouseRules: padRules, LargeTeams: true,
	Entries: []scorers.Entry{Round{}}, HasLatecomers: true,
	Start: func(sheet scorers.Sheet) scorers.Referee {
		sheet.LowWins = sheet.Rules.IsOn("low_wins")
		return &Pad{Sheet: sheet}
	},
}

// A Round is one row of a pad.
type Round struct {
	// Points are by seat or by side.
	Points []scorers.Maybe `json:"points,omitzero" want:"a list, with a whole number of at most 7 digits or null for each player"`
	// Open marks a round that is still being written down.
	Open bool `json:"open,omitzero"`
}

// Resized implements [scorers.SeatedEntry].
func (e Round) Resized(lengths scorers.Lengths) scorers.Entry {
	e.Points = scorers.Resize(e.Points, lengths, scorers.Some(0))
	return e
}

// A Pad takes rounds of points, which may be written down a player at a time.
type Pad struct {
	scorers.Sheet
	// Open is the round that is being written down, if any.
	Open []scorers.Maybe
}

// Read returns an entry's points by side.
func (p *Pad) Read(e Round) ([]scorers.Maybe, error) {
	given := e.Points
	if given == nil {
		return nil, errors.New(`"points" must be a list, with a number or null for each player`)
	}
	if len(given) != len(p.Totals) && len(given) != len(p.Players) {
		return nil, fmt.Errorf("the points must be one for each player: %d, not %d", len(p.Totals), len(given))
	}
	for _, each := range given {
		if err := p.CheckScore(0, each.N); err != nil {
			return nil, err
		}
	}
	points := p.Row(given)
	for side, each := range points {
		if err := p.CheckScore(side, each.N); err != nil {
			return nil, err
		}
		if each.N != 0 && !p.IsPlaying(side) {
			return nil, fmt.Errorf("%s not playing, so cannot score", p.Does(side, "is", "are"))
		}
	}
	return points, nil
}

// CheckComing implements [scorers.Doorkeeper].
func (p *Pad) CheckComing(bool) error {
	if p.Open != nil {
		return errors.New("this round is half written down. Finish it first")
	}
	return nil
}

// Settle waits for the round in hand to be complete.
func (p *Pad) Settle() {
	if p.Open == nil {
		p.Sheet.Settle()
	}
}

// Play implements [scorers.Referee].
func (p *Pad) Play(entry scorers.Entry) error {
	e := entry.(Round)
	points, err := p.Read(e)
	if err != nil {
		return err
	}
	if p.Open != nil {
		p.CountRound() // it was left unfinished
	}
	round := p.Rounds + 1
	p.Score(points)
	p.Explain(func() string {
		var scores []string
		for side, each := range points {
			if each.Set {
				scores = append(scores, p.Sides[side]+" "+words.Number(each.N))
			}
		}
		if scores == nil {
			return fmt.Sprintf("Round %d is blank.", round)
		}
		return fmt.Sprintf("Round %d: %s.", round, words.And(scores))
	})
	p.Open = points
	if !e.Open {
		p.Open = nil
		p.EndRound()
	}
	return nil
}
