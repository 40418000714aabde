package catalog

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// WordsOf returns the words of a name, in lower case.
func WordsOf(name string) []string {
	return strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

var (
	// aside is whatever follows the game in "Euchre with Sam" or "Bridge (beginners)".
	aside = regexp.MustCompile(`(?i) (with|for|at) .*| ?[-–:,(] .*| \(.*`)
	// padding is what people add to a game's name on a calendar.
	padding = strings.Fields(`club group night afternoon morning evening day time hour game games lesson lessons class league
		tournament open weekly monthly social party play monday tuesday wednesday thursday friday saturday sunday`)
)

// NamedIn returns nil unless the game is all that a name is about, so "Civil War talk" is not the card game.
func (c *Catalog) NamedIn(name string) *Game {
	isPadding := func(word string) bool { return slices.Contains(padding, word) }
	heart := func(name string) []string { return slices.DeleteFunc(WordsOf(name), isPadding) }
	for _, wanted := range [][]string{heart(name), heart(aside.ReplaceAllString(name, ""))} {
		for _, game := range c.Games() {
			isIt := func(name string) bool { return len(wanted) > 0 && slices.Equal(heart(name), wanted) }
			if isIt(game.Name) || slices.ContainsFunc(game.Aliases, isIt) {
				return game
			}
		}
	}
	return nil
}

// MentionedIn returns the games whose names are among the words of another, as in "Prize Bingo".
// "Gin Rummy club" does not mention Rummy.
func (c *Catalog) MentionedIn(name string) (mentioned []*Game) {
	spaced := func(name string) string { return " " + strings.Join(WordsOf(name), " ") + " " }
	whole := spaced(name)
	found := map[string][]*Game{}
	for _, game := range c.Games() {
		for _, called := range append([]string{game.Name}, game.Aliases...) {
			if phrase := spaced(called); strings.Contains(whole, phrase) {
				found[phrase] = append(found[phrase], game)
			}
		}
	}
	phrases := slices.Sorted(maps.Keys(found))
	for _, phrase := range phrases {
		if !slices.ContainsFunc(phrases, func(other string) bool { return other != phrase && strings.Contains(other, phrase) }) {
			mentioned = append(mentioned, found[phrase]...)
		}
	}
	return mentioned
}
