package tally

import (
	"fmt"
	"slices"
	"strings"

	"headtable/internal/text/words"
	"headtable/scorers"
)

var (
	spoons = knockoutScorer("spoons", "", scorers.HouseRule{
		Key: "word", Question: "Which word puts you out?", Choices: []scorers.Choice{{Value: "spoon", Label: "Spoon"}, {Value: "pig", Label: "Pig"}},
	})
	ghost     = knockoutScorer("ghost", "ghost")
	liarsDice = knockoutScorer("liars-dice", "", scorers.OneOf("dice", "How many dice each?", "", 5, 3).AtMost(10))
)

// knockoutScorer makes a game that is lost by spelling a word, or else by running out of dice.
func knockoutScorer(id, fixedWord string, rules ...scorers.HouseRule) *scorers.Scorer {
	return &scorers.Scorer{
		ID: id, MinPlayers: 2, MaxPlayers: 12, Unit: "round", HouseRules: append(rules, scorers.StopEarlyRule("rounds")),
		Entries: []scorers.Entry{Loss{}}, HasLatecomers: true,
		Start: func(sheet scorers.Sheet) scorers.Referee {
			word := fixedWord
			if chosen, hasChoice := sheet.Rules["word"].(string); hasChoice {
				word = chosen
			}
			g := NewKnockout(sheet, len(word)+sheet.Rules.Number("dice"))
			g.word = word
			return g
		},
	}
}

// A Knockout counts letters, dice or lives lost, until one side is left.
type Knockout struct {
	scorers.Sheet
	// word is what the letters spell, in a game of letters.
	word  string
	Lives int
	last  int
}

// NewKnockout returns a game in which each side has that many lives.
func NewKnockout(sheet scorers.Sheet, lives int) *Knockout {
	sheet.LowWins = true
	sheet.CountsPoints = false
	sheet.Lasted = slices.Repeat([]int{scorers.StillIn}, len(sheet.Totals))
	return &Knockout{Sheet: sheet, Lives: lives}
}

// SideStillIn returns the side of the seat that a key names, unless that is out.
func (g *Knockout) SideStillIn(key string, seat scorers.Maybe) (int, error) {
	side, err := g.CheckSide(key, seat)
	if err == nil && g.Lasted[side] != scorers.StillIn {
		err = fmt.Errorf("%s already out", g.Does(side, "is", "are"))
	}
	return side, err
}

// Play implements [scorers.Referee].
func (g *Knockout) Play(entry scorers.Entry) error {
	loser, err := g.SideStillIn("loser", entry.(Loss).Loser)
	if err != nil {
		return err
	}
	g.Award(loser, 1)
	gone := g.Totals[loser]
	g.Explain(func() string {
		switch {
		case gone >= g.Lives:
			return g.Does(loser, "is", "are") + " out."
		case g.word == "":
			return fmt.Sprintf("%s a die, and %s %d left.", g.Does(loser, "loses", "lose"), g.Verb(loser, "has", "have"), g.Lives-gone)
		case gone < 1:
			return g.Does(loser, "loses", "lose") + " the round."
		default:
			return fmt.Sprintf("%s the letter %s.", g.Does(loser, "gets", "get"), words.Capital(g.word[gone-1:gone]))
		}
	})
	g.last = loser
	g.EndRound()
	return nil
}

// Settle implements [scorers.Referee].
func (g *Knockout) Settle() {
	for side, gone := range g.Totals {
		if gone < g.Lives && g.IsPlaying(side) {
			g.Lasted[side] = scorers.StillIn
		} else {
			g.Lasted[side] = min(g.Lasted[side], len(g.Lines))
		}
	}
	if len(scorers.IndexesOf(g.Lasted, scorers.StillIn)) <= 1 || g.Reached() {
		g.Finish()
	}
}

// Describe implements [scorers.Referee].
func (g *Knockout) Describe(s *scorers.Status) {
	for side, gone := range g.Totals {
		s.Resting[side] = s.Resting[side] || gone >= g.Lives
		switch {
		case gone >= g.Lives:
			s.Shown[side] = "Out"
		case g.word == "":
			s.Shown[side] = words.Number(g.Lives - gone)
			s.Notes[side] = "Dice left"
		case gone > 0:
			s.Shown[side] = strings.Join(strings.Split(strings.ToUpper(g.word[:gone]), ""), "\u00a0")
		default:
			s.Shown[side] = "–"
		}
	}
	if starts := scorers.NextTurn(g.last-1, s.Resting); g.word == "" && starts.Set {
		s.Hint = g.Does(starts.N, "starts", "start")
	}
}
