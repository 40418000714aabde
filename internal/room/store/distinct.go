package store

import (
	"fmt"
	"slices"
	"strings"
)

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
