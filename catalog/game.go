package catalog

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"headtable/internal/slice"
	"headtable/internal/text/rich"
	"headtable/internal/text/words"
	"headtable/scorers"
)

// A Game is one game's facts and rules.
type Game struct {
	ID      string
	Name    string
	Aliases []string
	Section Section
	Pitch   string
	// Scorer names the scorer that keeps its score, or is empty if it has no score.
	Scorer string

	facts     header
	names     []searchName
	relatives []*Game
	// The body is parsed on first use, to keep all the files out of the start-up time.
	body   func() ([]rich.Part, error)
	lesson []byte

	own     bool
	scoring OwnScoring
	house   scorers.Rules
	note    string
}

// A Section is a family of games.
type Section string

// Sections returns the sections in the order they are shown.
func Sections() []Section {
	return []Section{"cards", "dice", "dominoes", "board", "pencil", "party"}
}

// Players says how many can play: "2 to 6 players".
func (g *Game) Players() string {
	return g.headcount() + words.ForCount(g.facts.Players[1], " player", " players")
}

// headcount is [Game.Players] without the noun: "2 to 6".
func (g *Game) headcount() string {
	least := g.facts.Players[0]
	most := g.facts.Players[1]
	switch {
	case least == most:
		return strconv.Itoa(least)
	case g.own && most == maxPlayers:
		return fmt.Sprintf("%d or more", least)
	case least+1 < most && len(g.facts.NotPlayers) == 0:
		return fmt.Sprintf("%d to %d", least, most)
	}
	var counts []string
	for n := least; n < most; n++ {
		if g.seats(n) {
			counts = append(counts, strconv.Itoa(n))
		}
	}
	return fmt.Sprintf("%s or %d", strings.Join(counts, ", "), most)
}

// Lesson returns the game's picture lesson as docs/lessons.md describes it, or nothing.
func (g *Game) Lesson() string { return string(g.lesson) }

// Needs says what to fetch, or nothing for one of the room's own games.
func (g *Game) Needs() string { return g.facts.Needs }

// Minutes returns the length of a usual game, or 0 if that is not known.
func (g *Game) Minutes() int { return g.facts.Minutes }

func (g *Game) seats(players int) bool {
	return g.facts.Players[0] <= players && players <= g.facts.Players[1] &&
		!slices.Contains(g.facts.NotPlayers, players)
}

// Rules returns everything there is to read about the game, starting with the
// one-minute version. House holds a table's house rules, or is nil for the room's.
func (g *Game) Rules(house scorers.Rules) ([]rich.Part, error) {
	if house == nil {
		house = g.house
	}
	body, err := g.body()
	if err == nil {
		body, err = g.under(house, body)
	}
	if err != nil {
		return nil, fmt.Errorf("games/%s.md: %w", g.ID, err)
	}
	if g.own {
		return g.noted(body), nil // its facts are in its own words
	}
	parts := slices.Concat(g.noted(body)[:1], []rich.Part{g.about()}, body[1:])
	if len(g.relatives) > 0 {
		parts = append(parts, g.related())
	}
	if len(g.facts.Sources) > 0 {
		part := rich.Part{Title: "Further reading"}
		for _, source := range g.facts.Sources {
			part.Blocks = append(part.Blocks, rich.Item{Text: rich.Words(source)})
		}
		parts = append(parts, part)
	}
	return parts, nil
}

func (g *Game) about() rich.Part {
	fact := func(name, value string) rich.Block {
		return rich.Item{Text: rich.Text{{Text: name + ": ", Strong: true}, {Text: value}}}
	}
	part := rich.Part{Title: "At a glance", Blocks: []rich.Block{
		rich.Plain(g.Pitch),
		fact("You need", g.facts.Needs),
		fact("Players", g.headcount()),
		fact("Time", fmt.Sprintf("about %d minutes", g.facts.Minutes)),
		fact("Age", fmt.Sprintf("%d and up", g.facts.Age)),
	}}
	if len(g.Aliases) > 0 {
		part.Blocks = append(part.Blocks, fact("Also called", strings.Join(g.Aliases, ", ")))
	}
	return part
}

func (g *Game) related() rich.Part {
	part := rich.Part{Title: "Related games"}
	for _, relative := range g.relatives {
		part.Blocks = append(part.Blocks, rich.Link{ID: relative.ID, Name: relative.Name, Text: rich.Words(g.facts.Related[relative.ID])})
	}
	return part
}

// Relative returns the related game that one of its rules' links names.
func (g *Game) Relative(id string) *Game {
	return g.relatives[slices.IndexFunc(g.relatives, func(relative *Game) bool { return relative.ID == id })]
}

// link resolves the ids of the game's relatives.
func (g *Game) link(byID map[string]*Game) error {
	for id := range g.facts.Related {
		if byID[id] == nil {
			return fmt.Errorf("the related game %q does not exist", id)
		}
		g.relatives = append(g.relatives, byID[id])
	}
	slices.SortFunc(g.relatives, func(a, b *Game) int { return strings.Compare(a.Name, b.Name) })
	return nil
}

func parseGame(id string, source []byte) (*Game, error) {
	facts, body, err := parseHeader(source)
	if err != nil {
		return nil, err
	}
	rules, lesson, _ := bytes.Cut(body, []byte("\n## Lesson\n"))
	game := newGame(id, facts, func() ([]rich.Part, error) { return parseParts(rules) })
	game.lesson = lesson
	return game, nil
}

func newGame(id string, facts header, body func() ([]rich.Part, error)) *Game {
	game := &Game{
		ID: id, Name: facts.Name, Aliases: facts.Aliases, Section: facts.Section, Pitch: facts.Pitch,
		Scorer: facts.Scorer,
		facts:  facts,
		body:   sync.OnceValues(body),
	}
	game.names = slice.Map(slices.Concat([]string{facts.Name}, facts.Aliases, facts.SearchOnly), newSearchName)
	return game
}
