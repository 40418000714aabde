package scorers

import (
	"errors"
	"fmt"
	"slices"
)

func secondsRule(question string, values ...int) HouseRule {
	rule := oneOf("seconds", question, "", values...).atMost(3600)
	for i, seconds := range values {
		rule.Choices[i].Label = count(seconds, "second")
		if seconds%60 == 0 {
			rule.Choices[i].Label = count(seconds/60, "minute")
		}
	}
	return rule
}

func roundsRule(values ...int) HouseRule {
	return oneOf("rounds", "How many rounds?", "No limit", values...)
}

func partyScorer(id string, rules ...HouseRule) *Scorer {
	return &Scorer{
		ID: id, MinPlayers: 2, MaxPlayers: 12, Unit: "round", HouseRules: rules, largeTeams: true,
		keys: withComings("points", "open"),
		start: func(m *Match) referee {
			m.LowWins = m.Rules.on("timed")
			return &party{pad: pad{Match: m}, slips: m.Rules.number("slips")}
		},
	}
}

var (
	categories = partyScorer("categories", roundsRule(3, 5, 0), secondsRule("How long is a round?", 120, 180, 300))
	charades   = partyScorer("charades", roundsRule(0, 3, 5), secondsRule("How long is a turn?", 120, 180, 60),
		HouseRule{Key: "timed", Question: "Who wins?", Choices: []Choice{{false, "Most right guesses"}, {true, "Least time taken"}}})
	fishbowl = partyScorer("fishbowl", roundsRule(3, 4), secondsRule("How long is a turn?", 60, 30, 90),
		oneOf("slips", "How many slips are in the bowl?", "Not counted", 0).atMost(1000))
)

var fishbowlRounds = []string{"describe it", "one word", "act it out"}

// A party game is a pad played against the clock, for a set number of rounds.
type party struct {
	pad
	// slips is how many are in the bowl: as agreed, or as in the first round.
	slips int
}

func (p *party) play(e *Entry) error {
	row, err := p.read(e)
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
	seconds := p.Rules.number("seconds")
	switch {
	case p.LowWins && most > seconds:
		return fmt.Errorf("a turn lasts at most %s", count(seconds, "second"))
	case p.Rules.number("slips") > 0 && total > p.slips:
		return fmt.Errorf("these add up to %d. The bowl holds %s", total, count(p.slips, "slip"))
	case p.Game == "fishbowl" && p.slips > 0 && total != p.slips && !e.Open:
		p.line().Doubt = fmt.Sprintf("These add up to %d, but the bowl holds %s.", total, count(p.slips, "slip"))
	case p.Game == "fishbowl" && p.slips == 0 && !e.Open:
		p.slips = total
	case p.Game == "categories" && most > 50:
		side := slices.Index(row, Some(most))
		p.doubt(Answer{Seat: Some(p.SeatOf(side))}, fmt.Sprintf("%s is a great deal for %s in one round.", figure(most), p.Sides[side]))
	}
	return p.pad.play(e)
}

func (p *party) settle() {
	if limit := p.Rules.number("rounds"); limit > 0 && p.rounds >= limit {
		p.finish()
	}
}

func (p *party) describe(s *Status) {
	s.Hint = fmt.Sprintf("round %d", s.Round)
	if p.Rules.number("rounds") > 0 {
		s.Hint += fmt.Sprintf(" of %d", p.Rules.number("rounds"))
	}
	if p.Game == "fishbowl" && s.Round <= len(fishbowlRounds) {
		s.Hint = fishbowlRounds[s.Round-1]
	}
	if p.Game == "charades" {
		playing := p.playing()
		waiting := slices.IndexFunc(playing, func(side int) bool { return p.open != nil && !p.open[side].Set })
		s.Turn = Some(playing[max(0, waiting)])
	}
}
