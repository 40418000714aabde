// Package play holds what the games that are played on the screen have in common. Each package below it has one
// game's rules and its player, and package all lists them.
//
// The rules are pure: a seed and the moves decide everything. They know nothing of the screen, or of who is choosing.
package play

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"headtable/scorers"
)

// The turns that are no seat's.
const (
	// House is the turn of the rules themselves, when they must deal or count. They have one legal move,
	// which is asked for off the loop, so finding it may take a search.
	House = -1
	// Nobody is the turn once the game is over.
	Nobody = -2
)

// A State is one game as its moves have left it.
type State interface {
	// Turn is the seat to move, or [House] or [Nobody].
	Turn() int
	Legal() []Move
	// Apply makes a move for whoever has the turn, and returns what happened, starting with that move.
	// It refuses one that is not legal, saying why to the player, and then changes nothing.
	Apply(Move) ([]Event, error)
	Clone() State
	// View returns only what a seat can know.
	View(seat int) View
	Score() *scorers.Match
}

// A Solvable is the state of a game for one, which can end without being won.
type Solvable interface {
	IsSolved() bool
}

// A View is a game as one seat sees it. Each game has a type of its own, which shares no memory with its state.
type View interface {
	// Pieces returns those that the seat holds, written as in a move.
	Pieces() []string
	// Moves returns what the seat may do. There are none unless it has the turn.
	Moves() []Move
}

// A Player chooses a move, off the loop. It is both the opponent and the giver of hints.
type Player interface {
	Choose(context.Context, View) Advice
}

// Advice is a move, with its reason in a sentence.
type Advice struct {
	Move   Move
	Reason string
}

// A Move is a verb and what it acts on, with spaces between: "play JH". Moves are saved, so their words must not change.
type Move string

// NewMove writes one.
func NewMove(verb string, objects ...any) Move {
	return Move(strings.TrimSpace(fmt.Sprintln(append([]any{verb}, objects...)...)))
}

// Verb returns its first word.
func (m Move) Verb() string {
	verb, _, _ := strings.Cut(string(m), " ")
	return verb
}

// Objects returns the words after its verb.
func (m Move) Objects() []string {
	_, rest, _ := strings.Cut(string(m), " ")
	return strings.Fields(rest)
}

// An Event is a move that was made, or something that came of one. Events drive the news and the sounds.
type Event struct {
	Seat int
	Move Move
	// IsOutcome marks what is no move, such as a trick taken or points scored.
	IsOutcome bool
	// SeenBy, unless it is nil, holds the only seats that may know of it.
	SeenBy []int
}

// IsSeenBy reports whether any of some seats may know of it.
func (e Event) IsSeenBy(seats ...int) bool {
	return e.SeenBy == nil || slices.ContainsFunc(seats, func(seat int) bool { return slices.Contains(e.SeenBy, seat) })
}

// A Setup is all that is settled before a game begins.
type Setup struct {
	Seed uint64
	// Names has one for each seat.
	Names []string
	// HasStandIns means that the people gave no names, so that theirs only number the seats.
	HasStandIns bool
	// Rules are the room's house rules for the game's scorer. Options answer [Kind.Options], and have every key.
	Rules, Options scorers.Rules
	// IsGentle asks for fewer pieces and a short game.
	IsGentle bool
	// Edition is what [Kind.Edition] was when the game began. [Start] sets it.
	Edition int
}

// ScoringRules returns a copy of the house rules. In a gentle game, those given are laid over them.
func (s Setup) ScoringRules(gentle scorers.Rules) scorers.Rules {
	rules := scorers.Rules{}
	maps.Copy(rules, s.Rules)
	if s.IsGentle {
		maps.Copy(rules, gentle)
	}
	return rules
}

// A Kind is a game that can be played on the screen.
type Kind struct {
	// ID is the game's in the catalog.
	ID string
	// Seats is how many play, when one person is at the kiosk.
	Seats int
	// MostPeople is how many may take turns at the kiosk, with a seat each. It is 1 for a game that hides pieces.
	MostPeople int
	// Options are the ways to play that a player may choose, beside the room's house rules.
	Options []scorers.HouseRule
	// Teaching is the seed of a first game, in which the hints score early and win.
	Teaching uint64
	// Edition goes up when the rules change so that a game that was saved earlier must be replayed in the earlier way.
	Edition int

	Start func(Setup) (State, error)
	// Strong gives the hints, too. A game with no opponents has no Gentle.
	Strong, Gentle Player
}
