package records

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"headtable/scorers"
	"headtable/scorers/all"
)

// A Summary is what a list shows of a game.
type Summary struct {
	ID int64
	// Game is the id of its scorer, and Subject that of the game being played.
	Game, Subject     string
	Players           []string
	Teams             [][]int
	Totals, Winners   []int
	Entries           int
	Started           time.Time
	Finished, PutAway bool
	// Leaders are the sides in first place, until the game is finished.
	Leaders []int
}

// Sides names the totals.
func (s Summary) Sides() []string { return s.setup().SideNames() }

// SideSeats returns the players on each side.
func (s Summary) SideSeats() [][]int { return s.setup().SideSeats() }

func (s Summary) setup() scorers.Setup {
	return scorers.Setup{Scorer: all.Lookup(s.Game), Players: s.Players, Teams: s.Teams}
}

// Distinct takes out of a list each game that was saved twice: the same start, the same players and the same score.
func Distinct(games []Summary) []Summary {
	seen := map[string]bool{}
	return slices.DeleteFunc(games, func(s Summary) bool {
		players := strings.ToLower(strings.Join(s.Players, "\n"))
		key := fmt.Sprintln(s.Game, s.Subject, s.Started.Unix(), s.Entries, s.Totals, s.Winners, s.Teams, players)
		isTwin := seen[key]
		seen[key] = true
		return isTwin
	})
}

// A Filter narrows the history. An empty field lets everything through.
type Filter struct {
	// Game is the id of a scorer, and Subject that of the game being played.
	Game, Subject string
	Person        string
	// Month is a year and month: "2026-03".
	Month string
}

// A Feat is somebody's best score, or their number of wins.
type Feat struct {
	Name  string
	Value int
	// Game is the id of the game in which a best score was made.
	Game int64
}
