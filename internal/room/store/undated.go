package store

import (
	"database/sql"
	"time"

	"headtable/internal/room/records"
)

// Undated returns the games that began while the clock could not be trusted, in the order that they were begun.
func (s *Store) Undated() ([]records.Undated, error) { return get(s, tx.undated) }

func (t tx) undated() ([]records.Undated, error) {
	return collect(t, func(rows *sql.Rows, u *records.Undated) error {
		var started string
		err := rows.Scan(&u.Game, &u.Boot, &u.Uptime, &u.IsRedated, &started)
		u.Started, _ = time.Parse(time.RFC3339, started) // it is about to be replaced
		return err
	}, "SELECT game, boot, uptime, is_redated, started FROM undated CROSS JOIN games ON id = game ORDER BY game")
}

// Redate dates the games of one boot from the time at which the computer started, and returns their new starts by id.
// They can be dated again, in case the clock was set wrongly, until [Store.AcceptDates].
func (s *Store) Redate(boot string, booted time.Time) (starts map[int64]time.Time, err error) {
	err = s.write(func(t tx) error {
		starts = map[int64]time.Time{}
		games, err := t.undated()
		for _, u := range games {
			if err == nil && u.Boot == boot {
				starts[u.Game] = booted.Add(u.Uptime)
				err = t.exec("UPDATE games SET started = :started WHERE id = :game; UPDATE undated SET is_redated = 1 WHERE game = :game",
					sql.Named("started", starts[u.Game].Format(time.RFC3339)), sql.Named("game", u.Game))
			}
		}
		return err
	})
	return starts, err
}

// AcceptDates takes the games of one boot to be rightly dated as they stand.
func (s *Store) AcceptDates(boot string) error {
	return s.exec("DELETE FROM undated WHERE boot = ?", boot)
}
