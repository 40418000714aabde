package namelist

import (
	"cmp"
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
	// Written is what the list has, if that is not just the name. It is to be shown, and never kept.
	Written string
	// IsTurned means that the last name was written first.
	IsTurned bool
	// IsFirst marks the first line that is taken from a list with no headings. It could still be a title, so put it to staff.
	IsFirst bool
	// Other is another way to read the name, if there is one.
	Other string
}

// mostCells is how many places a list may have for a name. It is generous, since a list of who came each week has many for each person.
const mostCells = 100_000

// People returns what each row holds under a role for each column, in order.
func (t Table) People(roles []Role) (all []Found, err error) {
	groups := groupsOf(roles)
	if len(groups)*len(t.Rows) > mostCells {
		return nil, ErrTooMany
	}
	shapes := slice.Map(groups, func(g group) shape { return t.shapeOf(g[Whole]) })
	// Two of one name are two people if their rooms differ.
	room := slices.IndexFunc(t.headings().Cells, roomHeading().MatchString)
	seen := map[string]bool{}
	for i, row := range t.Rows {
		if i == t.From-1 {
			continue
		}
		var found []Found
		for n, g := range groups {
			found = append(found, shapes[n].foundIn(row, g)...)
		}
		switch {
		case i < t.From:
			found = []Found{{Doubt: mayBeTitle}}
		case found == nil:
			found = []Found{{Doubt: NoName}}
		}
		isFirst := t.From == 0 && len(seen) == 0
		doubt := t.doubtAboutRow(i, isFirst)
		for _, f := range found {
			f.Line = row.Line
			f.Doubt = cmp.Or(f.Doubt, doubt)
			key := person.Fold(f.Name + " " + row.Cell(room))
			switch {
			case f.Doubt != "":
			case seen[key]:
				f.Doubt = "may be listed twice"
			default:
				seen[key] = true
				f.IsFirst = isFirst
			}
			all = append(all, f)
		}
		if len(seen) > Most || len(all) > mostCells {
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

func (s shape) foundIn(row office.Row, g group) (found []Found) {
	cells := map[Role]string{}
	for role, column := range g {
		cells[role] = row.Cell(column)
	}
	if !g.has(Whole) {
		halves := joined(shape{hasTails: true}.start(cells[First], wordsInName), shape{}.start(cells[Last], wordsInName))
		return halves.judged(tidy(cells[First]+" "+cells[Last]), cells)
	}
	if slices.Contains(row.Copied, g[Whole]) {
		return nil
	}
	for _, line := range linesOf(cells[Whole]) {
		found = append(found, s.whole(line).judged(tidy(line), cells)...)
	}
	return found
}

// linesOf divides a cell that has a whole name on every line. Any other cell is one person's.
func linesOf(cell string) []string {
	lines := slice.Filter(strings.Split(cell, "\n"), isFilled)
	isPart := func(line string) bool { return isOneName(tidy(line)) || !isWrittenLike(nameIn(line), lines[0]) }
	if slices.ContainsFunc(lines, isPart) {
		return []string{cell}
	}
	return lines
}

var notLetter = lazyregexp.New(`\PL+`)

// judged returns an entry's people, with the doubts that their line raises.
func (e entry) judged(line string, cells map[Role]string) (found []Found) {
	for _, name := range slice.Filter(e.names(cells), hasLetter) {
		f := Found{Name: name, Doubt: e.doubtAbout(line, name)}
		if footer().MatchString(line) || nobody().MatchString(line) {
			f.Name = line // so that staff know it again
		}
		if e.doubt != "" || notLetter().ReplaceAllString(line, "") != notLetter().ReplaceAllString(e.given+e.family, "") {
			f.Written = line
			f.IsTurned = e.family != "" && cells[Whole] != ""
		}
		if other := person.Capitalized(e.other); person.CheckName(other) == nil {
			f.Other = other
		}
		if person.CheckName(f.Name) != nil {
			f = Found{Doubt: cmp.Or(f.Doubt, "is too long for a name"), Written: line}
		}
		found = append(found, f)
	}
	return found
}
