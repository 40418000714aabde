package gamefile

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"headtable/internal/text/typeset"
)

// units holds ℃, ㎡ and their kin. They mean something, so they must show even as a box.
var units = &unicode.RangeTable{R16: []unicode.Range16{{Lo: 0x2100, Hi: 0x218f, Stride: 1}, {Lo: 0x3371, Hi: 0x33ff, Stride: 1}}}

var skinTones = &unicode.RangeTable{R32: []unicode.Range32{{Lo: 0x1f3fb, Hi: 0x1f3ff, Stride: 1}}}

// standIns are for signs that the typeface lacks.
var standIns = strings.NewReplacer(
	"⚀", "1", "⚁", "2", "⚂", "3", "⚃", "4", "⚄", "5", "⚅", "6",
	"❤", "♥", "♡", "♥", "♤", "♠", "♧", "♣", "♢", "♦", "⇒", "→", "➔", "→", "⇐", "←", "⇔", "↔",
)

// marks say yes or no when they stand alone, as in a table.
var marks = map[string]string{"✓": "Yes", "✔": "Yes", "☑": "Yes", "✅": "Yes", "✗": "No", "✘": "No", "☒": "No", "❌": "No"}

// spelled writes a character in ordinary ones, if the typeface lacks it and there is a way.
func spelled(r rune) string {
	plain := norm.NFKC.String(string(r))
	switch {
	case typeset.Regular.Has(r):
	case unicode.Is(unicode.No, r) && strings.Contains(plain, "⁄"):
		return " " + strings.ReplaceAll(plain, "⁄", "/")
	case unicode.Is(units, r):
		return plain
	}
	return string(r)
}

func isEmoji(r rune) bool {
	if unicode.Is(units, r) {
		return false
	}
	return unicode.Is(unicode.So, r) && (!typeset.Regular.Has(r) || strings.ContainsRune("♂♀☺", r)) || unicode.Is(skinTones, r)
}

// symbols notes what cannot be shown, as it cleans a file's text.
type symbols struct{ isLeftOut, isBoxed bool }

// clean takes out Markdown's marks, and the emoji that would show as boxes.
func (s *symbols) clean(text string) string {
	text = strings.TrimSpace(standIns.Replace(norm.NFC.String(markup().ReplaceAllString(text, "$1$2$3$4$5"))))
	if word, isMark := marks[strings.TrimRight(text, "\ufe0f")]; isMark {
		return word
	}
	var kept strings.Builder
	all := []rune(text)
	for i, r := range all {
		switch {
		case isEmoji(r):
			// One at the start or the end of a line only decorates it.
			s.isLeftOut = s.isLeftOut || hasWord(all[max(0, i-nearby):i]) && hasWord(all[i:min(len(all), i+nearby)])
			kept.WriteByte(' ')
		case unicode.IsControl(r):
			kept.WriteByte(' ')
		case !unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Me):
			kept.WriteString(spelled(r))
		}
	}
	text = strings.Join(strings.Fields(kept.String()), " ")
	s.isBoxed = s.isBoxed || strings.Count(typeset.Safe(text), string(typeset.Missing)) > strings.Count(text, string(typeset.Missing))
	return text
}

// nearby is how many characters from a symbol a word is looked for.
const nearby = 12

func hasWord(text []rune) bool {
	return slices.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.L, unicode.N) })
}

func (s *symbols) notes() (notes []string) {
	if s.isLeftOut {
		notes = append(notes, "Some small pictures within its sentences are left out.")
	}
	if s.isBoxed {
		notes = append(notes, "Some of its signs cannot be drawn, and show as □.")
	}
	return notes
}
