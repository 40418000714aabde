package play

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"headtable/internal/files/gamelog"
	"headtable/scorers"
)

// Saved is all that a game needs to be taken up again. It is stored as JSON, so its keys must not change.
type Saved struct {
	Kind        string   `json:"game"`
	Seed        uint64   `json:"seed"`
	Names       []string `json:"names"`
	HasStandIns bool     `json:"stand_ins,omitempty"`
	// People are the seats of those who choose their own moves.
	People    []int           `json:"people"`
	Rules     json.RawMessage `json:"rules,omitempty"`
	Options   json.RawMessage `json:"options,omitempty"`
	IsGentle  bool            `json:"gentle,omitempty"`
	IsCoached bool            `json:"coached,omitempty"`
	Edition   int             `json:"edition,omitempty"`
	Moves     []Move          `json:"moves"`
	// Steps holds where in the moves each choice of a person's began. Undo goes back to the last of them.
	Steps []int `json:"steps,omitempty"`
}

// A Game is one that is being played: its state, and the moves that led there.
type Game struct {
	Kind  Kind
	Setup Setup

	state State
	saved Saved
	// events are those of the latest move.
	events []Event
}

// Start begins a game in which people have some of the seats. Options that are left out have their defaults.
func Start(kind Kind, setup Setup, people []int, isCoached bool) (*Game, error) {
	rules, rulesErr := json.Marshal(setup.Rules)
	options, optionsErr := json.Marshal(setup.Options)
	if err := errors.Join(rulesErr, optionsErr); err != nil {
		return nil, err
	}
	return Resume(kind, Saved{
		Kind: kind.ID, Seed: setup.Seed, Names: setup.Names, HasStandIns: setup.HasStandIns, People: people,
		Rules: rules, Options: options, IsGentle: setup.IsGentle, IsCoached: isCoached, Edition: kind.Edition,
	})
}

// Resume takes a game up again.
func Resume(kind Kind, saved Saved) (*Game, error) {
	setup, err := setupOf(kind, saved)
	if err != nil {
		return nil, err
	}
	g := &Game{Kind: kind, Setup: setup, saved: saved}
	g.saved.Moves = nil
	g.saved.Steps = nil
	g.state, err = kind.Start(setup)
	if err != nil {
		return nil, err
	}
	for i, move := range saved.Moves {
		if err := g.Apply(move); err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	// Moves that were made together were replayed one by one.
	if saved.Steps != nil {
		g.saved.Steps = slices.DeleteFunc(g.saved.Steps, func(step int) bool { return !slices.Contains(saved.Steps, step) })
	}
	return g, nil
}

func setupOf(kind Kind, saved Saved) (setup Setup, err error) {
	seats := len(saved.Names)
	isSeat := func(seat int) bool { return 0 <= seat && seat < seats }
	if seats < kind.Seats || seats > max(kind.Seats, kind.MostPeople) || len(saved.People) == 0 {
		return setup, fmt.Errorf("this game cannot be played by %d", seats)
	}
	if slices.ContainsFunc(saved.People, func(seat int) bool { return !isSeat(seat) }) {
		return setup, fmt.Errorf("the seats run from 0 to %d", seats-1)
	}
	setup = Setup{Seed: saved.Seed, Names: saved.Names, HasStandIns: saved.HasStandIns, IsGentle: saved.IsGentle, Edition: saved.Edition}
	setup.Rules, err = gamelog.ParseRules(saved.Rules)
	if err != nil {
		return setup, err
	}
	chosen, err := gamelog.ParseRules(saved.Options)
	if err != nil {
		return setup, err
	}
	options := scorers.Scorer{ID: kind.ID, HouseRules: kind.Options}
	setup.Options, err = options.Resolve(chosen)
	return setup, err
}

// Saved returns the game as it stands.
func (g *Game) Saved() Saved { return g.saved }

// Turn returns the seat to move, or [House] or [Nobody].
func (g *Game) Turn() int { return g.state.Turn() }

// Legal returns the moves of whoever has the turn.
func (g *Game) Legal() []Move { return g.state.Legal() }

// View returns the game as a seat sees it.
func (g *Game) View(seat int) View { return g.state.View(seat) }

// Score returns the score so far.
func (g *Game) Score() *scorers.Match { return g.state.Score() }

// IsOver reports whether the game has been played out.
func (g *Game) IsOver() bool { return g.Turn() == Nobody }

// IsPerson reports whether a seat's moves are chosen by someone at the kiosk.
func (g *Game) IsPerson(seat int) bool { return slices.Contains(g.saved.People, seat) }

// Events returns as much of what the latest move did as the people may know.
func (g *Game) Events() []Event {
	return slices.DeleteFunc(slices.Clone(g.events), func(e Event) bool { return !e.IsSeenBy(g.saved.People...) })
}

// Apply makes some moves for whoever has the turn, all or none. Undo takes them back together.
func (g *Game) Apply(moves ...Move) error {
	state := g.state
	if len(moves) > 1 {
		state = state.Clone()
	}
	isChosen := g.IsPerson(g.Turn())
	var events []Event
	for _, move := range moves {
		if state.Turn() == Nobody {
			return errors.New("the game is over")
		}
		its, err := state.Apply(move)
		if err != nil {
			return err
		}
		events = append(events, its...)
	}
	if isChosen {
		g.saved.Steps = append(g.saved.Steps, len(g.saved.Moves))
	}
	g.state = state
	g.saved.Moves = append(g.saved.Moves, moves...)
	g.events = events
	return nil
}

// Winners returns the sides that won a game that is over. A game for one is won only if it was solved.
func (g *Game) Winners() []int {
	if puzzle, isForOne := g.state.(Solvable); isForOne && len(g.Setup.Names) == 1 && !puzzle.IsSolved() {
		return nil
	}
	return g.Score().Winners
}

// Adviser returns a function that chooses a move for whoever has the turn now. It may be called from any goroutine.
func (g *Game) Adviser() func(context.Context) Advice {
	if g.Turn() == House {
		state := g.state.Clone()
		return func(context.Context) Advice { return Advice{Move: state.Legal()[0]} }
	}
	view := g.View(g.Turn())
	player := g.playerFor(g.Turn())
	return func(ctx context.Context) Advice { return player.Choose(ctx, view) }
}

// CanUndo reports whether a person has made a move.
func (g *Game) CanUndo() bool { return len(g.saved.Steps) > 0 }

// Undone returns the game as it was before the last move that a person made.
func (g *Game) Undone() *Game {
	saved := g.saved
	saved.Moves = saved.Moves[:saved.Steps[len(saved.Steps)-1]]
	earlier, _ := Resume(g.Kind, saved) // those moves have all been made once
	return earlier
}
