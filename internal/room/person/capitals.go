package person

import (
	"regexp"
	"slices"
	"strings"

	"headtable/internal/text/words"
)

var wordPart = regexp.MustCompile(`[\pL\pM]+`)

// Capitalized rewrites a name that is all in one case.
func Capitalized(name string) string {
	if !IsInOneCase(name) {
		return name
	}
	return wordPart.ReplaceAllStringFunc(strings.ToLower(name), func(word string) string {
		if slices.Contains([]string{"ii", "iii", "iv", "md", "rn"}, word) {
			return strings.ToUpper(word)
		}
		if rest, isScottish := strings.CutPrefix(word, "mc"); isScottish {
			return "Mc" + words.Capital(rest)
		}
		return words.Capital(word)
	})
}
