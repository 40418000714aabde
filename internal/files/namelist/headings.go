package namelist

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"headtable/internal/files/lazyregexp"
	"headtable/internal/files/office"
)

// searched is how many rows headings are looked for in, and how many are judged when there are none.
const searched = 30

const (
	who   = `(resident|player|member|participant|guest|occupant|tenant|client|patient|attendee|senior)s?`
	whose = `(` + who + `|(whatis|pleaseenter|enter)?your|legal|res)?`
)

// headings are matched against a heading in lower case, with all but its letters removed.
var headings = []struct {
	role    Role
	pattern func() *regexp.Regexp
}{
	{First, lazyregexp.New(`^` + whose + `(first|(first|given|christian|fore|f)(names?|nm))$`)},
	{Last, lazyregexp.New(`^` + whose + `(last|(last|family|sur|l)(names?|nm))$`)},
	{Middle, lazyregexp.New(`^` + whose + `(mi|middle(names?|initials?)?)$`)},
	{Suffix, lazyregexp.New(`^(name)?suffix$`)},
	{Called, lazyregexp.New(`^(nicknames?|preferred(first)?(name)?|goesby|knownas|called)$`)},
	{Whole, lazyregexp.New(`^(` + whose + `(full|display|firstandlast)?names?(of` + who + `|lastfirst|firstlast)?|lastfirst|lastnamefirstname)$`)},
}

var (
	notLetters = lazyregexp.New(`\(.*\)|[^\pL]+`)
	whoHeading = lazyregexp.New(`^(` + who + `|person|people|who)$`)
	// someoneElse heads columns about a resident's family, doctor or partner.
	someoneElse = lazyregexp.New(`(?i)emergency|\bkin\b|contacts?$|relation|guardian|doctor|physician|spouse|partner|responsible|attorney|\bpoa\b|caregiver|^family$`)
	// otherHeading marks a row as headings even when none of them is plainly a name.
	otherHeading = lazyregexp.New(`^(room|rm|apt|apartment|unit|(tele|cell)?phone|e?mail(address)?|timestamp|status|dob|notes?)(no|number)?$`)
)

func lettersOf(heading string) string {
	const longest = 60
	if len(heading) > longest {
		return ""
	}
	return notLetters().ReplaceAllString(strings.ToLower(heading), "")
}

func roleOf(heading string) Role {
	letters := lettersOf(heading)
	for _, h := range headings {
		if h.pattern().MatchString(letters) {
			return h.role
		}
	}
	return Ignored
}

// isHeadings reports whether the first of some rows is surely headings. "Residents" alone may
// be only a title, "Guest" a remark, and "Last" a surname.
func isHeadings(rows []office.Row) bool {
	cells := filled(rows[0])
	has := func(role Role) bool {
		return slices.ContainsFunc(cells, func(text string) bool { return roleOf(text) == role })
	}
	saysWhose := func(text string) bool {
		return roleOf(text).isMain() && len(lettersOf(text)) > len("first")
	}
	hasOther := slices.ContainsFunc(cells, isOtherHeading)
	if has(Whole) || has(First) && has(Last) || (has(First) || has(Last)) && hasOther || slices.ContainsFunc(cells, saysWhose) {
		return true
	}
	who := slices.IndexFunc(rows[0].Cells, isWhoHeading)
	return who >= 0 && len(cells) > 1 && (hasOther || holdsNames(rows[1:], who))
}

func isWhoHeading(text string) bool { return whoHeading().MatchString(lettersOf(text)) }

// isOtherHeading tells "Room" from "Room 12".
func isOtherHeading(text string) bool {
	return otherHeading().MatchString(lettersOf(text)) && !strings.ContainsFunc(text, unicode.IsDigit)
}

func saysName(text string) bool {
	return roleOf(text) != Ignored && strings.Contains(lettersOf(text), "name")
}

// findHeadings returns the index of the row of headings, or -1.
func findHeadings(rows []office.Row) int {
	found := -1
	onlyTitlesAbove := true
	for i, row := range rows[:min(len(rows), searched)] {
		cells := filled(row)
		isSure := isHeadings(rows[i:])
		switch {
		case isSure && i+1 < len(rows) && slices.ContainsFunc(rows[i+1].Cells, saysName):
			return i + 1 // the first only groups the columns
		case isSure:
			return i
		case onlyTitlesAbove && len(cells) == 1 && isWhoHeading(cells[0]),
			onlyTitlesAbove && len(cells) > 1 && slices.ContainsFunc(cells, isOtherHeading):
			found = i
		}
		onlyTitlesAbove = onlyTitlesAbove && isTitle(row)
	}
	return found
}

// rolesUnder reads the row of headings at an index, leaving out the columns that are about someone else.
func rolesUnder(rows []office.Row, at int) []Role {
	row := rows[at]
	roles := make([]Role, widthOf(rows))
	group := ""
	isPastAnother := false
	var people []int
	isGrouped := at > 0 && len(filled(rows[at-1])) > 1
	for column, heading := range row.Cells {
		if isGrouped {
			group = cmp.Or(tidy(rows[at-1].Cell(column)), group)
		}
		role := roleOf(heading)
		// A plain "Name" that comes after the resident's own, and after "Relationship", is the relative's.
		isMissingHalf := role == First && slices.Contains(roles, Last) && !slices.Contains(roles, First)
		isAnothers := isPastAnother && role.isMain() && !isMissingHalf
		switch {
		case someoneElse().MatchString(group), isAnothers:
		case isWhoHeading(heading):
			people = append(people, column)
		default:
			roles[column] = role
		}
		hasOwn := len(people) > 0 || slices.Contains(roles, Whole) || slices.Contains(roles, Last)
		isPastAnother = isPastAnother || hasOwn && someoneElse().MatchString(tidy(heading))
	}
	// "Resident" may head a number or a yes, as well as a name.
	for _, column := range people {
		if holdsNames(rows[at+1:], column) {
			roles[column] = Whole
		}
	}
	return paired(roles)
}

// paired decides what a column headed "Name" holds, when a column for a first or last name is beside it.
func paired(roles []Role) []Role {
	hasFirst := slices.Contains(roles, First)
	hasLast := slices.Contains(roles, Last)
	for column, role := range roles {
		switch {
		case role != Whole:
		case hasFirst && hasLast:
			roles[column] = Ignored
		case hasFirst:
			roles[column] = Last
		case hasLast:
			roles[column] = First
		}
	}
	return roles
}
