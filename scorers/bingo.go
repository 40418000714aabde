package scorers

import (
	"errors"
	"fmt"
	"slices"

	"headtable/internal/event/bingo"
)

// Bingo is the id of the scorer that keeps an afternoon's calls. Its players are those who have won.
const Bingo = "bingo"

var bingoScorer = &Scorer{
	ID: Bingo, MinPlayers: 0, MaxPlayers: 200, Unit: "game", whyNoTeams: "everyone plays their own card in Bingo",
	HouseRules: []HouseRule{
		yesNo("cage", "Do the balls come from your own cage?", false),
		oneOf("pace", "How many seconds between calls?", "", 12, 8, 16, 20).atMost(120).when("cage", false),
		yesNo("skip", "Skip letters that the pattern does not use?", false).when("cage", false),
	},
	keys: []string{"call", "pattern", "winner", "clear"},
	start: func(m *Match) referee {
		return &bingoGame{m, Calling{Number: 1, Pattern: bingo.Line.Key}}
	},
}

// A Calling is the state of an afternoon of Bingo.
type Calling struct {
	// Number counts the games from 1, and Pattern is the key of the one being played for.
	Number  int
	Pattern string
	// Calls are this game's in order, and Entries holds the index of the entry for each.
	Calls, Entries []int
	// IsWon means that this pattern has been won. Winners are those who gave their names.
	IsWon   bool
	Winners []int
	// Wins are the whole afternoon's.
	Wins []BingoWin
}

// A BingoWin is one pattern that was won.
type BingoWin struct {
	// Entry is the index of its entry.
	Game, Calls, Entry int
	Pattern            string
	Winners            []int
}

// Calling returns the state of an afternoon of Bingo, or nil for any other game. It must not be changed.
func (m *Match) Calling() *Calling {
	if g, ok := m.referee.(*bingoGame); ok {
		return &g.Calling
	}
	return nil
}

type bingoGame struct {
	*Match
	Calling
}

var errNotBingo = errors.New(`an entry of Bingo is a "call", a "pattern", a "winner" or "clear"`)

func (g *bingoGame) play(e *Entry) error {
	return playKind(e, errNotBingo, []entryKind{
		{e.Call.Set, []string{"call"}, g.call},
		{e.Pattern != "", []string{"pattern"}, g.playFor},
		{e.Winner.given(), []string{"winner"}, g.win},
		{e.Clear, []string{"clear"}, g.clear},
	}...)
}

func (g *bingoGame) call(e *Entry) error {
	ball := e.Call.N
	switch err := bingo.CheckBall(ball); {
	case err != nil:
		return err
	case g.IsWon:
		return errors.New("this pattern has been won; go on to another, or start a new game")
	case slices.Contains(g.Calls, ball):
		return fmt.Errorf("%s has already been called", bingo.Name(ball))
	}
	g.Calls = append(g.Calls, ball)
	g.Entries = append(g.Entries, len(g.Lines)-1)
	g.say("%s was called.", bingo.Name(ball))
	return nil
}

// playFor changes the pattern, and keeps the calls.
func (g *bingoGame) playFor(e *Entry) error {
	pattern, err := bingo.Lookup(e.Pattern)
	if err != nil {
		return err
	}
	g.Pattern = pattern.Key
	g.IsWon = false
	g.Calling.Winners = nil
	g.say("the pattern is now “%s”.", pattern.Title)
	return nil
}

func (g *bingoGame) win(e *Entry) error {
	pattern, err := bingo.Lookup(g.Pattern)
	switch {
	case err != nil:
		return err
	case g.IsWon:
		return errors.New(`this pattern has been won; for a tie, list everyone under one "winner"`)
	case len(g.Calls) < pattern.FewestCalls():
		return fmt.Errorf("this pattern cannot be won in fewer than %s", count(pattern.FewestCalls(), "call"))
	}
	seats := e.Winner.Each
	if e.Winner.One.Set {
		seats = []Maybe{e.Winner.One}
	}
	var winners []int
	for _, seat := range seats {
		player, err := g.seat("winner", seat)
		if err != nil {
			return err
		}
		if slices.Contains(winners, player) {
			return fmt.Errorf("%s is listed twice", g.Players[player])
		}
		winners = append(winners, player)
	}
	g.IsWon = true
	g.Calling.Winners = winners
	g.Wins = append(g.Wins, BingoWin{g.Number, len(g.Calls), len(g.Lines) - 1, g.Pattern, winners})
	g.score(g.oneEach(winners))
	g.say("“%s” was won after %s.", pattern.Title, count(len(g.Calls), "call"))
	return nil
}

func (g *bingoGame) clear(*Entry) error {
	g.Calling = Calling{Number: g.Number + 1, Pattern: g.Pattern, Wins: g.Wins}
	g.rounds++
	g.say("game %d began.", g.Number)
	return nil
}

// champions are everyone who has won a game.
func (g *bingoGame) champions() (players []int) {
	for player, wins := range g.Totals {
		if wins > 0 {
			players = append(players, player)
		}
	}
	return players
}

func (g *bingoGame) describe(s *Status) { s.Hint = fmt.Sprintf("game %d", g.Number) }
