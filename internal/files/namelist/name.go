package namelist

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"headtable/internal/room/person"
)

// names returns the one or two people of an entry. A couple's other cells could be either's, and are left out.
func (e entry) names(cells map[Role]string) []string {
	if person.IsInOneCase(e.given + e.family) {
		e.given = person.Capitalized(e.given)
		e.family = person.Capitalized(e.family)
	}
	all := strings.Fields(e.given)
	and := slices.IndexFunc(all, person.IsAnd)
	if and <= 0 {
		return []string{e.onePerson(cells)}
	}
	one := person.Parse(strings.Join(all[:and], " "))
	other := person.Parse(strings.Join(all[and+1:], " ") + " " + e.family)
	const initial = len("A.")
	switch {
	case person.IsTitle(one.Given): // "Mr. and Mrs. Walter Pruitt"
		wife := person.Name{Title: other.Title, Family: cmp.Or(other.Family, other.Given)}
		other.Title = one.Given
		return []string{other.String(), wife.String()}
	case e.family != "" || utf8.RuneCountInString(one.Family) <= initial: // "Walter and Edna Pruitt"
		one.Middle += " " + one.Family
		one.Family = cmp.Or(e.family, other.Family)
	}
	return []string{one.String(), other.String()}
}

// onePerson adds to a name what the cells beside it hold, unless it has that already.
func (e entry) onePerson(cells map[Role]string) string {
	extra := func(role Role) string {
		text := nameIn(cells[role])
		isRepeat := strings.Contains(" "+person.Fold(e.given+" "+e.family)+" ", " "+person.Fold(text)+" ")
		if isRepeat || nobody().MatchString(cells[role]) || remark().MatchString(text) {
			return ""
		}
		return person.Capitalized(text)
	}
	n := person.Parse(e.given)
	if e.family != "" {
		n.Middle += " " + n.Family
		n.Family = e.family
	}
	if e.family != "" || n.Middle == "" {
		n.Middle += " " + extra(Middle)
	}
	n.Called = cmp.Or(extra(Called), n.Called)
	if suffix := extra(Suffix); person.IsSuffix(suffix) && !strings.Contains(e.family, suffix) {
		n.Suffix = suffix
	}
	if person.CheckName(n.String()) != nil {
		n.Called = ""
	}
	return n.String()
}
