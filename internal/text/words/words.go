// Package words puts numbers and lists into plain English.
package words

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Number writes n with commas between thousands and a true minus sign.
func Number(n int) string {
	digits, negative := strings.CutPrefix(strconv.Itoa(n), "-")
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	if negative {
		return "−" + digits
	}
	return digits
}

// Signed writes n as a change: +5, 0 or −5.
func Signed(n int) string {
	if n > 0 {
		return "+" + Number(n)
	}
	return Number(n)
}

// Count writes "1 point" or "2 points".
func Count(n int, noun string) string {
	if n != 1 && n != -1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Ordinal writes 1st, 2nd, 3rd and so on.
func Ordinal(n int) string {
	isTeen := 11 <= n%100 && n%100 <= 19
	switch {
	case isTeen:
	case n%10 == 1:
		return Number(n) + "st"
	case n%10 == 2:
		return Number(n) + "nd"
	case n%10 == 3:
		return Number(n) + "rd"
	}
	return Number(n) + "th"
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
