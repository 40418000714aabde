package namelist

import (
	"headtable/internal/files/lazyregexp"
)

// NoName is the doubt about a row with nothing in the chosen columns.
const NoName = "has no name"

const (
	mayBeLonger = "may be a longer name"
	mayBeTurned = "may be turned around"
	mayBeTwo    = "may be two names"
	mayBeTitle  = "looks like a title"
	mayHaveLeft = "may have left"
)

const (
	weekday    = `(mon|tues|wednes|thurs|fri|satur|sun)days?`
	month      = `((jan|febr?)(uary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|(sept?|nov|dec)(ember)?|oct(ober)?)`
	nobodyWord = `(vacant|vacancy|empty|open|available|reserved|tb[ad]|n/?a|none|nmn|unknown|nobody|test|model|staff|office|storage|x+)`
)

// These know some English words. None of them drops or cuts a name without staff seeing it.
var (
	remark = lazyregexp.New(`(?i)^\W*(wheelchair|diabet\w+|dementia|alzheimer\S*|parkinson['’]?s|copd|allerg\w+|deaf|dnr|oxygen|insulin|` +
		`hospice|hospital|rehab|gluten\S*|vegetarian|(needs|uses|owes) \pL+|deceased|died|moved|discharged|inactive|` +
		`(north|south|east|west) (wing|tower|building)|memory care|(assisted|independent) living|fall risk|hard of|low vision|` +
		`(home|work|no|flat|bed)\W*\d+|` + month + `\.? \d\d?)\b`)
	nobody = lazyregexp.New(`(?i)^\W*` + nobodyWord + `(\W+(` + nobodyWord + `|` + label + `|` + who + `|bed|seat|spot|user))?\W*$`)
	footer = lazyregexp.New(`(?i)^((grand |sub-? ?)?totals?\b|count\W*(\d|$)|page \d|((last )?updated|printed|generated|exported|as of|end of|confidential)\b|` +
		`notes?:|# |\*+ ?=|\d+ (people|` + who + `)\b)`)
	sentence = lazyregexp.New(`^\p{Lu}\pL*( \p{Ll}+){4}`)
	// section is a heading within a list.
	section = lazyregexp.New(`(?i):$|^[\pL ]*\bname\b|^(` + who + `|first last|subs?|substitutes|alternates|wait(ing)? ?list|men|women|ladies|regulars|\pL|` +
		weekday + `( night| morning| afternoon| evening)?|(floor|table|wing|building) (\d+|\pL|one|two|three|four)|\w+ floor|\pL wing)$`)
	// listWord is in nobody's name. A titleWord may be a surname, and so counts only at the top.
	listWord  = lazyregexp.New(`(?i)\b(roster|census|players|residents|members|names|club|group|bunco|bingo|sign.?ups?|directory|attendees|attendance|euchre|cribbage|report|community|apartments)\b`)
	titleWord = lazyregexp.New(`(?i)^[^,(–-]*\b(list|night|` + weekday + `|manor|village|cent(er|re)|living|gardens)\b|^\S+ (\d+,? )?20\d\d$|:$`)
	// left says that the row's own person has gone. It does not match "Husband died", "Moved in" or "Deceased wife".
	left = lazyregexp.New(`(?i)(^|[,;:(–—-])\W*(moved\W*(\d|$)|(deceased|died|passed( away)?|moved (out|away)|discharged|inactive|former( resident| member)?)` +
		`( ?[^\pL ]|$| (in|on|at|to|home|last|as of|` + month + `)\b))`)
	// That counts under a statusHeading. Under a leavingHeading, any date or yes says so.
	statusHeading  = lazyregexp.New(`^$|^(` + who + `|current)?status$|note|comment|remark|^active$`)
	leavingHeading = lazyregexp.New(`^(dateof|date)?(deceased|died|death|moved?out|discharged?)(date|on)?$`)
	no             = lazyregexp.New(`(?i)^\W*(no?|n/?a|none|false|0)?\W*$`)
)

// doubtAbout says why a line may not be someone to add, or nothing.
func (e entry) doubtAbout(line, name string) string {
	switch {
	case footer().MatchString(line):
		return "may be a total or note"
	case nobody().MatchString(line), nobody().MatchString(name), remark().MatchString(name):
		return "is not a person"
	case e.family == "" && sentence().MatchString(line):
		return "looks like a sentence"
	case section().MatchString(line), e.family == "" && listWord().MatchString(name):
		return "looks like a heading"
	case left().MatchString(line):
		return mayHaveLeft
	}
	return e.doubt
}

// doubtAboutRow says why everyone in a row is in doubt, or nothing.
func (t Table) doubtAboutRow(index int, isFirst bool) string {
	const mostTitles = 3
	row := t.Rows[index]
	switch {
	case t.From == 0 && index < mostTitles && titleWord().MatchString(tidy(row.Cell(0))),
		isFirst && index < mostTitles && isUnlikeTheRest(t.Rows[index:]):
		return mayBeTitle
	case row.Hidden:
		return "is in a hidden row"
	case row.Struck:
		return "is struck out"
	}
	for column, text := range row.Cells {
		heading := lettersOf(t.Heading(column))
		saysLeft := statusHeading().MatchString(heading) && left().MatchString(tidy(text))
		if saysLeft || leavingHeading().MatchString(heading) && !no().MatchString(text) {
			return mayHaveLeft
		}
	}
	return ""
}
