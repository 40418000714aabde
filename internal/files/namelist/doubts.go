package namelist

import (
	"strings"

	"headtable/internal/files/lazyregexp"
	"headtable/internal/room/person"
	"headtable/internal/slice"
)

const (
	nobodyWord = `(vacant|vacancy|empty|open|available|reserved|tb[ad]|n/?a|none|nmn|unknown|nobody|test|model|staff|office|storage|x+)`
	ordinal    = `(north|south|east|west|ground|first|second|third|fourth|fifth|\d+(st|nd|rd|th)|\pL)`
)

var (
	footer = lazyregexp.New(`(?i)^((grand |sub-? ?)?totals?\b|count\W*(\d|$)|page \d|(last )?updated\b|printed\b|generated\b|exported\b|as of\b|end of\b|` +
		`confidential\b|notes?:|# |\*+ ?=|\d+ (people|` + who + `)\b)`)
	nobody = lazyregexp.New(`(?i)^\W*` + nobodyWord + `(\W+(` + nobodyWord + `|` + place + `|` + who + `|bed|seat|spot|user))?\W*$`)
	// section is a heading within a list.
	section = lazyregexp.New(`(?i):$|^(subs?|substitutes|alternates|wait(ing)? ?list|men|women|ladies|regulars|\pL|` + weekday + `( night| morning| afternoon| evening)?|` +
		`(floor|table|wing|building) (\d+|\pL|one|two|three|four)|` + ordinal + ` (floor|wing))$`)
	// left matches a cell that says only that someone has gone, and when. It does not match "Husband died" or "Moved in".
	left = lazyregexp.New(`(?i)^\W*(deceased|died|passed( away)?|moved( out| away)?|discharged|inactive|former( resident| member)?)` +
		`(\W+(on|last|as of|\d+\w*|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*))*\W*$|` +
		`^\W*((deceased|died|passed away|moved (out|away))( (in|on|at|to)\b| ?[-,;.(\d])|discharged (to|home)\b)`)
	// A status column may say in words that someone has left. In a leaving column, any date or yes says so.
	statusHeading  = lazyregexp.New(`^$|^(` + who + `|current)?status$|note|comment|remark|^active$`)
	leavingHeading = lazyregexp.New(`^(dateof|date)?(deceased|died|death|moved?out|discharged?)(date|on)?$`)
	no             = lazyregexp.New(`(?i)^\W*(no?|n/?a|none|false|0)?\W*$`)
)

// doubtAbout says why the text in a name's place is not a name, or nothing.
// A first and last name in separate columns is never taken for a heading.
func doubtAbout(written, name string, hasHalves bool) string {
	switch {
	case footer().MatchString(written):
		return "looks like a total or note"
	case nobody().MatchString(written), nobody().MatchString(name), isRemark(name):
		return "is not a person"
	case section().MatchString(written), !hasHalves && listWords().MatchString(name):
		return "looks like a heading"
	case isSentence(written):
		return "looks like a sentence"
	}
	return ""
}

func isSentence(text string) bool {
	const (
		mostInName = 6
		fewSmall   = 3
	)
	text, _, _ = strings.Cut(nameIn(text), ",")
	all := strings.Fields(text)
	if len(all) <= fewSmall || !isLowercase(all[1]) {
		return false
	}
	return len(all) > mostInName || slice.Count(all, isLowercase) >= fewSmall && !person.IsInOneCase(text)
}

// saysLeft reports whether a cell, under its heading's letters, says that the row's own person has gone.
func saysLeft(heading, text string) bool {
	if leavingHeading().MatchString(heading) {
		return !no().MatchString(text)
	}
	return statusHeading().MatchString(heading) && left().MatchString(text)
}

// hasLeft reports whether what follows a name in its own cell says that they have gone.
func hasLeft(written string) bool {
	name, rest := divide(written)
	_, afterComma, _ := strings.Cut(name, ",")
	return left().MatchString(rest) || left().MatchString(afterComma)
}
