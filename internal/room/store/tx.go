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

func inTransaction(db *sql.DB, readOnly bool, do func(tx) error) error {
	transaction, err := db.BeginTx(context.Background(), &sql.TxOptions{ReadOnly: readOnly})
	if err != nil {
		return err
	}
	defer transaction.Rollback() //nolint:errcheck // fails only once committed or already undone
	if err := do(tx{transaction}); err != nil {
		return err
	}
	return transaction.Commit()
}

// column returns the one column of a query.
func column[T any](t tx, query string, args ...any) (values []T, err error) {
	err = t.each(func(rows *sql.Rows) error {
		var value T
		err := rows.Scan(&value)
		values = append(values, value)
		return err
	}, query, args...)
	return values, err
}
