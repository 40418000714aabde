// Package namelist finds the people in a list as staff really keep one. It goes by three rules:
//
//   - A heading says what its column holds. Without one, staff choose among the likely columns.
//   - A name ends at the first mark that no name holds, and any words left off are shown.
//   - Where those words could be more of the name, the shape of the whole column decides, or else staff do.
package namelist

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"headtable/internal/files/office"
	"headtable/internal/text/words"
)

// Most is how many names a list, and a room, may have.
const Most = 2000

// ErrTooMany means more names than [Most].
var ErrTooMany = fmt.Errorf("that is more than the limit of %s names", words.Number(Most))

// ErrNoNames means that nothing in a file looks like a name.
var ErrNoNames = errors.New("there are no names in it; put one on each line, or in a column headed Name")

// A Table is one sheet of a list, just as staff wrote it.
type Table struct {
	// Sheet is empty unless there are several.
	Sheet string
	Rows  []office.Row
	// From is the index of the first row below the headings, or 0 if there are none.
	From int
	// Choices are the likely ways to read it. With more than one, a person must choose.
	Choices []Choice
}

// A Choice says what each column holds.
type Choice struct {
	// Order names the choice, if it is one of several.
	Order Order
	Roles []Role
}

// A Role is what a column holds.
type Role string

// The roles. Columns of the same role are lists side by side.
const (
	Ignored Role = ""
	Whole   Role = "name"
	First   Role = "first"
	Middle  Role = "middle"
	Last    Role = "last"
	Suffix  Role = "suffix"
	Called  Role = "called"
)

// Roles returns all but [Ignored].
func Roles() []Role { return []Role{Whole, First, Middle, Last, Suffix, Called} }

// An Order says what columns hold, where their headings do not.
type Order string

// The orders.
const (
	FirstLast   Order = "first-last"
	LastFirst   Order = "last-first"
	FirstOnly   Order = "first-column"
	SecondOnly  Order = "second-column"
	EveryColumn Order = "every-column"
)

// Read returns the tables in a file that may be lists of people. There is at least one.
func Read(r io.Reader) ([]Table, error) {
	sheets, err := sheetsOf(r)
	if err != nil {
		return nil, err
	}
	var tables []Table
	for _, sheet := range sheets {
		t := tableOf(sheet.Rows)
		t.Sheet = sheet.Name
		t.Choices = t.choices()
		if len(t.Choices) > 0 {
			tables = append(tables, t)
		}
	}
	// Beside a sheet with a column headed as names, the others are not lists of names.
	if slices.ContainsFunc(tables, func(t Table) bool { return t.From > 0 }) {
		tables = slices.DeleteFunc(tables, func(t Table) bool { return t.From == 0 })
	}
	switch len(tables) {
	case 0:
		return nil, ErrNoNames
	case 1:
		tables[0].Sheet = ""
	}
	return tables, nil
}

// Width returns the number of columns.
func (t Table) Width() (width int) {
	for _, row := range t.Rows {
		width = max(width, len(row.Cells))
	}
	return width
}

// Heading returns a column's heading, if it has one.
func (t Table) Heading(column int) string { return tidy(t.headings().Cell(column)) }

func (t Table) headings() office.Row {
	if t.From == 0 {
		return office.Row{}
	}
	return t.Rows[t.From-1]
}
