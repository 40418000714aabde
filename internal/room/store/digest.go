package store

import (
	"database/sql"
	"fmt"
	"hash/fnv"
	"strings"

	"headtable/internal/slice"
)

// SQLite notices neither a changed byte nor a row that has gone. So the database
// holds a digest, the sum of a checksum of every row, which each write keeps up to date.

// firstDigested is the first format to have a digest and a journal.
const firstDigested = 3

// A state tells one moment in the life of a database from any other.
type state struct {
	// Count is the number of writes so far.
	Count  int64 `json:"count"`
	Digest int64 `json:"digest"`
}

func (t tx) state() (s state, err error) {
	err = t.row("SELECT count, digest FROM changes").Scan(&s.Count, &s.Digest)
	return s, err
}

func (t tx) setState(s state) error {
	return t.exec("UPDATE changes SET (count, digest) = (?, ?)", s.Count, s.Digest)
}

// A rowChange is a row that was added or taken out. A row that is altered makes one of each.
type rowChange struct {
	Added bool   `json:"added,omitempty"`
	Table string `json:"table"`
	// Values are the row's columns as SQLite quotes them, with commas between.
	Values string `json:"values"`
}

func rowChecksum(table, values string) int64 {
	sum := fnv.New64a()
	sum.Write([]byte(table))
	sum.Write([]byte(values))
	return int64(sum.Sum64())
}

// after returns the state that one write of those rows leads to.
func (s state) after(rows []rowChange) state {
	s.Count++
	for _, row := range rows {
		if row.Added {
			s.Digest += rowChecksum(row.Table, row.Values)
		} else {
			s.Digest -= rowChecksum(row.Table, row.Values)
		}
	}
	return s
}

// tableNames returns the tables that hold the room's data, whatever the format.
func (t tx) tableNames() ([]string, error) {
	return column[string](t, `SELECT name FROM main.sqlite_schema
		WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name != 'changes'`)
}

// identifier quotes a name, which in a stranger's backup may be anything.
func identifier(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }

func (t tx) columnsOf(table string) ([]string, error) {
	names, err := column[string](t, "SELECT name FROM pragma_table_info(?, 'main')", table)
	return slice.Map(names, identifier), err
}

// valuesOf returns the SQL for a row's [rowChange.Values].
func valuesOf(row string, columns []string) string {
	quoted := slice.Map(columns, func(name string) string { return fmt.Sprintf("quote(%s.%s)", row, name) })
	return strings.Join(quoted, " || ',' || ")
}

// wholeDigest works the digest out afresh, from every row and the schema.
func (t tx) wholeDigest() (digest int64, err error) {
	add := func(table, query string) error {
		return t.each(func(rows *sql.Rows) error {
			var values string
			err := rows.Scan(&values)
			digest += rowChecksum(table, values)
			return err
		}, query)
	}
	if err := add("", "SELECT quote(sql) FROM main.sqlite_schema WHERE name NOT LIKE 'sqlite%'"); err != nil {
		return 0, err
	}
	tables, err := t.tableNames()
	if err != nil {
		return 0, err
	}
	for _, table := range tables {
		columns, err := t.columnsOf(table)
		if err != nil {
			return 0, err
		}
		query := fmt.Sprintf("SELECT %s FROM main.%s AS stored", valuesOf("stored", columns), identifier(table))
		if err := add(table, query); err != nil {
			return 0, err
		}
	}
	return digest, nil
}

// checkDigest returns [ErrDamaged] unless the rows are those that were written.
func (t tx) checkDigest() error {
	stored, err := t.state()
	if err != nil {
		return err
	}
	found, err := t.wholeDigest()
	if err == nil && found != stored.Digest {
		return ErrDamaged
	}
	return err
}

// seal takes the rows as they stand to be right, after a change that was not watched.
func (t tx) seal() error {
	digest, err := t.wholeDigest()
	if err != nil {
		return err
	}
	return t.exec("UPDATE changes SET digest = ?", digest)
}

const watchTable = `
CREATE TEMP TRIGGER %[1]s_insert AFTER INSERT ON main.%[1]s BEGIN
	INSERT INTO touched VALUES (1, '%[1]s', %[3]s);
END;
CREATE TEMP TRIGGER %[1]s_delete AFTER DELETE ON main.%[1]s BEGIN
	INSERT INTO touched VALUES (0, '%[1]s', %[2]s);
END;
CREATE TEMP TRIGGER %[1]s_update AFTER UPDATE ON main.%[1]s WHEN %[2]s != %[3]s BEGIN
	INSERT INTO touched VALUES (0, '%[1]s', %[2]s), (1, '%[1]s', %[3]s);
END`

// watch has this connection note every row that changes, unless it does already.
func (t tx) watch() error {
	var isWatching bool
	err := t.row("SELECT count(*) FROM temp.sqlite_schema WHERE name = 'touched'").Scan(&isWatching)
	if err != nil || isWatching {
		return err
	}
	if err := t.exec("CREATE TEMP TABLE touched (added, name, quoted)"); err != nil {
		return err
	}
	for _, table := range tables {
		columns, err := t.columnsOf(table)
		if err != nil {
			return err
		}
		if err := t.exec(fmt.Sprintf(watchTable, table, valuesOf("old", columns), valuesOf("new", columns))); err != nil {
			return err
		}
	}
	return nil
}

// takeTouched returns the rows that have changed since it was last called.
func (t tx) takeTouched() ([]rowChange, error) {
	scan := func(rows *sql.Rows, row *rowChange) error { return rows.Scan(&row.Added, &row.Table, &row.Values) }
	touched, err := collect(t, scan, "SELECT added, name, quoted FROM touched ORDER BY rowid")
	if err != nil {
		return nil, err
	}
	return touched, t.exec("DELETE FROM touched")
}

// redo makes a change again.
func (t tx) redo(row rowChange) error {
	table := identifier(row.Table)
	if row.Added {
		return t.exec(fmt.Sprintf("INSERT INTO main.%s VALUES (%s)", table, row.Values))
	}
	columns, err := t.columnsOf(row.Table)
	if err != nil {
		return err
	}
	return t.exec(fmt.Sprintf("DELETE FROM main.%s WHERE (%s) IS (%s)", table, strings.Join(columns, ","), row.Values))
}
