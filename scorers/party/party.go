// Package party keeps the score of games that are played against the clock.
package party

import (
	"errors"
	"fmt"
	"slices"

	"headtable/internal/text/words"
	"headtable/scorers"
	"headtable/scorers/pad"
)

func roundsRule(values ...int) scorers.HouseRule {
	return scorers.OneOf("rounds", "How many rounds?", "No limit", values...)
}

func partyScorer(id string, rules ...scorers.HouseRule) *scorers.Scorer {
	return &scorers.Scorer{
		ID: id, MinPlayers: 2, MaxPlayers: 12, Unit: "round", HouseRules: rules, LargeTeams: true,
		Entries: []scorers.Entry{pad.Round{}}, HasLatecomers: true,
		Start: func(sheet scorers.Sheet) scorers.Referee {
			sheet.LowWins = sheet.Rules.IsOn("timed")
			sheet.CountsPoints = !sheet.LowWins
			return &party{Pad: pad.Pad{Sheet: sheet}, slips: sheet.Rules.Number("slips")}
		},
	}
}

var (
	categories = partyScorer("categories", roundsRule(3, 5, 0), scorers.SecondsRule("How long is a round?", 120, 180, 300))
	charades   = partyScorer("charades", roundsRule(0, 3, 5), scorers.SecondsRule("How long is a turn?", 120, 180, 60),
		scorers.HouseRule{Key: "timed", Question: "Who wins?", Choices: []scorers.Choice{{Value: false, Label: "Most right guesses"}, {Value: true, Label: "Least time taken"}}})
	fishbowl = partyScorer("fishbowl", roundsRule(3, 4), scorers.SecondsRule("How long is a turn?", 60, 30, 90),
		scorers.OneOf("slips", "How many slips are in the bowl?", "Not counted", 0).AtMost(1000))
)

var fishbowlRounds = []string{"describe it", "one word", "act it out"}

// A party game is a pad played against the clock, for a set number of rounds.
type party struct {
	pad.Pad
	// slips is how many are in the bowl: as agreed, or as in the first round.
	slips int
}

func (p *party) Play(entry scorers.Entry) error {
	e := entry.(pad.Round)
	row, err := p.Read(e)
	if err != nil {
		return err
	}
	total := 0
	most := 0
	for _, points := range row {
		if points.N < 0 {
			return errors.New("points cannot be below 0 in this game")
		}
		total += points.N
		most = max(most, points.N)
	}
	seconds := p.Rules.Number("seconds")
	switch {
	case p.LowWins && most > seconds:
		return fmt.Errorf("a turn lasts at most %s", words.Count(seconds, "second"))
	case p.Rules.Number("slips") > 0 && total > p.slips:
		return fmt.Errorf("these add up to %d. The bowl holds %s", total, words.Count(p.slips, "slip"))
	case p.Scorer.ID == "fishbowl" && p.slips > 0 && total != p.slips && !e.Open:
		p.Line().Doubt = fmt.Sprintf("These add up to %d, but the bowl holds %s.", total, words.Count(p.slips, "slip"))
	case p.Scorer.ID == "fishbowl" && p.slips == 0 && !e.Open:
		p.slips = total
	case p.Scorer.ID == "categories" && most > 50:
		side := slices.Index(row, scorers.Some(most))
		p.Doubt(scorers.Answer{Seat: scorers.Some(p.SeatOf(side))}, fmt.Sprintf("%s is a great deal for %s in one round.", words.Number(most), p.Sides[side]))
	}
	return p.Pad.Play(e)
}

func (p *party) Settle() {
	if limit := p.Rules.Number("rounds"); limit > 0 && p.Rounds >= limit {
		p.Finish()
	}
}

func (p *party) Describe(s *scorers.Status) {
	s.Hint = fmt.Sprintf("round %d", s.Round)
	if p.Rules.Number("rounds") > 0 {
		s.Hint += fmt.Sprintf(" of %d", p.Rules.Number("rounds"))
	}
	if p.Scorer.ID == "fishbowl" && s.Round <= len(fishbowlRounds) {
		s.Hint = fishbowlRounds[s.Round-1]
	}
	if p.Scorer.ID == "charades" {
		playing := p.Playing()
		waiting := slices.IndexFunc(playing, func(side int) bool { return p.Open != nil && !p.Open[side].Set })
		s.Turn = scorers.Some(playing[max(0, waiting)])
	}
}

// Scorers returns the scorer of every party game.
func Scorers() []*scorers.Scorer { return []*scorers.Scorer{categories, charades, fishbowl} }
