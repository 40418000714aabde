package store

import (
	"database/sql"

	"headtable/internal/room/records"
)

const over = "(finished OR put_away)"

// Past returns up to limit games that are finished or put away, newest first.
func (s *Store) Past(filter records.Filter, limit int) ([]records.Summary, error) {
	where := over
	args := []any{}
	for _, test := range [][2]string{
		{filter.Game, "scorer = ?"},
		{filter.Subject, "subject = ?"},
		{filter.Month, "substr(started, 1, 7) = ?"},
		{filter.Person, "id IN (SELECT game FROM seats JOIN people ON people.id = person WHERE name = ?)"},
	} {
		if test[0] != "" {
			where += " AND " + test[1]
			args = append(args, test[0])
		}
	}
	return s.summaries("WHERE "+where+" ORDER BY id DESC LIMIT ?", append(args, limit)...)
}

// Subjects returns the games that the history holds.
func (s *Store) Subjects() ([]string, error) {
	return list(s, scanOne[string], "SELECT DISTINCT subject FROM games WHERE "+over+" ORDER BY 1")
}

// Months returns the months that the history holds, the latest first.
func (s *Store) Months() ([]string, error) {
	return list(s, scanOne[string], "SELECT DISTINCT substr(started, 1, 7) FROM games WHERE "+over+" ORDER BY 1 DESC")
}

// Best returns the highest finishing score under a scorer, and whether there is
// one. Whoever made it first keeps it.
func (s *Store) Best(scorer string) (best records.Feat, found bool, err error) {
	scan := func(rows *sql.Rows, f *records.Feat) error { return rows.Scan(&f.Name, &f.Value, &f.Game) }
	feats, err := list(s, scan, `SELECT name, total, game FROM seats JOIN people ON people.id = person
		WHERE scorer = ?1 AND total = (SELECT max(total) FROM seats WHERE scorer = ?1 AND total IS NOT NULL)
		ORDER BY game, seat LIMIT 1`, scorer)
	if err != nil || len(feats) == 0 {
		return best, false, err
	}
	return feats[0], true, nil
}

// MostWins returns up to limit people, by the number of games that they have won.
// A table's game is only a part of its tournament, and does not count again.
func (s *Store) MostWins(limit int) ([]records.Feat, error) {
	scan := func(rows *sql.Rows, f *records.Feat) error { return rows.Scan(&f.Name, &f.Value) }
	return list(s, scan, `WITH at_tables AS (SELECT id FROM games JOIN drafts ON drafts.name = 'game ' || token || ' ' || ?)
		SELECT name, wins FROM (SELECT person, count(*) AS wins FROM seats WHERE won AND game NOT IN at_tables GROUP BY person)
		JOIN people ON people.id = person WHERE NOT is_stand_in ORDER BY wins DESC, name LIMIT ?`, records.TableDraft, limit)
}
