package namelist

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"headtable/internal/files/lazyregexp"
	"headtable/internal/room/person"
	"headtable/internal/slice"
	"headtable/internal/text/words"
)

// couple returns the one or two people in "Walter and Edna Pruitt". The family name may be given apart.
func couple(given, family string) []string {
	all := strings.Fields(given)
	and := slices.IndexFunc(all, person.IsAnd)
	if and <= 0 || and == len(all)-1 {
		return []string{tidy(given + " " + family)}
	}
	one := person.Parse(strings.Join(all[:and], " "))
	other := person.Parse(strings.Join(append(all[and+1:], family), " "))
	if person.IsTitle(one.Given) { // "Mr. and Mrs. Walter Pruitt"
		wife := person.Name{Title: other.Title, Family: cmp.Or(other.Family, other.Given)}
		other.Title = one.Given
		return []string{other.String(), wife.String()}
	}
	const initial = 2
	if family != "" || utf8.RuneCountInString(one.Family) <= initial {
		one.Middle = tidy(one.Middle + " " + one.Family)
		one.Family = cmp.Or(family, other.Family)
	}
	return []string{one.String(), other.String()}
}

var wordPart = lazyregexp.New(`[\pL\pM]+`)

// capitalized rewrites a name that is all in one case.
func capitalized(name string) string {
	if !person.IsInOneCase(name) {
		return name
	}
	all := strings.Fields(strings.ToLower(name))
	for i, word := range all {
		if slices.Contains([]string{"ii", "iii", "iv", "md", "rn"}, word) {
			all[i] = strings.ToUpper(word)
			continue
		}
		all[i] = wordPart().ReplaceAllStringFunc(word, words.Capital)
		if rest, isScottish := strings.CutPrefix(all[i], "Mc"); isScottish {
			all[i] = "Mc" + words.Capital(rest)
		}
	}
	return strings.Join(all, " ")
}

// names returns the one or two people of an entry. A couple's extra columns could be either's, and are left out.
func (e entry) names() []string {
	if names := couple(e.given, e.family); len(names) > 1 {
		return slice.Map(names, capitalized)
	}
	return []string{e.onePerson()}
}

func (e entry) onePerson() string {
	given := e.given
	hasMiddle := strings.HasSuffix(person.Fold(given), " "+person.Fold(e.middle))
	if e.family != "" && !hasMiddle {
		given += " " + e.middle
	}
	n := person.Parse(capitalized(tidy(given + " " + e.family)))
	if e.family == "" && n.Middle == "" {
		n.Middle = capitalized(e.middle)
	}
	if person.IsSuffix(e.suffix) {
		n.Suffix = e.suffix
	}
	isOwnName := strings.HasPrefix(person.Fold(n.Given+" "+n.Middle+" "+n.Family)+" ", person.Fold(e.called)+" ")
	if e.called != "" && !isOwnName && !isRemark(e.called) {
		n.Called = capitalized(e.called)
	}
	if utf8.RuneCountInString(n.String()) > person.MaxNameLength {
		n.Called = ""
	}
	return n.String()
}

// extras are what the columns beside a name add to it.
type extras struct{ middle, suffix, called string }
