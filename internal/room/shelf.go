package room

import (
	"slices"

	"headtable/catalog"
	"headtable/internal/files/gamelog"
	"headtable/internal/slice"
	"headtable/scorers"
	"headtable/scorers/all"
)

// Limits on a shelf.
const (
	MaxFeatured = 4
	MaxNote     = 300
)

// A Shelf is how the room has arranged its games, by their ids. It is stored as JSON, so its keys must not change.
type Shelf struct {
	Hidden   []string `json:"hidden"`
	Featured []string `json:"featured"`
	// Drawer is what there is to play with, or nil if staff have not said.
	Drawer []catalog.Equipment `json:"drawer"`
	House  map[string]House    `json:"house"`
	Notes  map[string]string   `json:"notes"`
}

// House is a game's usual house rules in this room.
type House scorers.Rules

// UnmarshalJSON reads numbers as the whole numbers that scorers take.
func (h *House) UnmarshalJSON(text []byte) error {
	rules, err := gamelog.ParseRules(text)
	*h = House(rules)
	return err
}

// Arrange changes the shelf.
func (k Keeper) Arrange(change func(*Shelf)) error {
	r, err := k.Load()
	if err != nil {
		return err
	}
	if r.Shelf.House == nil {
		r.Shelf.House = map[string]House{}
	}
	if r.Shelf.Notes == nil {
		r.Shelf.Notes = map[string]string{}
	}
	change(&r.Shelf)
	return k.put(shelfSetting, r.Shelf)
}

// Featured returns the games that stand on Home.
func (r Room) Featured() []*catalog.Game {
	isShown := func(game *catalog.Game) bool { return game != nil && !slices.Contains(r.Shelf.Hidden, game.ID) }
	return slice.Filter(slice.Map(r.Shelf.Featured, r.Catalog.ByID), isShown)
}

// house returns the house rules that their scorers still take.
func (s Shelf) house(scorerOf func(id string) string) map[string]scorers.Rules {
	byGame := map[string]scorers.Rules{}
	for id, rules := range s.House {
		scorer := all.Lookup(scorerOf(id))
		if scorer == nil {
			continue
		}
		for key, value := range rules {
			if _, err := scorer.Resolve(scorers.Rules{key: value}); err != nil {
				continue
			}
			if byGame[id] == nil {
				byGame[id] = scorers.Rules{}
			}
			byGame[id][key] = value
		}
	}
	return byGame
}

// SetRule makes a house rule the room's for a game. The usual answer is not kept, so that it counts as no change.
func (s *Shelf) SetRule(id string, scorer *scorers.Scorer, key string, value any) {
	if s.House[id] == nil {
		s.House[id] = House{}
	}
	usual, _ := scorer.Resolve(nil) // with no rules, there are none to refuse
	s.House[id][key] = value
	if value == usual[key] {
		delete(s.House[id], key)
	}
}
