package store

import (
	"context"
	"database/sql"
)

func (s *Store) write(do func(tx) error) error {
	return s.enter(func(db *sql.DB) error { return s.change(db, do) })
}

// enter is use for a change that somebody may have asked for.
func (s *Store) enter(do func(*sql.DB) error) error {
	return s.use(false, func(db *sql.DB) error {
		if err := s.beforeEntry(); err != nil {
			return err
		}
		return do(db)
	})
}

// exec is write for plain SQL.
func (s *Store) exec(query string, args ...any) error {
	return s.write(func(t tx) error { return t.exec(query, args...) })
}

// change runs do in a transaction. What it changes is in the journal before it is committed.
func (s *Store) change(db *sql.DB, do func(tx) error) error {
	turn, err := lockFolder(s.dir)
	if err != nil {
		return err
	}
	defer turn.release()
	var takeBack func()
	err = inTransaction(db, false, func(t tx) error {
		done, err := t.recording(do)
		if err != nil || len(done.Rows) == 0 {
			return err
		}
		takeBack, err = s.note(done)
		return err
	})
	if err != nil && takeBack != nil {
		takeBack()
	}
	return err
}

// recording runs do, brings the count and the digest up to date, and returns what changed.
func (t tx) recording(do func(tx) error) (record, error) {
	if err := t.watch(); err != nil {
		return record{}, err
	}
	before, err := t.state()
	if err != nil {
		return record{}, err
	}
	if err := do(t); err != nil {
		return record{}, err
	}
	rows, err := t.takeTouched()
	if err != nil || len(rows) == 0 {
		return record{}, err
	}
	after := before.after(rows)
	return newRecord(after, rows), t.setState(after)
}

// rewrite is write for a change of too many rows for the journal. A snapshot follows it instead, so call
// it within withSnapshots. If backup names a database, that is attached under the name backup.
func (s *Store) rewrite(backup string, do func(tx) error) error {
	if err := s.enter(func(*sql.DB) error { return s.changeUnwatched(backup, do) }); err != nil {
		return err
	}
	_ = s.routineSnapshot() // the change is made, and the next check of the data tries again
	return nil
}

// changeUnwatched has a connection of its own, which does not note the rows that change.
func (s *Store) changeUnwatched(backup string, do func(tx) error) error {
	// Opening again afterwards sums up any games that older scorers did.
	if err := s.disconnect(); err != nil {
		return err
	}
	turn, err := lockFolder(s.dir)
	if err != nil {
		return err
	}
	defer turn.release()
	var after state
	db, err := open(s.path(), writable, func(db *sql.DB) error {
		if backup != "" {
			if _, err := db.ExecContext(context.Background(), "ATTACH ? AS backup", backup); err != nil {
				return err
			}
		}
		return inTransaction(db, false, func(t tx) error {
			after, err = t.sealing(do)
			return err
		})
	})
	if err != nil {
		return err
	}
	// It is committed by now, whatever becomes of these.
	_, _ = s.note(newRecord(after, nil))
	_ = db.Close()
	return nil
}

// sealing runs do, counts it as one write, and works the digest out afresh.
func (t tx) sealing(do func(tx) error) (state, error) {
	if err := do(t); err != nil {
		return state{}, err
	}
	if err := t.exec("UPDATE changes SET count = count + 1"); err != nil {
		return state{}, err
	}
	if err := t.seal(); err != nil {
		return state{}, err
	}
	return t.state()
}
