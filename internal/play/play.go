// Package play holds what the games that are played on the screen share. Each of the packages
// below it has one game's rules and its coach. They are pure: a seed and the moves decide everything.
//
// A coach is also the opponent. It is given a view that holds only what its seat can see.
// Errors are sentences for the player, less the capital and the full stop.
package play

import (
	"errors"
	"math/bits"
	"math/rand/v2"

	"headtable/scorers"
)

// You is the player's seat. The kiosk has the rest.
const You = 0

// A Game is one game as its moves have left it.
type Game interface {
	// Turn is the seat to move, and Legal is all that it may do.
	Turn() int
	Legal() []Move
	// Do makes a move for that seat, or explains why not and changes nothing.
	Do(Move) error
	// Advise returns a good move for that seat.
	Advise() Advice
	// Table returns what the player sees, while they have picked some of their pieces.
	Table(Picks) Table

	// News says what the last move did.
	News() string
	Score() *scorers.Match
}

// A Solitaire is a game that is played alone.
type Solitaire interface {
	// Progress says in a few words how far the player has got, and whether that is all the way.
	Progress() (text string, isSolved bool)
}

// A Move is saved as JSON, so its keys and verbs must not change.
type Move struct {
	Verb string `json:"v"`
	// N says which piece or pieces, as the verb has it.
	N int `json:"n,omitempty"`
}

// Next goes on, once the player has seen what happened.
var Next = Move{Verb: "next"}

// ErrNotNow is for a move that belongs to another part of the game.
var ErrNotNow = errors.New("that comes later")

// Advice is a move, with its reason in a sentence.
type Advice struct {
	Move Move
	// Picks are the pieces to pick before it.
	Picks  Picks
	Reason string
}

// Picks is some of the pieces in a hand, by their places.
type Picks uint

// Has reports whether a place is picked.
func (p Picks) Has(place int) bool { return p&Pick(place) != 0 }

// Count returns how many are picked.
func (p Picks) Count() int { return bits.OnesCount(uint(p)) }

// First returns the first place that is picked.
func (p Picks) First() int { return bits.TrailingZeros(uint(p)) }

// Pick returns some places as picks.
func Pick(places ...int) (p Picks) {
	for _, place := range places {
		p |= 1 << place
	}
	return p
}

// Every returns each way to pick among so many places, from none to all.
func Every(places int) []Picks {
	every := make([]Picks, Pick(places))
	for i := range every {
		every[i] = Picks(i)
	}
	return every
}

// Split parts some pieces into those that are picked and the rest.
func Split[T any](pieces []T, p Picks) (picked, rest []T) {
	for place, piece := range pieces {
		if p.Has(place) {
			picked = append(picked, piece)
		} else {
			rest = append(rest, piece)
		}
	}
	return picked, rest
}

// Best returns the place of the first piece that is worth the most.
func Best[T any](pieces []T, worth func(T) float64) (best int) {
	var most float64
	for place, piece := range pieces {
		if w := worth(piece); place == 0 || w > most {
			best = place
			most = w
		}
	}
	return best
}

// Luck returns the luck of one deal or roll. Taking a move back and making it again changes none of it.
func Luck(seed uint64, event int) *rand.Rand { return rand.New(rand.NewPCG(seed, uint64(event))) }

// Roll returns so many dice.
func Roll(luck *rand.Rand, count int) []int {
	dice := make([]int, count)
	for i := range dice {
		dice[i] = 1 + luck.IntN(6)
	}
	return dice
}

// Shuffle mixes some pieces in place, and returns them.
func Shuffle[T any](luck *rand.Rand, pieces []T) []T {
	luck.Shuffle(len(pieces), func(i, j int) { pieces[i], pieces[j] = pieces[j], pieces[i] })
	return pieces
}
