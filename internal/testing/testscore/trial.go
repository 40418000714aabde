// Package testscore plays entries through any scorer, and checks what comes of them.
package testscore

import (
	"fmt"
	"strings"
	"testing"

	"headtable/internal/testing/must"
	"headtable/scorers"
	"headtable/scorers/all"
)

// Names are the players, by seat.
var Names = []string{"Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lee"}

// Trials are games to play, by name. Want is the [Outcome], or part of the reason for a refusal.
// The rows have no named type, so that go vet lets a table leave out its keys.
type Trials = map[string]struct {
	Players int
	Rules   scorers.Rules
	Entries string
	Want    string
}

// Tables are [Trials] that each have a game and teams of their own.
type Tables = map[string]struct {
	Game    string
	Teams   [][]int
	Players int
	Rules   scorers.Rules
	Entries string
	Want    string
}

// Try plays each trial of one game.
func Try(t *testing.T, game string, trials Trials) {
	t.Helper()
	for name, trial := range trials {
		TryTables(t, Tables{name: {game, nil, trial.Players, trial.Rules, trial.Entries, trial.Want}})
	}
}

// TryTables plays at each table.
func TryTables(t *testing.T, tables Tables) {
	t.Helper()
	for name, table := range tables {
		setup := scorers.Setup{Scorer: all.Lookup(table.Game), Players: Names[:table.Players], Rules: table.Rules, Teams: table.Teams}
		m, err := scorers.Replay(setup, Entries(t, table.Game, table.Entries))
		got := fmt.Sprint(refused, err)
		if err == nil {
			got = Outcome(m)
		}
		why, isRefused := strings.CutPrefix(got, refused)
		if got != table.Want && (!isRefused || !strings.Contains(why, table.Want)) {
			t.Errorf("%s, %s: got %s, want %s", table.Game, name, got, table.Want)
		}
	}
}

// Replay plays entries among the first of [Names].
func Replay(tb testing.TB, game string, players int, rules scorers.Rules, entries ...scorers.Entry) *scorers.Match {
	tb.Helper()
	m, err := scorers.Replay(scorers.Setup{Scorer: all.Lookup(game), Players: Names[:players], Rules: rules}, entries)
	must.Succeed(tb, err)
	return m
}

const refused = "refused: "

// Outcome gives the totals, then "won" and the winners if the game is over. If an entry was refused, it says that instead.
func Outcome(m *scorers.Match) string {
	for i, line := range m.Lines {
		switch {
		case line.Refused == nil:
		case i == len(m.Lines)-1:
			return refused + line.Refused.Error()
		default:
			return fmt.Sprintf("entry %d of %d was skipped", i, len(m.Lines))
		}
	}
	outcome := fmt.Sprint(m.Totals)
	if m.Finished {
		outcome += fmt.Sprint(" won ", m.Winners)
	}
	return strings.TrimSpace(outcome + " " + m.Remark)
}
