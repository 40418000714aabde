package namelist

import (
	"regexp"
	"slices"
	"strings"

	"headtable/internal/office"
)

// A layout says where the names are: in these columns, joined, from this row on.
type layout struct {
	columns []int
	from    int
	// titles counts the rows at the top that were taken for a title with no header to show it.
	titles int
	order  Order
}

var (
	notLetters  = regexp.MustCompile(`\(.*\)|[^\pL]+`)
	firstHeader = regexp.MustCompile(`^(resident|player|member)?s?((first|given|christian)(names?)?|forenames?|fname)$`)
	lastHeader  = regexp.MustCompile(`^(resident|player|member)?s?((last|family)(names?)?|surnames?|lname)$`)
	nameHeader  = regexp.MustCompile(`^((full|(resident|player|member|participant|guest)s?)?names?(of\w+|lastfirst)?|lastfirst|lastnamefirstname)$`)
	whoHeader   = regexp.MustCompile(`^((resident|player|member|participant|guest)s?|person|people|who)$`)
	titleWords  = regexp.MustCompile(`(?i)\b(list|roster|players|residents|members|names|club|night|group|bunco|sign.?up|directory|attendees)\b|:$`)
)

// searched is how many rows a header is looked for in, and how many are judged when there is none.
const searched = 30

type header struct {
	// row is -1 if there is none.
	row     int
	columns []int
}

// findHeader returns the row that most surely says where the names are. A title
// such as "Residents" says so less surely than the "Name" under it.
func findHeader(rows []office.Row) header {
	best, sureness := header{row: -1}, 0
	for i, row := range rows[:min(len(rows), searched)] {
		keys := make([]string, len(row.Cells))
		for column, text := range row.Cells {
			keys[column] = notLetters.ReplaceAllString(strings.ToLower(text), "")
		}
		at := func(heading *regexp.Regexp) int { return slices.IndexFunc(keys, heading.MatchString) }
		first, last, name := at(firstHeader), at(lastHeader), at(nameHeader)
		for rank, columns := range [][]int{{at(whoHeader)}, {first}, {name}, {name, last}, {first, last}} {
			if rank++; !slices.Contains(columns, -1) && (rank > sureness || rank == sureness && len(row.Cells) > len(rows[best.row].Cells)) {
				best, sureness = header{i, columns}, rank
			}
		}
	}
	return best
}

// layouts returns the ways that the rows may be laid out.
func layouts(rows []office.Row) []layout {
	if h := findHeader(rows); h.row >= 0 {
		return []layout{{columns: h.columns, from: h.row + 1}}
	}
	titles := 0
	for titles < min(len(rows)-1, searched) && isTitle(rows[titles]) {
		titles++
	}
	named, whole := nameColumns(rows[titles:min(len(rows), titles+searched)])
	with := func(order Order, columns ...int) layout { return layout{columns, titles, titles, order} }
	switch {
	case len(named) == 0:
		return nil
	case len(named) == 1 || whole:
		return []layout{with("", named[0])}
	}
	return []layout{with(FirstLast, named[0], named[1]), with(LastFirst, named[1], named[0]), with(FirstOnly, named[0])}
}

func isTitle(row office.Row) bool {
	filled := slices.DeleteFunc(slices.Clone(row.Cells), func(text string) bool { return tidy(text) == "" })
	return len(filled) == 1 && (titleWords.MatchString(tidy(filled[0])) || footer.MatchString(tidy(filled[0])))
}

// nameColumns returns the columns that mostly hold words, and whether the first mostly holds whole names.
func nameColumns(rows []office.Row) (columns []int, whole bool) {
	width := 0
	for _, row := range rows {
		width = max(width, len(row.Cells))
	}
	for column := range width {
		named, spaced := 0, 0
		for _, row := range rows {
			if name := bare(cell(row, column)); hasLetter(name) {
				named++
				spaced += min(1, strings.Count(name, " "))
			}
		}
		if 2*named > len(rows) {
			columns, whole = append(columns, column), whole || len(columns) == 0 && 2*spaced > named
		}
	}
	return columns, whole
}
