package play

import "headtable/internal/piece"

// A Table is what the player sees. It holds nothing that is hidden from them.
type Table struct {
	// Prompt says what to do.
	Prompt string
	// Middle is what lies between the players, or else Line is.
	Middle []Pile
	Line   []piece.Domino
	// Hand holds the pieces that can be tapped. Preset are those that start out picked.
	Hand   []Spot
	Preset Picks
	// PicksOne means that a pick takes the place of the last.
	PicksOne bool
	// Columns means that the hand is a game of Klondike: its stock, waste and foundations, and then its columns.
	Columns bool
	// Actions are the moves that are buttons, the likeliest last. None will be refused.
	Actions []Action
	// Choices stand in place of actions, where there are many and none is the likeliest.
	Choices []Action
}

// A Pile is some pieces under a name. It may be empty.
type Pile struct {
	Label  string
	Pieces []piece.Piece
	// Suit, if it is set, is shown in place of any pieces.
	Suit  byte
	IsLit bool
}

// A Spot is a piece, or a pile of them, that can be tapped.
type Spot struct {
	Pile
	// Move is what a tap does. With no verb, a tap picks it or puts it back.
	Move Move
}

// An Action is a button.
type Action struct {
	Label string
	Move  Move
}

// GoOn is the only action of a table that waits to be seen.
func GoOn(label string) []Action { return []Action{{label, Next}} }

// Wait is the move of a piece that cannot be played just now.
var Wait = Move{Verb: "wait"}

// Spots makes a hand. Move returns what a tap on each place does.
func Spots(pieces []piece.Piece, move func(place int) Move) (spots []Spot) {
	for place, one := range pieces {
		spots = append(spots, Spot{Pile{Pieces: []piece.Piece{one}}, move(place)})
	}
	return spots
}

// ToPick is the move of pieces that are picked before anything is done with them.
func ToPick(int) Move { return Move{} }

// ToWait is the move of pieces that are only to be seen.
func ToWait(int) Move { return Wait }

// To returns the move of pieces that are played by one tap.
func To(verb string) func(int) Move { return func(place int) Move { return Move{verb, place} } }
