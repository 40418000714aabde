package euchre

import (
	"errors"
	"fmt"
	"slices"

	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/play/tricks"
)

// A View is the game as one seat sees it.
type View struct {
	tricks.View
	Phase  Phase
	Upcard piece.Card
	// Discarded is known only to the dealer.
	Discarded piece.Card
	// Maker is who called, once there is a trump.
	Maker int
	// HasPassed marks those who have passed in this round of calling.
	HasPassed [tricks.Seats]bool
}

// CallOf returns the move that makes a suit trump.
func CallOf(suit byte) play.Move { return play.NewMove(Call, string(suit)) }

// SuitOf returns the suit that a call names.
func SuitOf(call play.Move) byte { return call[len(call)-1] }

func withTrump(suit byte) tricks.Ranking { return tricks.Ranking{Trump: suit, Bowers: true} }

// TeamTricks counts the tricks that a seat and its partner have taken.
func (v View) TeamTricks(seat int) int { return v.TricksOf(seat) + v.TricksOf(tricks.Across(seat)) }

// IsShort reports whether one of a seat's team is playing alone.
func (v View) IsShort(seat int) bool { return v.IsOut[seat] || v.IsOut[tricks.Across(seat)] }

// IsStuck reports whether the seat is a dealer who may not pass again.
func (v View) IsStuck() bool {
	return v.Phase == SecondRound && v.Seat == v.Dealer && v.Score.Rules.IsOn("stick_the_dealer")
}

// Callable returns the suits that may be called in this round.
func (v View) Callable() []byte {
	if v.Phase == FirstRound {
		return []byte{v.Upcard.Suit}
	}
	return slices.DeleteFunc([]byte(piece.Suits), func(suit byte) bool { return suit == v.Upcard.Suit })
}

// Moves returns what the seat may do.
func (v View) Moves() (moves []play.Move) {
	if v.Turn != v.Seat {
		return nil
	}
	switch v.Phase {
	case MakerChooses, DefenderChooses:
		return []play.Move{Alone, Together}
	case Discarding:
		return play.CardMoves(Discard, v.Hand)
	case Playing:
		return play.CardMoves(tricks.Play, v.Following(v.Hand, v.Trick.Cards))
	}
	if !v.IsStuck() {
		moves = append(moves, Pass)
	}
	for _, suit := range v.Callable() {
		moves = append(moves, CallOf(suit))
	}
	return moves
}

// refusal says why a move is not legal.
func (v View) refusal(move play.Move) error {
	card := move.Card()
	switch {
	case move == Pass && v.IsStuck():
		return errors.New("the dealer may not pass a second time, so name a suit")
	case v.Phase == SecondRound && move == CallOf(v.Upcard.Suit):
		return errors.New("that suit was turned down, so name another")
	case v.Phase < Discarding && move.Verb() == tricks.Play:
		return errors.New("no card is played until the calling is over")
	case v.Phase == Playing && slices.Contains(play.CardMoves(tricks.Play, v.Hand), move):
		return v.notFollowing(card)
	}
	return errors.New("you cannot do that now")
}

// notFollowing explains a card that fails to follow suit. The left bower is the usual cause.
func (v View) notFollowing(card piece.Card) error {
	led := v.Suit(v.Trick.Cards[0])
	following := v.InSuit(v.Hand, led)
	switch {
	case card.Suit == led:
		return fmt.Errorf("that jack is the left bower, a trump. You must play a %s", piece.SuitNoun(led))
	case len(following) == 1 && following[0].Suit != led:
		return fmt.Errorf("trumps were led, and your %s is a trump", following[0])
	}
	return v.CheckFollows(card)
}
