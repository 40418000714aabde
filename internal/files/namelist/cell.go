package namelist

import (
	"html"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"headtable/internal/files/lazyregexp"
	"headtable/internal/room/person"
)

// longestLine is how many bytes of a line are looked at. A name is at its start, and is far shorter.
const longestLine = 400

const place = `(?:room|rm|apt|apartment|unit|suite|cottage|floor|table|ext|tel|phone|cell|mobile|e-?mail)`

var (
	// lead is a bullet, a number or a room before the name.
	lead = lazyregexp.New(`(?i)^(?:[^\pL\pN"“(]+|\(?[a-z]\)|\(?(?:(?:room|rm|apt|unit|suite)\W*|[a-z]-?)?\d+(?:[a-z]\b)?\)?)+`)
	// mark is what no name holds: some punctuation, a figure, an address or a room.
	mark = lazyregexp.New(`(?i)[(\[<{;:*!?=|#$/–—\d]|\s-|-\s|--|[-,]\d|\S*@|\s` + place + `(?:\W*\d|\W+[a-z]\W*$|:)|\sph\W*\d`)
	// placeOrSurname is a third word that may belong to the number after it.
	placeOrSurname = lazyregexp.New(`(?i)^\S+ \S+.*( (?:home|work|no|flat|bed)\W*)$`)
	// remark matches words that are nobody's name. A name is cut at one only with a doubt, so that staff see it.
	remark = lazyregexp.New(`(?i)^\W*(wheelchair|diabet\w+|dementia|alzheimer\S*|parkinson['’]?s|copd|allerg\w+|deaf|dnr|oxygen|insulin|hospice|hospital|rehab|` +
		`gluten\S*|vegetarian|(needs|uses|owes) \S+|deceased|died|moved|discharged|inactive|` +
		`(north|south|east|west) (wing|tower|building)|memory care|(assisted|independent) living|fall risk|hard of|low vision)\b`)
	wideGap      = lazyregexp.New(`(\pL \pL+)(?: *\t| {3})\s*(\pL)`)
	htmlTag      = lazyregexp.New(`</?[a-z]+>`)
	acronym      = lazyregexp.New(`^\p{Lu}{3,}\W*$`)
	bracketed    = lazyregexp.New(`\((\pL+)\)`)
	firstBracket = lazyregexp.New(`^\s*(\([^)]*\)?|\[[^\]]*\]?|<[^>]*>?)`)
	quotedAll    = lazyregexp.New(`^"([^"]+)"\s*(<.*|$)`)
	slashedPair  = lazyregexp.New(`^(\pL{3,}) ?/ ?(\p{Lu}\pL+)`)
)

func tidy(text string) string {
	text = strings.TrimSpace(text)
	text = strings.Map(func(r rune) rune {
		switch {
		case r == '\u200b' || r == '\u00ad' || unicode.Is(unicode.Bidi_Control, r):
			return -1
		case unicode.IsControl(r):
			return ' '
		}
		return r
	}, norm.NFC.String(strings.ToValidUTF8(text[:min(len(text), longestLine)], "")))
	return strings.Join(strings.Fields(text), " ")
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

func isOneWord(text string) bool { return len(strings.Fields(text)) == 1 }

func isRemark(text string) bool { return remark().MatchString(text) }

// isLowercase reports whether a word is all in lower case. It is false for those that names have so, such as "van".
func isLowercase(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsLower(first) && word == strings.ToLower(word) && !person.IsParticle(word) && !person.IsAnd(word) && !person.IsSuffix(word)
}

func isAcronym(word string) bool { return acronym().MatchString(word) && !person.IsSuffix(word) }

// isWrittenLike reports whether some words are capitalized like the name beside them, and so could be part of it.
func isWrittenLike(text, name string) bool {
	standsOut := func(word string) bool {
		return isLowercase(word) && name != strings.ToLower(name) || isAcronym(word) && name != strings.ToUpper(name)
	}
	return hasLetter(text) && !isRemark(text) && !slices.ContainsFunc(strings.Fields(text), standsOut)
}

// divide splits a cell at its first [mark], and drops any bullet or number before the name.
func divide(cell string) (name, rest string) {
	text := withGapMarked(cell)
	if text == "" {
		return "", ""
	}
	text = tidy(html.UnescapeString(htmlTag().ReplaceAllString(text, "")))
	text = lead().ReplaceAllString(quotedAll().ReplaceAllString(text, "$1"), "")
	text = withNickname(slashedPair().ReplaceAllString(text, "$1 & $2"))
	end := len(beforeMark(text))
	if at := placeOrSurname().FindStringSubmatchIndex(text[:end]); at != nil && strings.ContainsFunc(text[end:], unicode.IsDigit) {
		end = at[2]
	}
	name = withoutLooseEnd(text[:end])
	return name, text[len(name):]
}

// withGapMarked tidies a cell, and turns any wide gap after two words into a semicolon.
func withGapMarked(cell string) string {
	if !strings.Contains(cell, "\t") && !strings.Contains(cell, "   ") {
		return tidy(cell)
	}
	return tidy(wideGap().ReplaceAllString(cell, "$1; $2"))
}

func beforeMark(text string) string {
	if at := mark().FindStringIndex(text); at != nil {
		return text[:at[0]]
	}
	return text
}

func withoutLooseEnd(name string) string {
	all := strings.Fields(name)
	for len(all) > 0 && (person.IsAnd(all[len(all)-1]) || !hasLetter(all[len(all)-1])) {
		all = all[:len(all)-1]
	}
	return strings.TrimRight(strings.Join(all, " "), ",-")
}

// nameIn returns a cell as far as its first [mark].
func nameIn(cell string) string {
	name, _ := divide(cell)
	return name
}

// nextWords returns the words that come first in the rest of a cell, past any in brackets.
func nextWords(rest string) string {
	isFiller := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	rest = strings.TrimLeftFunc(firstBracket().ReplaceAllString(rest, ""), isFiller)
	next, _, _ := strings.Cut(beforeMark(" "+rest), ",")
	return withoutLooseEnd(next)
}

// withNickname puts quotes around a word in parentheses that is surely a nickname. Any other may be a remark.
func withNickname(text string) string {
	at := bracketed().FindStringSubmatchIndex(text)
	if at == nil {
		return text
	}
	before := text[:at[0]]
	word := text[at[2]:at[3]]
	after := withoutLooseEnd(beforeMark(text[at[1]:]))
	isWithinName := isOneWord(before) && isWrittenLike(word, before) && isWrittenLike(after, before)
	if isWithinName || slices.ContainsFunc(strings.Fields(before), func(given string) bool { return person.IsNicknameFor(word, given) }) {
		return before + "“" + word + "”" + text[at[1]:]
	}
	return text
}

// isSurname reports whether a cell could be a surname alone.
func isSurname(cell string) bool {
	all := strings.Fields(nameIn(cell))
	for len(all) > 1 && person.IsParticle(all[0]) && !strings.EqualFold(all[0], "al") {
		all = all[1:]
	}
	return len(all) == 1
}

// atCommas returns the parts of a name between its commas, and separately any suffix such as Jr.
func atCommas(name string) (parts []string, suffix string) {
	for part := range strings.SplitSeq(name, ",") {
		all := strings.Fields(part)
		if last := len(all) - 1; last >= 0 && person.IsSuffix(all[last]) {
			suffix += " " + all[last]
			all = all[:last]
		}
		if len(all) > 0 {
			parts = append(parts, strings.Join(all, " "))
		}
	}
	return parts, suffix
}
