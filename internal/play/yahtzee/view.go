package yahtzee

import (
	"slices"

	"headtable/internal/play"
	"headtable/internal/play/cup"
	"headtable/scorers"
	"headtable/scorers/dice"
)

// A View is the whole game, since nothing is hidden but the rolls to come.
type View struct {
	Seat, Turn int
	// Turns counts those that are complete, and Rolls those of this turn.
	Turns, Rolls int
	// Throws counts the rolls of the whole game.
	Throws int
	// Dice are the last turn's until this one's first roll. There are none before the game's first.
	Dice cup.Dice
	// Cards has one for each seat.
	Cards []Card
	// Last is how the last turn ended, once there has been one.
	Last  Filling
	Score *scorers.Match
}

// A Card holds one player's boxes, from Ones down.
type Card []Box

// Upper returns the points in Ones to Sixes.
func (c Card) Upper() (points int) {
	for _, box := range c[:faces] {
		if box.IsFilled {
			points += box.Points
		}
	}
	return points
}

// A Box is one line of a card.
type Box struct {
	ID   dice.BoxID
	Name string
	// Points are what it holds if it IsFilled, or what it would hold if it IsOffered for the dice on the table.
	Points              int
	IsFilled, IsOffered bool
}

// Move returns the one that fills it.
func (b Box) Move() play.Move { return play.NewMove(Score, b.ID) }

// A Filling is a box that a player filled.
type Filling struct {
	Seat int
	Box  Box
	// Bonus is what came with it, for the upper boxes or for an extra Yahtzee.
	Bonus int
}

func cardOf(score *scorers.Match, seat int) (card Card) {
	for _, line := range dice.CardOf(score, seat) {
		if line.Box != "" {
			card = append(card, Box{ID: line.Box, Name: line.Name, Points: line.Points.N, IsFilled: line.Points.Set})
		}
	}
	return card
}

func (s *state) card(seat int) Card { return cardOf(s.Score(), seat)[:s.boxes] }

func (s *state) View(seat int) play.View {
	v := View{
		Seat: seat, Turn: s.Turn(), Turns: s.turns, Rolls: s.rolls, Throws: s.throws,
		Dice: slices.Clone(s.dice), Last: s.last, Score: s.Score(),
	}
	for owner := range s.Score().Totals {
		v.Cards = append(v.Cards, s.card(owner))
	}
	if s.rolls > 0 {
		s.offer(v.Cards[v.Turn])
	}
	return v
}

// offer writes in what the dice would earn. Only five alike can be a joker, so only they need the whole game tried.
func (s *state) offer(card Card) {
	pays := pay()[everyHandful().number[handfulOf(s.dice.Faces())]]
	for at, box := range card {
		switch {
		case box.IsFilled:
		case pays[yahtzeeBox] == 0:
			card[at].Points = pays[at]
			card[at].IsOffered = true
		default:
			after, line := s.Try(s.entry(box))
			card[at].Points = cardOf(after, s.Turn())[at].Points
			card[at].IsOffered = line.Refused == nil
		}
	}
}

// Pieces implements [play.View].
func (v View) Pieces() []string {
	if v.Seat != v.Turn || v.Rolls == 0 {
		return []string{}
	}
	return v.Dice.Codes()
}

// Moves implements [play.View].
func (v View) Moves() (moves []play.Move) {
	switch {
	case v.Seat != v.Turn:
		return nil
	case v.Rolls == 0:
		return []play.Move{cup.Roll}
	}
	for _, kept := range v.Dice.Choices() {
		if v.Rolls < MostRolls && len(kept) < AllDice {
			moves = append(moves, Keeping(kept))
		}
	}
	for _, box := range v.Cards[v.Seat] {
		if box.IsOffered {
			moves = append(moves, box.Move())
		}
	}
	return moves
}
