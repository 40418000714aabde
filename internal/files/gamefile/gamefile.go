// Package gamefile reads the games that staff write out in a text, Markdown or
// Word file, with no special syntax.
package gamefile

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"headtable/catalog"
	"headtable/internal/files/lazyregexp"
)

// Most is how many games a file, and a room, may have.
const Most = 500

// MaxName is the most characters in a game's name.
const MaxName = 40

// ErrTooMany means more games than [Most].
var ErrTooMany = fmt.Errorf("that is more than the limit of %d games of the room’s own", Most)

// A Game is stored as JSON, so its keys must not change. A fact that is zero was not given.
type Game struct {
	Name      string              `json:"name"`
	Section   catalog.Section     `json:"section"`
	Equipment []catalog.Equipment `json:"equipment,omitempty"`
	Players   [2]int              `json:"players"`
	Minutes   int                 `json:"minutes,omitempty"`
	Age       int                 `json:"age,omitempty"`
	Parts     []Part              `json:"parts"`
	Scoring   catalog.OwnScoring  `json:"scoring,omitzero"`
}

// Read returns the games in a file, and notes on what was left out.
func Read(r io.Reader) (games []Game, notes []string, err error) {
	lines, notes, err := readLines(r)
	if err != nil {
		return nil, nil, err
	}
	lines = undouble(lines)
	if len(lines) == 0 {
		return nil, nil, errors.New("there are no words in it")
	}
	markHeadings(lines)
	starts := findStarts(lines)
	if len(starts) > Most {
		return nil, nil, ErrTooMany
	}
	if starts[0] > 0 {
		notes = append(notes, fmt.Sprintf("What comes before the first game, from “%s” on, is left out.", lines[0].Text))
	}
	for i, start := range starts {
		end := len(lines)
		if i+1 < len(starts) {
			end = starts[i+1]
		}
		game, err := newGame(lines[start:end])
		if err != nil {
			return nil, nil, err
		}
		games = append(games, game)
	}
	return games, notes, nil
}

var (
	pageTitle = lazyregexp.New(`(?i)(^|\s)games$|^(our |the )?(rules|game rules|rule ?book)$`)
	// A game's name may come with words before or after it that say these are its rules.
	beforeName = lazyregexp.New(`(?i)^((the )?rules (of|for)|how to play|(game|name|title) ?:):? +`)
	afterName  = lazyregexp.New(`(?i)( ?[:—–] ?| - | )` + rulesWords + `$| ?\(` + rulesWords + `\)$`)
	opening    = lazyregexp.New(`(?i)^(players|number of players|object(ive)?|aim|goal|you need|equipment)\b *(:|$)`)
	variation  = lazyregexp.New(`(?i)\b(variations?|variants?|versions?)\b`)
)

const rulesWords = `(the |full |game |official |house |our )*(rules|directions|instructions|how to play)`

func opens(l line) bool { return opening().MatchString(l.Text) || playersOnly().MatchString(l.Text) }

func nameIn(text string) string {
	return lowered(strings.TrimRight(afterName().ReplaceAllString(beforeName().ReplaceAllString(text, ""), ""), ":"), true)
}

// findStarts returns the line at which each game begins. A later game shows itself
// by a title like the first one's, and by opening all over again with its players or its aim.
func findStarts(lines []line) []int {
	cover := pageTitle().MatchString(lines[0].Text)
	starts := []int{0}
	opened := cover
	for i := 1; i < len(lines)-1; i++ {
		l := lines[i]
		title := lines[starts[len(starts)-1]]
		alike := l.Level == title.Level && (l.Number > 0) == (title.Number > 0) && (isCapitals(nameAsTyped(l)) || !isCapitals(nameAsTyped(title)))
		// A line about the game may come between its name and its players.
		opensNext := opens(lines[i+1]) || i+2 < len(lines) && !lines[i+1].heading && endsSentence().MatchString(lines[i+1].Text) && opens(lines[i+2])
		if opened && (alike || cover && len(starts) == 1) && opensNext && couldBeName(l) {
			starts = append(starts, i)
			opened = false
		}
		opened = opened || opens(l)
	}
	if len(starts) > 1 && cover && !slices.ContainsFunc(lines[:starts[1]], opens) {
		return starts[1:]
	}
	return starts
}

func couldBeName(l line) bool {
	return l.Cells == nil && !l.Bullet && isShort(l.Text) && (l.heading || l.apart) && !endsSentence().MatchString(l.Text) &&
		!usualHeading().MatchString(l.Text) && !fact().MatchString(l.Text) && !variation().MatchString(l.Text)
}

func nameAsTyped(l line) string { return afterName().ReplaceAllString(l.Text, "") }

func newGame(lines []line) (Game, error) {
	game := Game{Name: nameIn(lines[0].Text)}
	switch name := []rune(game.Name); {
	case len(name) > MaxName:
		return game, fmt.Errorf("the first line must be the game’s name, in %d characters at most, but it is “%s…”", MaxName, string(name[:MaxName]))
	case lines[0].Cells != nil || utf8.RuneCountInString(Key(game.Name)) == 0:
		return game, errors.New("the first line must be the game’s name")
	case len(lines) == 1:
		return game, fmt.Errorf("there are no rules under the name “%s”", game.Name)
	}
	game.readFacts(lines)
	game.Parts = partsOf(lines[1:])
	game.Scoring = game.ReadScoring()
	return game, nil
}

var notInKey = lazyregexp.New(`[^\pL\pN]+`)

// Key returns what two spellings of one name have in common.
func Key(name string) string {
	name = strings.NewReplacer("'", "", "’", "").Replace(strings.ToLower(name))
	return strings.Trim(notInKey().ReplaceAllString(name, "-"), "-")
}
