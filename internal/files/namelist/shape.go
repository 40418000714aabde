package namelist

import (
	"slices"
	"strings"

	"headtable/internal/files/lazyregexp"
	"headtable/internal/room/person"
	"headtable/internal/slice"
)

// A shape is how most of a column is written. It decides what one line alone would leave in doubt.
type shape struct {
	// surnamesFirst means that the list goes "Smith, Mary", and bothWays that a good part of it does.
	surnamesFirst, bothWays bool
	// hasRemarks means that a name is usually followed by a mark and some words.
	hasRemarks bool
	// hasCapitals means that a surname is usually all in capitals.
	hasCapitals bool
}

var saysLastFirst = lazyregexp.New(`(?i)(last|sur).*first`)

func (t Table) shapeOf(column int) shape {
	var names, withComma, withLoneSurname, withRemark, withCapitals int
	for _, row := range t.Rows[t.From:min(len(t.Rows), t.From+Most)] {
		name, rest := divide(row.Cell(column))
		parts, _ := atCommas(name)
		if len(parts) == 0 {
			continue
		}
		names++
		if len(parts) > 1 && isWrittenLike(parts[1], parts[0]) {
			withComma++
			if isOneWord(parts[0]) {
				withLoneSurname++
			}
		}
		if nextWords(rest) != "" {
			withRemark++
		}
		if slices.ContainsFunc(strings.Fields(name), isAcronym) {
			withCapitals++
		}
	}
	return shape{
		surnamesFirst: saysLastFirst().MatchString(t.Heading(column)) || 2*withComma >= names && 3*withLoneSurname >= withComma,
		bothWays:      withLoneSurname > 1 && 4*withLoneSurname >= names,
		hasRemarks:    withRemark > 1 && 3*withRemark >= names,
		hasCapitals:   withCapitals > 1 && 2*withCapitals > names,
	}
}

// The doubts about where a name ends.
const (
	mayBeLonger = "may be a longer name"
	mayBeTurned = "may not be last name first"
)

// An entry is what one line says of a person or a couple.
type entry struct {
	// family is empty unless it was written apart.
	given, family string
	extras
	// isCut means that some words were left off.
	isCut bool
	// doubt is empty if the name is sure. If it is not, other is the next likeliest.
	doubt, other string
}

func (e *entry) mayBe(other, doubt string) {
	e.isCut = true
	if e.doubt == "" {
		e.doubt = doubt
		e.other = tidy(other)
	}
}

// whole reads a line that holds a whole name.
func (s shape) whole(line string) (e entry) {
	name, rest := divide(line)
	parts, suffix := atCommas(name)
	if len(parts) == 0 {
		e.given = nextWords(rest)
		e.mayBe("", mayBeLonger)
		return e
	}
	if len(parts) > 1 && s.isTurned(parts[0], parts[1]) {
		e.given = parts[1]
		e.family = parts[0]
		e.isCut = len(parts) > 2
		if !s.surnamesFirst && !s.bothWays {
			e.mayBe(parts[0], mayBeTurned)
		}
	} else {
		e.given = parts[0]
		e.isCut = len(parts) > 1
		if e.isCut && (isOneWord(parts[0]) || isWrittenLike(parts[1], parts[0])) {
			e.mayBe(parts[1]+" "+parts[0], mayBeLonger)
		}
	}
	s.cutAtOddWord(&e)
	s.doubtTheRest(&e, name, rest)
	e.addSuffix(suffix)
	return e
}

// isTurned reports whether what stands before and after a comma are a surname and a first name.
func (s shape) isTurned(before, after string) bool {
	if s.surnamesFirst && isOneWord(before) {
		return !isRemark(after)
	}
	mayBeSurname := s.surnamesFirst || s.bothWays && isSurname(before) || isOneWord(before)
	return mayBeSurname && isWrittenLike(after, before)
}

// cutAtOddWord ends a name where a remark seems to start with no mark, which is always a doubt.
func (s shape) cutAtOddWord(e *entry) {
	// The second word of a whole name is taken for a surname, however it is written.
	fewest := 2
	if e.family != "" {
		fewest = 1
	}
	all := strings.Fields(e.given)
	remark := remarkAt(all)
	// With no capitals to go by, only its length gives a remark away.
	const mostSmall = 3
	smallIsOdd := !person.IsInOneCase(e.given) || slice.Count(all, isLowercase) > mostSmall
	acronymIsOdd := !person.IsInOneCase(e.given) && !s.hasCapitals
	for i := 1; i < len(all); i++ {
		isOdd := i >= fewest && (smallIsOdd && isLowercase(all[i]) || acronymIsOdd && isAcronym(all[i]))
		if isOdd || i == remark {
			e.mayBe(e.given+" "+e.family, mayBeLonger)
			e.given = withoutLooseEnd(strings.Join(all[:i], " "))
			return
		}
	}
}

// remarkAt returns the index of the first word after the first that starts a remark, or 0.
func remarkAt(all []string) int {
	for i := 1; i < len(all); i++ {
		if isRemark(strings.Join(all[i:], " ")) {
			return i
		}
	}
	return 0
}

// withinName matches a mark between two letters, as in a name that was mistyped or badly saved, or an ending such as 3rd.
var withinName = lazyregexp.New(`^[^\s(\[<,]\p{Ll}|^,? (2nd|3rd|4th)$`)

// doubtTheRest doubts a name that may go on in the rest of its cell.
func (s shape) doubtTheRest(e *entry, name, rest string) {
	next := nextWords(rest)
	isUsual := s.hasRemarks && !isOneWord(name) && !firstBracket().MatchString(rest)
	switch {
	case withinName().MatchString(rest):
		e.mayBe("", mayBeLonger)
	case isWrittenLike(next, name) && !isUsual:
		e.mayBe(e.given+" "+e.family+" "+next, mayBeLonger)
	case hasLetter(rest) && !s.hasRemarks:
		e.isCut = true
	}
}

func (e *entry) addSuffix(suffix string) {
	if e.family == "" {
		e.given += suffix
		return
	}
	e.family += suffix
}

// breaksMarked ends half a name where its cell goes on to a new line, which more often holds a remark than more name.
var breaksMarked = strings.NewReplacer("\n", "; ", "\t", "; ")

// halves reads a first name and a last name from their own columns. It trusts the columns, whatever the words look like.
func halves(firstCell, lastCell string) (e entry) {
	first, afterFirst := divide(breaksMarked.Replace(strings.TrimSpace(firstCell)))
	last, afterLast := divide(breaksMarked.Replace(strings.TrimSpace(lastCell)))
	switch { // one column may hold the whole name, and the other repeat a part
	case strings.HasSuffix(first, " "+last):
		last = ""
	case strings.HasPrefix(last, first+" "):
		first = ""
	default:
		last = strings.TrimSuffix(last, ", "+first)
	}
	givens, firstSuffix := atCommas(first)
	families, lastSuffix := atCommas(last)
	e.given = strings.Join(givens[:min(len(givens), 1)], "")
	e.family = strings.Join(families[:min(len(families), 1)], "")
	if len(givens) > 1 || len(families) > 1 {
		e.mayBe(strings.Join(slices.Concat(givens, families), " "), mayBeLonger)
	}
	if next := nextWords(afterFirst); isWrittenLike(next, first) || withinName().MatchString(afterFirst) {
		e.mayBe(first+" "+next+" "+last, mayBeLonger)
	}
	for _, half := range []*string{&e.given, &e.family} {
		if at := remarkAt(strings.Fields(*half)); at > 0 {
			e.mayBe(first+" "+last, mayBeLonger)
			*half = strings.Join(strings.Fields(*half)[:at], " ")
		}
	}
	e.isCut = e.isCut || hasLetter(afterFirst)
	shape{}.doubtTheRest(&e, last, afterLast)
	e.addSuffix(firstSuffix + lastSuffix)
	return e
}
