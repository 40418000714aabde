package tally

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"headtable/internal/slice"
	"headtable/internal/text/words"
	"headtable/scorers"
)

// A Win names who won a game: one seat, or several that share it.
type Win struct {
	Winner scorers.Amount `json:"winner,omitzero" want:"a seat, or a list of seats"`
}

// A Loss names who lost a game or a round.
type Loss struct {
	Loser scorers.Maybe `json:"loser,omitzero" want:"a seat, counting from 0"`
}

// ofWins returns the scorers of the games that have a winner and no points.
func ofWins() []*scorers.Scorer {
	var all []*scorers.Scorer
	for _, id := range []string{"chess", "checkers", "mancala", "nine-mens-morris"} {
		all = append(all, newTally(id, 2, Win{}, scorers.Draw))
	}
	for _, id := range []string{"speed", "sea-battle"} {
		all = append(all, newTally(id, 2, Win{}))
	}
	for _, id := range []string{
		"slapjack", "concentration", "go-fish", "i-doubt-it", "beetle", "chinese-checkers",
		"dots-and-boxes", "hangman", "twenty-questions", "botticelli", "wink-murder", "who-am-i",
	} {
		all = append(all, newTally(id, 12, Win{}))
	}
	war := newTally("war", 3, Win{})
	war.HouseRules = append(war.HouseRules, scorers.SecondsRule("How long is a game?", 600, 300, 1200))
	leftRightCenter := newTally("left-right-center", 12, Win{})
	leftRightCenter.MinPlayers = 3
	return append(all, newTally("old-maid", 12, Loss{}), war, leftRightCenter)
}

func newTally(id string, mostPlayers int, entries ...scorers.Entry) *scorers.Scorer {
	return &scorers.Scorer{
		ID: id, MinPlayers: 2, MaxPlayers: mostPlayers, Unit: "game", Entries: entries, HasLatecomers: mostPlayers > 2,
		HouseRules: []scorers.HouseRule{scorers.OneOf("target", "Play to how many?", "No limit", 0, 1, 3, 5).When("hands", 0), scorers.HandsRule("games")},
		Start: func(sheet scorers.Sheet) scorers.Referee {
			sheet.LowWins = sheet.Scorer.Takes(Loss{})
			sheet.CountsPoints = false
			return &tally{Sheet: sheet}
		},
	}
}

// A tally counts games won, or in Old Maid games lost.
type tally struct {
	scorers.Sheet
	draws int
}

func (g *tally) Play(e scorers.Entry) error {
	if e == scorers.Draw {
		g.draws++
		return g.Void("The game was a draw.")
	}
	sides, err := g.results(e)
	if err != nil {
		return err
	}
	g.AwardEach(sides, 1)
	game := g.Rounds + 1
	g.Explain(func() string {
		if g.LowWins {
			return fmt.Sprintf("%s the Old Maid in game %d.", g.Does(sides[0], "was", "were"), game)
		}
		return fmt.Sprintf("%s won game %d.", g.Named(sides), game)
	})
	g.EndRound()
	return nil
}

// results returns the sides that won, or in Old Maid the one that lost.
func (g *tally) results(entry scorers.Entry) (sides []int, err error) {
	key := "winner"
	var seats []scorers.Maybe
	switch e := entry.(type) {
	case Win:
		seats = e.Winner.List()
	case Loss:
		key = "loser"
		seats = []scorers.Maybe{e.Loser}
	}
	for i, seat := range seats {
		side, err := g.CheckSide(key, seat)
		if err != nil || slices.Contains(seats[:i], seat) {
			return nil, cmp.Or(err, errors.New("a winner is given twice"))
		}
		sides = append(sides, side)
	}
	return slice.Distinct(sides), nil
}

func (g *tally) Settle() {
	if g.Reached() || g.Target > 0 && g.Highest()+g.draws/2 >= g.Target {
		g.Finish()
	}
}

// Describe shows a draw as half a game to each side, as chess players count it.
func (g *tally) Describe(s *scorers.Status) {
	if g.draws == 0 {
		return
	}
	for side, wins := range g.Totals {
		s.Notes[side] = fmt.Sprintf("%s, %s", words.Count(wins, "win"), words.Count(g.draws, "draw"))
		switch whole := wins + g.draws/2; {
		case g.draws%2 == 0:
			s.Shown[side] = words.Number(whole)
		case whole == 0:
			s.Shown[side] = "½"
		default:
			s.Shown[side] = words.Number(whole) + "½"
		}
	}
}
