package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"headtable/internal/room/records"
)

// InProgress returns the games still being played, the latest touched first.
func (s *Store) InProgress() ([]records.Summary, error) {
	return s.summaries("WHERE NOT finished AND NOT put_away ORDER BY sequence DESC")
}

// Favorites returns the subjects of the last few hundred games, the most played first and then the latest.
func (s *Store) Favorites() ([]string, error) {
	return list(s, scanOne[string], `SELECT subject FROM (SELECT subject, sequence FROM games ORDER BY sequence DESC LIMIT 300)
		GROUP BY subject ORDER BY count(*) DESC, max(sequence) DESC`)
}

// All returns every game in the order they were begun.
func (s *Store) All() ([]records.Summary, error) { return s.summaries("ORDER BY id") }

// Latest returns up to limit games, finished or not, from one id back.
func (s *Store) Latest(from int64, limit int) ([]records.Summary, error) {
	return s.summaries("WHERE id <= ? ORDER BY id DESC LIMIT ?", from, limit)
}

// Begun returns the games that were started from one time until another.
func (s *Store) Begun(from, until time.Time) ([]records.Summary, error) {
	// Each start is written in the zone of its own day, so the dates only narrow the search.
	const slack = 2
	games, err := s.summaries("WHERE started BETWEEN ? AND ? ORDER BY id",
		from.AddDate(0, 0, -slack).Format(time.DateOnly), until.AddDate(0, 0, slack).Format(time.DateOnly))
	return slices.DeleteFunc(games, func(g records.Summary) bool { return g.Started.Before(from) || !g.Started.Before(until) }), err
}

func (s *Store) summaries(clause string, args ...any) ([]records.Summary, error) {
	return list(s, scanSummary, "SELECT id, scorer, subject, "+seatedNames+
		", teams, totals, winners, entries, started, finished, put_away FROM games "+clause, args...)
}

func scanSummary(rows *sql.Rows, s *records.Summary) error {
	var (
		players, teams, totals, winners []byte
		started                         string
	)
	err := rows.Scan(&s.ID, &s.Game, &s.Subject, &players, &teams, &totals, &winners, &s.Entries, &started, &s.Finished, &s.PutAway)
	if err != nil {
		return err
	}
	s.Started, _ = time.Parse(time.RFC3339, started) // a lost date is no reason to lose the game
	// A spoiled summary is left blank: opening the game replays its entries.
	err = errors.Join(json.Unmarshal(players, &s.Players), json.Unmarshal(totals, &s.Totals), json.Unmarshal(winners, &s.Winners))
	if json.Unmarshal(teams, &s.Teams) != nil || !areSeats(s.Teams, len(s.Players)) {
		s.Teams = nil
		err = ErrUnreadable
	}
	for _, winner := range s.Winners {
		if winner < 0 || winner >= len(s.Totals) {
			err = ErrUnreadable
		}
	}
	if err != nil || len(s.Totals) > len(s.Sides()) {
		s.Totals = nil
		s.Winners = nil
	}
	if !s.Finished {
		s.Leaders = s.Winners
		s.Winners = nil
	}
	return nil
}

func areSeats(teams [][]int, players int) bool {
	return !slices.ContainsFunc(teams, func(team []int) bool { return len(team) == 0 || slices.Min(team) < 0 || slices.Max(team) >= players })
}
