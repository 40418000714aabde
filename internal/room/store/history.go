package store

import (
	"database/sql"
	"errors"

	"headtable/internal/room/person"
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
	return s.texts("SELECT DISTINCT subject FROM games WHERE " + over + " ORDER BY 1")
}

// Months returns the months that the history holds, the latest first.
func (s *Store) Months() ([]string, error) {
	return s.texts("SELECT DISTINCT substr(started, 1, 7) FROM games WHERE " + over + " ORDER BY 1 DESC")
}

func (s *Store) texts(query string, args ...any) (texts []string, err error) {
	err = s.read(func(t tx) error {
		texts, err = column[string](t, query, args...)
		return err
	})
	return texts, err
}

// Best returns the highest finishing score under a scorer, and whether there is
// one. Whoever made it first keeps it.
func (s *Store) Best(scorer string) (best records.Feat, found bool, err error) {
	err = s.read(func(t tx) error {
		err := t.row(`SELECT name, total, game FROM seats JOIN people ON people.id = person
			WHERE scorer = ?1 AND total = (SELECT max(total) FROM seats WHERE scorer = ?1 AND total IS NOT NULL)
			ORDER BY game, seat LIMIT 1`, scorer).Scan(&best.Name, &best.Value, &best.Game)
		found = err == nil
		if errors.Is(err, sql.ErrNoRows) {
			return nil
		}
		return err
	})
	return best, found, err
}

// MostWins returns up to limit people, by the number of games that they have won.
// A table's game is only a part of its tournament, and does not count again.
func (s *Store) MostWins(limit int) (found []records.Feat, err error) {
	err = s.read(func(t tx) error {
		found = nil
		return t.each(func(rows *sql.Rows) error {
			var record records.Feat
			err := rows.Scan(&record.Name, &record.Value)
			if !person.IsStandIn(record.Name) && len(found) < limit {
				found = append(found, record)
			}
			return err
		}, `WITH at_tables AS (SELECT id FROM games JOIN drafts ON drafts.name = 'game ' || token || ' ' || ?)
			SELECT name, wins FROM (SELECT person, count(*) AS wins FROM seats WHERE won AND game NOT IN at_tables GROUP BY person)
			JOIN people ON people.id = person ORDER BY wins DESC, name`, records.TableDraft)
	})
	return found, err
}
