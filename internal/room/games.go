package room

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"headtable/catalog"
	"headtable/internal/files/gamefile"
	"headtable/internal/files/textfile"
	"headtable/internal/room/store"
	"headtable/internal/slice"
	"headtable/internal/text/rich"
	"headtable/internal/text/words"
	"headtable/scorers/pad"
)

const (
	// idPrefix keeps the room's games clear of any that a later version may bring.
	idPrefix = "room-"
	// maxStock is the most that the room's games may come to, since all are held in memory.
	maxStock = 50 * textfile.MB
	// ours marks a game that has the name of a built-in one.
	ours = " (our rules)"
)

// A Game is one of the room's own.
type Game struct {
	ID string
	gamefile.Game
	// Damaged means that only its id is known.
	Damaged bool

	size int
}

func (r *Room) stock(builtIn *catalog.Catalog, stored []store.RoomGame) {
	var own []catalog.OwnGame
	for _, row := range stored {
		g := Game{ID: row.ID, size: len(row.Body)}
		if row.Damaged || json.Unmarshal([]byte(row.Body), &g.Game) != nil || g.Name == "" || len(g.Parts) == 0 {
			g.Game = gamefile.Game{Name: strings.TrimPrefix(row.ID, idPrefix)}
			g.Damaged = true
			r.Faults = append(r.Faults, fmt.Sprintf("The room’s game “%s” is damaged. Add it again, or remove it.", g.Name))
		} else {
			own = append(own, g.own())
		}
		r.Games = append(r.Games, g)
	}
	house := r.Shelf.house(func(id string) string {
		if game := builtIn.ByID(id); game != nil {
			return game.Scorer
		}
		return pad.Plain.ID
	})
	r.Catalog = builtIn.In(catalog.Room{Own: own, Hidden: r.Shelf.Hidden, House: house, Notes: r.Shelf.Notes})
}

func (g Game) own() catalog.OwnGame {
	return catalog.OwnGame{
		ID: g.ID, Name: g.Name, Section: g.Section, Equipment: g.Equipment, Players: g.Players, Minutes: g.Minutes, Age: g.Age, Scoring: g.Scoring,
		Parts: func() ([]rich.Part, error) { return g.Rules(), nil },
	}
}

// An Addition is a game about to be added.
type Addition struct {
	Game
	// Beside is the name of the built-in game that it shares its name with, if any. That game stays.
	Beside string
	// Replaces means that the room has a game of this name already.
	Replaces bool
}

// Plan says what adding games would do, or why it cannot be done.
func (k Keeper) Plan(r Room, games []gamefile.Game) ([]Addition, error) {
	var plan []Addition
	count := len(r.Games)
	size := slice.Sum(r.Games, func(g Game) int { return g.size })
	for _, game := range games {
		a := Addition{Game: Game{ID: idPrefix + gamefile.Key(game.Name), Game: game}}
		if slices.ContainsFunc(plan, func(other Addition) bool { return other.ID == a.ID }) {
			return nil, fmt.Errorf("two of the games are called “%s”; give each a name of its own", game.Name)
		}
		if builtIn, err := k.BuiltIn.Lookup(game.Name); err == nil {
			a.Beside = builtIn.Name
			a.Name = game.Name + ours
		}
		body, err := json.Marshal(a.Game.Game)
		if err != nil {
			return nil, err
		}
		at := slices.IndexFunc(r.Games, func(g Game) bool { return g.ID == a.ID })
		a.Replaces = at >= 0
		if a.Replaces {
			count--
			size -= r.Games[at].size
		}
		plan = append(plan, a)
		count++
		size += len(body)
	}
	if count > gamefile.Most {
		return nil, gamefile.ErrTooMany
	}
	if size > maxStock {
		return nil, errors.New("the room’s own games would come to more than the limit of 50 MB")
	}
	return plan, nil
}

// Remark says what is special about adding the game, if anything is.
func (a Addition) Remark() string {
	switch {
	case a.Replaces:
		return "It replaces the one that was added before."
	case a.Beside != "":
		return "The kiosk’s own " + a.Beside + " stays too."
	}
	return ""
}

// SaveScoring saves how one of the room's games is scored, in place of any house rules for it.
func (k Keeper) SaveScoring(game Game) error {
	if err := k.Add(Addition{Game: game}); err != nil {
		return err
	}
	return k.Arrange(func(s *Shelf) { delete(s.House, game.ID) })
}

// DescribeScoring says how a game would be scored.
func DescribeScoring(s catalog.OwnScoring) string {
	said := []string{"each plays alone", "the highest score wins", "the players say when it ends"}
	if s.Partners {
		said[0] = "four or more play as partners"
	}
	if s.LowWins {
		said[1] = "the lowest score wins"
	}
	if s.Target > 0 {
		said[2] = "it ends at " + words.Number(s.Target)
	}
	if s.Rounds > 0 {
		said[2] = "it lasts " + words.Count(s.Rounds, "round")
	}
	if s.Items != nil {
		said = append(said, "it has "+words.Count(len(s.Items), "counter"))
	}
	return words.And(said)
}

// Add saves games, all or none.
func (k Keeper) Add(plan ...Addition) error {
	rows := make([]store.RoomGame, len(plan))
	for i, a := range plan {
		body, err := json.Marshal(a.Game.Game)
		if err != nil {
			return err
		}
		rows[i] = store.RoomGame{ID: a.ID, Body: string(body)}
	}
	return k.Store.PutRoomGames(rows...)
}

// Remove removes one of the room's games, and its place on the shelf. Its scores stay.
func (k Keeper) Remove(id string) error {
	if err := k.Store.RemoveRoomGame(id); err != nil {
		return err
	}
	return k.Arrange(func(s *Shelf) {
		is := func(other string) bool { return other == id }
		s.Hidden = slices.DeleteFunc(s.Hidden, is)
		s.Featured = slices.DeleteFunc(s.Featured, is)
		delete(s.House, id)
		delete(s.Notes, id)
	})
}

// Own returns the room's own game that has that id, or else that name, however spelled.
func (r Room) Own(name string) (Game, bool) {
	if game, found := slice.Find(r.Games, func(g Game) bool { return g.ID == name }); found {
		return game, true
	}
	key := gamefile.Key(name)
	return slice.Find(r.Games, func(g Game) bool { return idPrefix+key == g.ID || key == gamefile.Key(g.Name) })
}

// Preview returns a game as the catalog would have it.
func (k Keeper) Preview(g Game) *catalog.Game {
	return k.BuiltIn.In(catalog.Room{Own: []catalog.OwnGame{g.own()}}).ByID(g.ID)
}
