// Package catalog holds the games: their facts, their rules, and the ways of
// finding one. Each game is an embedded Markdown file with a TOML header.
package catalog

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"headtable/internal/slice"
	"headtable/internal/text/rich"
)

//go:embed games/*.md guide.md
var files embed.FS

// A Catalog is a set of games. It never changes, and is safe for concurrent use.
type Catalog struct {
	games []*Game // A to Z
	byID  map[string]*Game
	guide []rich.Part
}

// Load returns the built-in games.
func Load() (*Catalog, error) { return load(files) }

func load(fsys fs.FS) (*Catalog, error) {
	names, err := fs.Glob(fsys, "games/*.md")
	if err != nil {
		return nil, err
	}
	c := &Catalog{byID: map[string]*Game{}}
	for _, name := range names {
		source, err := fs.ReadFile(fsys, name)
		if err != nil {
			return nil, err
		}
		game, err := parseGame(strings.TrimSuffix(path.Base(name), ".md"), source)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		c.games = append(c.games, game)
		c.byID[game.ID] = game
	}
	c.sort()
	for _, game := range c.games {
		if err := game.link(c.byID); err != nil {
			return nil, fmt.Errorf("games/%s.md: %w", game.ID, err)
		}
	}
	source, err := fs.ReadFile(fsys, "guide.md")
	if err == nil {
		c.guide, err = parseParts(source)
	}
	if err != nil {
		return nil, fmt.Errorf("guide.md: %w", err)
	}
	return c, nil
}

// Games returns every game, from A to Z.
func (c *Catalog) Games() []*Game { return slices.Clone(c.games) }

// ByID returns the game with that id, or nil.
func (c *Catalog) ByID(id string) *Game { return c.byID[id] }

// Guide returns the advice on playing together.
func (c *Catalog) Guide() []rich.Part { return c.guide }

// Lookup returns the game that has name as its id, its name or another name,
// ignoring case and punctuation. The error suggests near names.
func (c *Catalog) Lookup(name string) (*Game, error) {
	if game := c.byID[name]; game != nil {
		return game, nil
	}
	hits := c.rank(name)
	if len(hits) > 0 && hits[0].closeness <= sameAlias {
		return hits[0].game, nil
	}
	if len(hits) == 0 {
		return nil, fmt.Errorf("no game is called %q", name)
	}
	near := slice.Map(hits[:min(3, len(hits))], func(hit hit) string { return hit.game.Name })
	return nil, fmt.Errorf("no game is called %q; did you mean %s?", name, strings.Join(near, " or "))
}
