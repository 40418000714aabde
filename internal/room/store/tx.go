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

// collect returns what scan makes of each row of a query.
func collect[T any](t tx, scan func(*sql.Rows, *T) error, query string, args ...any) (values []T, err error) {
	err = t.each(func(rows *sql.Rows) error {
		var value T
		err := scan(rows, &value)
		values = append(values, value)
		return err
	}, query, args...)
	return values, err
}

// column returns the one column of a query.
func column[T any](t tx, query string, args ...any) ([]T, error) {
	return collect(t, scanOne[T], query, args...)
}

func scanOne[T any](rows *sql.Rows, value *T) error { return rows.Scan(value) }

// get returns what do finds, in a read-only transaction of its own.
func get[T any](s *Store, do func(tx) (T, error)) (value T, err error) {
	err = s.use(true, func(db *sql.DB) error {
		value, err = getFrom(db, do)
		return err
	})
	return value, err
}

// getFrom is [get] for a database that is already open.
func getFrom[T any](db *sql.DB, do func(tx) (T, error)) (value T, err error) {
	err = inTransaction(db, true, func(t tx) error {
		value, err = do(t)
		return err
	})
	return value, err
}

// list is [collect] in a transaction of its own.
func list[T any](s *Store, scan func(*sql.Rows, *T) error, query string, args ...any) ([]T, error) {
	return get(s, func(t tx) ([]T, error) { return collect(t, scan, query, args...) })
}

// lookup returns the second column of a query by its first.
func (s *Store) lookup(query string) (map[string]string, error) {
	pairs, err := list(s, scanPair, query)
	values := map[string]string{}
	for _, p := range pairs {
		values[p.key] = p.value
	}
	return values, err
}

type pair struct{ key, value string }

func scanPair(rows *sql.Rows, p *pair) error { return rows.Scan(&p.key, &p.value) }
