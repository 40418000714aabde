package catalog

import (
	"cmp"
	"maps"
	"slices"

	"headtable/internal/text/rich"
	"headtable/scorers"
	"headtable/scorers/all"
	"headtable/scorers/pad"
)

// A Room is what one room makes of the catalog. Games are named by their ids.
type Room struct {
	Own    []OwnGame
	Hidden []string
	// House holds the house rules that the room usually plays by, and Notes what it has to add.
	House map[string]scorers.Rules
	Notes map[string]string
}

// An OwnGame is a game that the room has written out. A fact that is zero was not given.
type OwnGame struct {
	ID, Name     string
	Section      Section
	Equipment    []Equipment
	Players      [2]int
	Minutes, Age int
	Scoring      OwnScoring
	// Parts returns at least one part. It is called when they are first needed.
	Parts func() ([]rich.Part, error)
}

// OwnScoring is how one of the room's own games is scored. The zero value is a plain pad.
type OwnScoring struct {
	Partners bool `json:"partners,omitempty"`
	LowWins  bool `json:"low_wins,omitempty"`
	// The game ends at a Target, or after some Rounds. With neither, the players end it.
	Target int `json:"target,omitempty"`
	Rounds int `json:"rounds,omitempty"`
	// Items become counters.
	Items []scorers.Item `json:"items,omitempty"`
}

func (s OwnScoring) rules() scorers.Rules {
	rules := scorers.Rules{}
	if s.LowWins {
		rules["low_wins"] = true
	}
	if s.Target > 0 {
		rules["target"] = s.Target
	}
	if s.Rounds > 0 {
		rules["hands"] = s.Rounds
	}
	return rules
}

// Items returns what scores in one of the room's own games, or nil.
func (g *Game) Items() []scorers.Item { return g.scoring.Items }

// UsualTeams returns the teams that so many would make, or nil.
func (g *Game) UsualTeams(players int) [][]int {
	scorer := all.Lookup(cmp.Or(g.Scorer, pad.Plain.ID))
	if pairs := players / 2; g.scoring.Partners && players%2 == 0 && 2 <= pairs && pairs <= scorer.MaxPlayers {
		return scorers.Deal(players, pairs)
	}
	return scorer.UsualTeams(players)
}

// In returns the catalog as a room has it. Its hidden games are found only by their ids.
func (c *Catalog) In(room Room) *Catalog {
	ours := &Catalog{byID: map[string]*Game{}, guide: c.guide}
	for id, game := range c.byID {
		ours.byID[id] = new(*game)
	}
	for _, own := range room.Own {
		if ours.byID[own.ID] == nil {
			ours.byID[own.ID] = own.game()
		}
	}
	for id, game := range ours.byID {
		game.house = room.House[id]
		if own := game.scoring.rules(); len(own) > 0 {
			maps.Copy(own, game.house)
			game.house = own
		}
		game.note = room.Notes[id]
		if !slices.Contains(room.Hidden, id) {
			ours.games = append(ours.games, game)
		}
		relatives := game.relatives
		game.relatives = nil
		for _, relative := range relatives {
			if !slices.Contains(room.Hidden, relative.ID) {
				game.relatives = append(game.relatives, ours.byID[relative.ID])
			}
		}
	}
	ours.sort()
	return ours
}

func (c *Catalog) sort() {
	keys := make(map[*Game]string, len(c.games))
	for _, game := range c.games {
		keys[game] = fold(game.Name)
	}
	slices.SortFunc(c.games, func(a, b *Game) int { return cmp.Or(cmp.Compare(keys[a], keys[b]), cmp.Compare(a.ID, b.ID)) })
}

func (o OwnGame) game() *Game {
	facts := header{
		Name: o.Name, Section: o.Section, Pitch: "One of the room’s own games.", Scorer: pad.Plain.ID, Seated: true,
		Equipment: o.Equipment, Minutes: o.Minutes, Age: o.Age,
		Players: [2]int{cmp.Or(o.Players[0], 1), cmp.Or(o.Players[1], maxPlayers)},
	}
	if o.Scoring.Items != nil {
		facts.Scorer = pad.Itemized.ID
	}
	game := newGame(o.ID, facts, o.Parts)
	game.scoring = o.Scoring
	game.own = true
	return game
}

// House returns the house rules that the room usually plays the game by. It may
// be nil, and must not be changed.
func (g *Game) House() scorers.Rules { return g.house }

// Note returns what the room has to say about the game, if anything.
func (g *Game) Note() string { return g.note }

// noted returns the parts with the room's note at the head of the first, where nobody can miss it.
func (g *Game) noted(parts []rich.Part) []rich.Part {
	if g.note != "" {
		note := rich.Line("House note: ", g.note)
		parts[0].Blocks = slices.Concat([]rich.Block{note}, parts[0].Blocks)
	}
	return parts
}
