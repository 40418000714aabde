package namelist

import (
	"maps"
	"slices"
	"strings"

	"headtable/internal/files/lazyregexp"
	"headtable/internal/files/office"
	"headtable/internal/slice"
)

func tableOf(sheet office.Sheet) Table {
	t := Table{Sheet: sheet.Name, Rows: sheet.Rows}
	if at := findHeadings(t.Rows); at >= 0 {
		t.From = at + 1
		t.Headed = true
		t.Choices = t.choicesByHeading(rolesUnder(t.Rows, at))
	}
	for !t.Headed && t.From < min(len(t.Rows)-1, searched) && isTitle(t.Rows[t.From]) {
		t.From++
	}
	if t.Choices == nil {
		t.Choices = t.choicesByContent()
	}
	return t
}

// groupsOf returns, for each list that stands side by side, its columns by role.
func groupsOf(roles []Role) (groups []map[Role]int) {
	seen := map[Role]int{}
	for column, role := range roles {
		if role == Ignored {
			continue
		}
		if seen[role] == len(groups) {
			groups = append(groups, map[Role]int{})
		}
		groups[seen[role]][role] = column
		seen[role]++
	}
	return groups
}

func (t Table) choicesByHeading(roles []Role) []Choice {
	if !slices.ContainsFunc(roles, Role.isMain) {
		return nil
	}
	groups := groupsOf(roles)
	if len(groups) == 1 || t.repeatsItself() {
		return []Choice{{Roles: roles}}
	}
	only := func(order Order, group map[Role]int) Choice {
		c := Choice{order, make([]Role, len(roles))}
		for role, column := range group {
			c.Roles[column] = role
		}
		return c
	}
	return []Choice{only(FirstOnly, groups[0]), only(SecondOnly, groups[1]), {EveryColumn, roles}}
}

// repeatsItself reports whether every heading comes more than once, as when one list is set in two halves.
func (t Table) repeatsItself() bool {
	times := map[string]int{}
	for _, heading := range filled(t.Rows[t.From-1]) {
		times[lettersOf(heading)]++
	}
	return !slices.Contains(slices.Collect(maps.Values(times)), 1)
}

func (t Table) choicesByContent() []Choice {
	rows := t.Rows[t.From:]
	var named []int
	for column := range t.Width() {
		isAnothers := someoneElse().MatchString(t.Heading(column)) || otherHeading().MatchString(lettersOf(t.Heading(column)))
		if holdsNames(rows, column) && !isAnothers {
			named = append(named, column)
		}
	}
	if len(named) == 0 {
		return nil
	}
	named = withoutRemarks(rows, named)
	with := func(order Order, roles ...Role) Choice {
		c := Choice{order, make([]Role, t.Width())}
		for i, role := range roles {
			c.Roles[named[i]] = role
		}
		return c
	}
	switch {
	case len(named) == 1:
		return []Choice{with("", Whole)}
	case share(rows, named[0], isSurname) < share(rows, named[0], looksLikeName)/2:
		every := with(EveryColumn, slices.Repeat([]Role{Whole}, len(named))...)
		return []Choice{with(FirstOnly, Whole), with(SecondOnly, Ignored, Whole), every, with(LastFirst, Last, First)}
	}
	return []Choice{with(FirstLast, First, Last), with(LastFirst, Last, First), with(FirstOnly, Whole)}
}

// withoutRemarks drops the columns that are not written as the first column of names is.
func withoutRemarks(rows []office.Row, named []int) []int {
	first := named[0]
	rows = rows[:min(len(rows), searched)]
	return slices.DeleteFunc(named, func(column int) bool {
		isLike := func(row office.Row) bool { return isWrittenLike(nameIn(row.Cell(column)), nameIn(row.Cell(first))) }
		return column != first && !slices.ContainsFunc(rows, isLike) && share(rows, first, isSurname) < 0.5
	})
}

// share returns how much of the top of a column passes a test, from 0 to 1.
func share(rows []office.Row, column int, passes func(string) bool) float64 {
	rows = rows[:min(len(rows), searched)]
	return float64(slice.Count(rows, func(row office.Row) bool { return passes(row.Cell(column)) })) / float64(max(1, len(rows)))
}

var yesOrNo = lazyregexp.New(`(?i)^(yes|no|y|n|x|true|false|m|f|male|female|active|paid|sub)$`)

func looksLikeName(cell string) bool {
	name := nameIn(cell)
	return hasLetter(name) && !yesOrNo().MatchString(name) && !isRemark(name) && !whoHeading().MatchString(lettersOf(name))
}

func holdsNames(rows []office.Row, column int) bool {
	found := share(rows, column, looksLikeName)
	isTheOnlyOne := column == 0 && share(rows, 1, isFilled) <= 0.5
	return found > 0.5 || found > 0 && isTheOnlyOne
}

func isFilled(cell string) bool { return tidy(cell) != "" }

func filled(row office.Row) []string { return slice.Filter(row.Cells, isFilled) }

const weekday = `(mon|tues|wednes|thurs|fri|satur|sun)days?`

var (
	// listWords are in titles, and in nobody's name.
	listWords = lazyregexp.New(`(?i)\b(roster|census|players|residents|members|names|club|group|bunco|bingo|sign.?ups?|directory|` +
		`attendees|attendance|euchre|cribbage|report|community|apartments)\b`)
	// titleWords may be surnames too, and so count only above the first name.
	titleWords = lazyregexp.New(`(?i)\b(list|night|` + weekday + `|manor|village|cent(er|re)|living|gardens)\b`)
	dated      = lazyregexp.New(`^\S+ (\d+,? )?20\d\d$|:$`)
)

func isTitle(row office.Row) bool {
	cells := filled(row)
	if len(cells) == 0 {
		return false
	}
	text := tidy(cells[0])
	name, _, _ := strings.Cut(nameIn(text), ",")
	hasTitleWord := listWords().MatchString(text) && !strings.Contains(text, "@") || titleWords().MatchString(name) || dated().MatchString(text)
	return len(cells) <= 2 && (hasTitleWord || footer().MatchString(text) || isSentence(text))
}
