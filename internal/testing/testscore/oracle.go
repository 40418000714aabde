package testscore

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"headtable/internal/slice"
	"headtable/internal/testing/must"
	"headtable/scorers"
)

// Oracle returns the rows of a file of results that were worked out elsewhere.
// Those files are not part of the project, so without them the test is skipped.
func Oracle(t *testing.T, name string) (rows []Row) {
	t.Helper()
	folder := os.Getenv("HEADTABLE_ORACLES")
	if folder == "" {
		t.Skipf("set HEADTABLE_ORACLES to a folder that has %s", name)
	}
	file, err := os.Open(filepath.Join(folder, name))
	must.Succeed(t, err)
	defer file.Close()
	records, err := csv.NewReader(file).ReadAll()
	if err != nil || len(records) < 2 {
		t.Fatalf("%s: %d lines, %v", name, len(records), err)
	}
	for _, record := range records[1:] {
		rows = append(rows, Row{t, records[0], record})
	}
	return rows
}

// A Row is one line of such a file, with its columns found by title.
type Row struct {
	t               *testing.T
	titles, Columns []string
}

// Text returns a column as it is.
func (r Row) Text(title string) string { return r.Columns[slices.Index(r.titles, title)] }

// List returns the numbers in a column.
func (r Row) List(title string) []int { return Numbers(r.t, r.Text(title)) }

// Number returns the one number in a column.
func (r Row) Number(title string) int { return r.List(title)[0] }

// Expect fails the test unless a column has these numbers.
func (r Row) Expect(title string, got ...int) {
	r.t.Helper()
	must.Equal(r.t, fmt.Sprintf("%q: %s", r.Columns, title), got, r.List(title))
}

// ExpectPoints checks the last entry of a match against the column of points.
func (r Row) ExpectPoints(m *scorers.Match) {
	r.t.Helper()
	last := m.Lines[len(m.Lines)-1]
	r.Expect("points", slice.Map(last.Points, func(p scorers.Maybe) int { return p.N })...)
	if last.Refused != nil {
		r.t.Error(last.Refused)
	}
}
