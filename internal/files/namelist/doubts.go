package namelist

import (
	"strings"

	"headtable/internal/files/lazy"
)

const (
	nobodyWord = `(vacant|vacancy|empty|open|available|reserved|tb[ad]|n/?a|none|nmn|unknown|nobody|test|model|staff|office|storage|x+)`
	ordinal    = `(north|south|east|west|ground|first|second|third|fourth|fifth|\d+(st|nd|rd|th)|\pL)`
)

var (
	footer = lazy.Regexp(`(?i)^((grand |sub-? ?)?totals?\b|count\W*(\d|$)|page \d|(last )?updated\b|printed\b|generated\b|exported\b|as of\b|end of\b|` +
		`confidential\b|notes?:|# |\*+ ?=|\d+ (people|` + who + `)\b)`)
	nobody = lazy.Regexp(`(?i)^\W*` + nobodyWord + `(\W+(` + nobodyWord + `|` + place + `|` + who + `|bed|seat|spot|user))?\W*$`)
	// section is a heading within a list.
	section = lazy.Regexp(`(?i):$|^(subs?|substitutes|alternates|wait(ing)? ?list|men|women|ladies|regulars|\pL|` + weekday + `( night| morning| afternoon| evening)?|` +
		`(floor|table|wing|building) (\d+|\pL|one|two|three|four)|` + ordinal + ` (floor|wing))$`)
	// left is all that a cell says of someone who has gone, apart from when. "Husband died" and "Moved in" say more.
	left = lazy.Regexp(`(?i)^\W*(deceased|died|passed( away)?|moved( out| away)?|discharged|inactive|former( resident| member)?)` +
		`(\W+(on|last|as of|\d+\w*|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*))*\W*$|` +
		`^\W*((deceased|died|passed away|moved (out|away))( (in|on|at|to)\b| ?[-,;.(\d])|discharged (to|home)\b)`)
	// These head a column that may say so in words, and one in which any date or yes says so.
	statusHeading  = lazy.Regexp(`^$|^(` + who + `|current)?status$|note|comment|remark|^active$`)
	leavingHeading = lazy.Regexp(`^(dateof|date)?(deceased|died|death|moved?out|discharged?)(date|on)?$`)
	no             = lazy.Regexp(`(?i)^\W*(no?|n/?a|none|false|0)?\W*$`)
)

// doubtAbout says why what was written where a name should be is not one, or nothing.
// One that has a first and a last name written apart is no heading, whatever its words.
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
	text, _, _ = strings.Cut(bare(text), ",")
	all := strings.Fields(text)
	if len(all) <= fewSmall || !isSmall(all[1]) {
		return false
	}
	return len(all) > mostInName || countSmall(all) >= fewSmall && !hasOneCase(text)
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
