package gamefile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"headtable/internal/files/lazyregexp"
	"headtable/internal/text/words"
)

var (
	endsSentence = lazyregexp.New(`[.!?:;…]["”’)]*$`)
	usualHeading = lazyregexp.New(`(?i)^(the )?((number of )?players|object(ive)?( of the game)?|aim|goal|overview|about|equipment|materials|` +
		`(what )?you (will )?need|set(ting)?.?up|deal(ing)?|(game ?)?play(ing)?|how to \w+( \w+)?|rules|scor(es?|ing)|win(ning|ner)( the game)?|` +
		`end(ing)?( of)?( the game)?|tips|strategy|variations?|house rules|notes?):?$`)
	smallWords = strings.Fields("a an and as at by for in is of on or the to with")
)

func isShort(text string) bool {
	const (
		mostWords   = 10
		mostLetters = 60
	)
	return utf8.RuneCountInString(text) <= mostLetters && strings.Count(text, " ") < mostWords
}

func isCapitals(text string) bool {
	return text == strings.ToUpper(text) && text != strings.ToLower(text)
}

// isTitleCase reports whether text is a few words that all start with capitals, but for the small ones.
func isTitleCase(text string) bool {
	if !isShort(text) || strings.ContainsAny(text, "0123456789=") || endsSentence().MatchString(text) {
		return false
	}
	for i, word := range strings.Fields(text) {
		first, _ := utf8.DecodeRuneInString(strings.TrimLeft(word, `("“`))
		if unicode.IsLower(first) && (i == 0 || !slices.Contains(smallWords, word)) {
			return false
		}
	}
	return strings.ContainsFunc(text, unicode.IsUpper)
}

// undouble mends headings that a web page's copy has said twice, the second time run into the text that follows.
func undouble(lines []line) (mended []line) {
	for _, l := range lines {
		if last := len(mended) - 1; last >= 0 && l.plain() && mended[last].plain() && isShort(mended[last].Text) && !endsSentence().MatchString(mended[last].Text) {
			rest, doubled := strings.CutPrefix(l.Text, mended[last].Text)
			if first, _ := utf8.DecodeRuneInString(rest); doubled && (rest == "" || unicode.IsUpper(first)) {
				l.Text = rest
				mended[last].heading = true
				if rest == "" {
					continue
				}
			}
		}
		mended = append(mended, l)
	}
	return mended
}

// markHeadings finds the headings. Where the writer has marked any, theirs are the only ones.
func markHeadings(lines []line) {
	marked := len(lines) > 0 && slices.ContainsFunc(lines[1:], func(l line) bool { return l.Level > 0 })
	for i := range lines {
		l := &lines[i]
		if l.Level > 0 || marked || l.heading || !l.plain() || i == len(lines)-1 {
			l.heading = l.heading || l.Level > 0
			continue
		}
		const fewWords = 5
		setApart := l.stressed && isShort(l.Text) || l.apart && strings.Count(l.Text, " ") < fewWords && !strings.ContainsAny(l.Text, "0123456789=")
		l.heading = usualHeading().MatchString(l.Text) ||
			!fact().MatchString(l.Text) && (isTitleCase(l.Text) || setApart && !endsSentence().MatchString(strings.TrimSuffix(l.Text, ":")))
	}
}

// lowered returns text with each run of capitals in small letters, which are easier to read.
func lowered(text string, eachWord bool) string {
	fields := strings.Fields(text)
	for i, word := range fields {
		const longerThanInitials = 4
		if !isCapitals(word) || len(word) < longerThanInitials && !isCapitals(text) {
			continue
		}
		fields[i] = strings.ToLower(word)
		if i == 0 || eachWord && !slices.Contains(smallWords, fields[i]) {
			fields[i] = words.Capital(fields[i])
		}
	}
	return strings.Join(fields, " ")
}
