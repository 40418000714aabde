package concentration

import (
	"slices"

	"headtable/internal/piece"
	"headtable/internal/play"
)

// A View is what a player with a perfect memory knows. Every seat knows the same.
type View struct {
	Seat, Turn int
	Legal      []play.Move
	// HasPictures means that each rank stands for a picture, and that suits mean nothing.
	HasPictures bool
	// Places holds the cards that have ever been turned up. The rest are the zero Card.
	Places []piece.Card
	// Up holds the places turned in the latest turn. Two stay up until the next turn begins.
	Up []int
	// Wins are in the order in which they were found.
	Wins []Win
	// Turns counts those that everyone has finished.
	Turns int
}

func (s *state) View(seat int) play.View {
	v := View{
		Seat: seat, Turn: s.turn, HasPictures: s.hasPictures,
		Places: slices.Clone(s.seen), Up: slices.Clone(s.up), Wins: slices.Clone(s.wins), Turns: s.turns,
	}
	if s.Turn() == seat {
		v.Legal = s.Legal()
	}
	return v
}

// Pairs returns how many there were at the start.
func (v View) Pairs() int { return len(v.Places) / inAPair }

// IsWon reports whether the card at a place is in a pair that has been found.
func (v View) IsWon(place int) bool { return isWon(v.Wins, place) }

// WinsOf returns the pairs that a seat has found.
func (v View) WinsOf(seat int) []Win {
	return slices.DeleteFunc(slices.Clone(v.Wins), func(win Win) bool { return win.Seat != seat })
}

// Pieces returns the cards that the seat has won.
func (v View) Pieces() []string {
	var won []piece.Card
	for _, win := range v.WinsOf(v.Seat) {
		won = append(won, v.Places[win.Places[0]], v.Places[win.Places[1]])
	}
	return play.Codes(won)
}

// Moves implements [play.View].
func (v View) Moves() []play.Move { return v.Legal }
