package namelist

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"headtable/internal/files/lazyregexp"
	"headtable/internal/files/office"
	"headtable/internal/room/person"
	"headtable/internal/slice"
)

// A Found is someone on a line of the list, or else something that stands where a name should.
type Found struct {
	Line int
	// Name is empty if there is nothing that could be added.
	Name string
	// Doubt says why it should be left out unless staff know better. It follows "it".
	Doubt string
	// Written is what the list has, if words were left off it or its order is in doubt. It is to be shown, and never kept.
	Written string
	// Other is another way to read the name, if there is one.
	Other string
}

// NoName is the doubt about a row with nothing in the chosen columns.
const NoName = "has no name"

// mostLists is how many lists may stand side by side.
const mostLists = 50

// People returns what each row holds under a role for each column, in order.
func (t Table) People(roles []Role) ([]Found, error) {
	r := reading{Table: t, roles: roles, groups: groupsOf(roles), seen: map[string]bool{}, shapes: map[int]shape{}}
	if len(r.groups) > mostLists {
		return nil, fmt.Errorf("that is more than the limit of %d columns of names; put one name on each line", mostLists)
	}
	for column, role := range roles {
		r.headings = append(r.headings, lettersOf(t.Heading(column)))
		if role == Whole {
			r.shapes[column] = t.shapeOf(column)
		}
	}
	var all []Found
	sure := 0
	for i, row := range t.Rows {
		for _, found := range r.row(i, row) {
			found.Line = row.Line
			all = append(all, found)
			if found.Doubt == "" {
				sure++
			}
		}
		if sure > Most || len(all) > 2*mostRows {
			return nil, ErrTooMany
		}
	}
	return all, nil
}

// Sample returns the first person whom a choice of columns gives, if any.
func (t Table) Sample(roles []Role) string {
	t.Rows = t.Rows[:min(len(t.Rows), t.From+searched)]
	found, _ := t.People(roles) // a choice that is refused has no sample
	first, _ := slice.Find(found, func(f Found) bool { return f.Doubt == "" })
	return first.Name
}

type reading struct {
	Table
	roles  []Role
	groups []map[Role]int
	// headings holds the letters of each column's heading.
	headings []string
	shapes   map[int]shape
	// seen holds each name with the rest of its row, which tells two of one name from a repeat.
	seen map[string]bool
}

func (r reading) row(index int, row office.Row) (found []Found) {
	switch {
	case r.Headed && (index == r.From-1 || r.repeatsHeading(row)):
		return nil
	case index < r.From && r.Headed:
		return []Found{{Doubt: "looks like a title"}}
	}
	for _, group := range r.groups {
		found = append(found, r.group(row, group)...)
	}
	if found == nil {
		return []Found{{Doubt: NoName}}
	}
	details := r.detailsOf(row)
	rowDoubt := r.doubtAboutRow(row)
	for i, f := range found {
		key := person.Fold(f.Name) + "\n" + details
		switch {
		case index < r.From:
			found[i].Doubt = "looks like a title"
		case f.Doubt != "" || rowDoubt != "":
			found[i].Doubt = cmp.Or(f.Doubt, rowDoubt)
		case r.seen[key]:
			found[i].Doubt = "is listed twice"
		default:
			r.seen[key] = true
		}
	}
	return found
}

func (r reading) repeatsHeading(row office.Row) bool {
	for _, group := range r.groups {
		for _, column := range group {
			if saysName(row.Cell(column)) || r.Heading(column) != "" && strings.EqualFold(tidy(row.Cell(column)), r.Heading(column)) {
				return true
			}
		}
	}
	return false
}

// group reads the columns of one of the lists that stand side by side.
func (r reading) group(row office.Row, columns map[Role]int) (found []Found) {
	cells := map[Role]string{}
	isRepeat := true
	for role, column := range columns {
		cells[role] = row.Cell(column)
		isRepeat = isRepeat && (slices.Contains(row.Copied, column) || cells[role] == "")
	}
	if isRepeat {
		return nil
	}
	extra := func(role Role) string {
		if nobody().MatchString(tidy(cells[role])) {
			return ""
		}
		return nameIn(cells[role])
	}
	beside := extras{middle: extra(Middle), suffix: extra(Suffix), called: extra(Called)}
	column, isWhole := columns[Whole]
	if !isWhole {
		return foundIn(tidy(cells[First]+" "+cells[Last]), halves(cells[First], cells[Last]), beside)
	}
	for _, line := range linesOf(cells[Whole]) {
		found = append(found, foundIn(tidy(line), r.shapes[column].whole(line), beside)...)
	}
	return found
}

// linesOf returns a cell's people, one to a line. A lone surname runs on into the next line, and
// any other line that is not a whole name is a remark on the one above.
func linesOf(cell string) (lines []string) {
	isUnfinished := func(line string) bool { return isSurname(line) || strings.HasSuffix(line, ",") }
	for line := range strings.Lines(cell) {
		line = withGapMarked(line)
		last := len(lines) - 1
		switch {
		case line == "":
		case len(lines) > Most:
			return lines
		case last < 0:
			lines = append(lines, line)
		case isWrittenLike(nameIn(line), lines[last]) && isUnfinished(lines[last]) && len(strings.Fields(line)) <= 2:
			lines[last] = tidy(lines[last] + " " + line)
		case !isWrittenLike(nameIn(line), lines[last]), isOneWord(nameIn(line)):
			lines[last] = tidy(lines[last] + "; " + line)
		default:
			lines = append(lines, line)
		}
	}
	return lines
}

// foundIn judges an entry's people by what was written in their cells.
func foundIn(written string, e entry, beside extras) (found []Found) {
	e.extras = beside
	for _, name := range e.names() {
		if !hasLetter(name) {
			continue
		}
		f := Found{Name: name, Doubt: doubtAbout(written, name, e.family != "" && e.given != "")}
		switch {
		case footer().MatchString(written), nobody().MatchString(written):
			f.Name = written // so that staff know it again
		case f.Doubt != "":
		case hasLeft(written):
			f.Doubt = mayHaveLeft
		default:
			f.Doubt = e.doubt
		}
		if e.isCut {
			f.Written = written
		}
		if other := capitalized(e.other); person.CheckName(other) == nil {
			f.Other = other
		}
		if person.CheckName(f.Name) != nil {
			f = Found{Doubt: cmp.Or(f.Doubt, "is too long for a name"), Written: written}
		}
		found = append(found, f)
	}
	return found
}

const mayHaveLeft = "may have left"

// doubtAboutRow says why everyone in a row is in doubt, or nothing.
func (r reading) doubtAboutRow(row office.Row) string {
	switch {
	case row.Hidden:
		return "is in a hidden row"
	case row.Struck:
		return "is struck out"
	case len(r.groups) > 1:
		return "" // there is no telling whom a remark is about
	}
	for column, text := range row.Cells {
		if r.roles[column] == Ignored && saysLeft(r.headings[column], tidy(text)) {
			return mayHaveLeft
		}
	}
	return ""
}

// varyingHeading heads a column that differs even when one person has signed up twice.
var varyingHeading = lazyregexp.New(`(?i)time|date|^(no\.?|#)$`)

// detailsOf returns what a row says beside its names.
func (r reading) detailsOf(row office.Row) string {
	var details strings.Builder
	for column, text := range row.Cells {
		switch {
		case r.roles[column] != Ignored:
			details.WriteString(figures().FindString(listNumber().ReplaceAllString(tidy(text), "")))
		case text != "" && !varyingHeading().MatchString(r.Heading(column)):
			details.WriteString(person.Fold(tidy(text)))
		}
	}
	return details.String()
}

var (
	listNumber = lazyregexp.New(`^\s*\d+[.)]`)
	figures    = lazyregexp.New(`\d+`)
)
