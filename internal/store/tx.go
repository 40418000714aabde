package store

import (
	"context"
	"database/sql"
)

// tx is a transaction. Nothing cancels one: a save once begun should finish.
type tx struct{ sql *sql.Tx }

func (t tx) exec(query string, args ...any) error {
	_, err := t.sql.ExecContext(context.Background(), query, args...)
	return err
}

func (t tx) row(query string, args ...any) *sql.Row {
	return t.sql.QueryRowContext(context.Background(), query, args...)
}

// each calls scan for every row of the query.
func (t tx) each(scan func(*sql.Rows) error, query string, args ...any) error {
	rows, err := t.sql.QueryContext(context.Background(), query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}
