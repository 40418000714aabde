// Package words puts numbers, lists and errors into plain English. It is the only place that knows how numbers and plurals are written.
package words

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

var (
	tongue  = language.AmericanEnglish
	printer = message.NewPrinter(tongue)
)

// Number writes n with commas between thousands and a true minus sign.
func Number(n int) string { return strings.Replace(printer.Sprintf("%d", n), "-", "−", 1) }

// Signed writes n as a change: +5, 0 or −5.
func Signed(n int) string {
	if n > 0 {
		return "+" + Number(n)
	}
	return Number(n)
}

// formOf returns the form of a word that goes with a whole number.
func formOf(n int, rules *plural.Rules) plural.Form {
	return rules.MatchPlural(tongue, max(0, n, -n), 0, 0, 0, 0)
}

// ForCount returns whichever of two wordings suits a number of things.
func ForCount(n int, one, several string) string {
	if formOf(n, plural.Cardinal) == plural.One {
		return one
	}
	return several
}

// Plural returns the plural of one of our own nouns.
func Plural(noun string) string { return noun + "s" }

// Faces names several dice that show one number: "5s".
func Faces(face int) string { return Plural(Number(face)) }

// TypedPlural returns the plural of a name that someone has typed, if it is short and plain enough to be sure of that.
func TypedPlural(name string) (_ string, isSure bool) {
	all := strings.Fields(strings.ToLower(name))
	plain := strings.Join(all, " ")
	if len(all) > 2 || strings.Trim(plain, "abcdefghijklmnopqrstuvwxyz0123456789 ") != "" {
		return "", false
	}
	for _, ending := range []string{"ss", "ch", "sh", "x", "y", "ing", "ed", " out", " left", " won"} {
		if strings.HasSuffix(plain, ending) {
			return "", false
		}
	}
	return Plural(strings.TrimSuffix(plain, "s")), true
}

// Count writes "1 point" or "2 points".
func Count(n int, noun string) string { return Number(n) + " " + ForCount(n, noun, Plural(noun)) }

var ordinalEndings = map[plural.Form]string{plural.One: "st", plural.Two: "nd", plural.Few: "rd", plural.Other: "th"}

// Ordinal writes 1st, 2nd, 3rd and so on.
func Ordinal(n int) string { return Number(n) + ordinalEndings[formOf(n, plural.Ordinal)] }

var (
	units = strings.Fields(`zero one two three four five six seven eight nine ten
		eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen`)
	tens = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")
)

// InWords writes a number that is not negative: "zero", "twenty-one", "ten thousand".
func InWords(n int) string {
	switch {
	case n < 20:
		return units[n]
	case n < 100:
		return followedBy(tens[n/10-2], "-", n%10)
	case n < 1000:
		return followedBy(units[n/100]+" hundred", " ", n%100)
	}
	return followedBy(InWords(n/1000)+" thousand", " ", n%1000)
}

func followedBy(head, joint string, rest int) string {
	if rest == 0 {
		return head
	}
	return head + joint + InWords(rest)
}

// Spelled is [InWords] for a number of things, where none is "no".
func Spelled(n int) string {
	if n == 0 {
		return "no"
	}
	return InWords(n)
}

// And writes "A, B and C".
func And(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

// Capital returns s with its first letter in upper case.
func Capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToUpper(first)) + s[size:]
}
