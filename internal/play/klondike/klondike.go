// Package klondike plays Klondike, turning one card at a time.
package klondike

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/scorers"
	"headtable/scorers/pad"
)

const (
	turnVerb = "turn"
	stopVerb = "stop"
	// The N of a move is made by shift.
	moveVerb = "move"
)

// The places, in the order of the table's spots.
const (
	stock = iota
	waste
	foundations
	firstColumn
	columns = 7
	places  = firstColumn + columns
)

func shift(from, to int) play.Move { return play.Move{Verb: moveVerb, N: from*places + to} }

type game struct {
	play.Keeper
	view
	// hidden holds the face-down cards of the stock and the columns, by place.
	hidden [places][]piece.Card
}

// New deals a game. It is one deal, whatever the house rules.
func New(seed uint64, _ scorers.Rules) (play.Game, error) {
	keeper, err := play.NewKeeper("klondike", play.Alone, nil)
	if err != nil {
		return nil, err
	}
	g := &game{Keeper: keeper}
	deck := play.Shuffle(play.Luck(seed, 0), play.Deck())
	for column := range columns {
		g.hidden[firstColumn+column] = deck[: column+1 : column+1]
		deck = deck[column+1:]
		g.turnUp(firstColumn+column, firstColumn+column)
	}
	g.hidden[stock] = deck
	g.down[stock] = len(deck)
	g.Tell("Build each suit from the ace up.")
	return g, nil
}

// turnUp lays the top hidden card of one place face up on another.
func (g *game) turnUp(from, to int) {
	last := len(g.hidden[from]) - 1
	g.shown[to] = append(slices.Clip(g.shown[to]), g.hidden[from][last])
	g.hidden[from] = g.hidden[from][:last]
	g.down[from] = last
}

func (g *game) Turn() int { return play.You }

func (g *game) Legal() []play.Move {
	moves := []play.Move{{Verb: stopVerb}}
	if g.inStockAndWaste() > 0 {
		moves = append(moves, play.Move{Verb: turnVerb})
	}
	for from := range places {
		for to := range places {
			if g.movable(from, to) != nil {
				moves = append(moves, shift(from, to))
			}
		}
	}
	return moves
}

func (g *game) Do(m play.Move) error {
	switch {
	case m.Verb == stopVerb:
		g.Tell("That is as far as this deal goes.")
		g.score()
	case m.Verb == turnVerb && g.inStockAndWaste() == 0:
		return errors.New("the stock is used up")
	case m.Verb == turnVerb:
		g.turnStock()
	case m.Verb == moveVerb && 0 <= m.N && m.N < places*places:
		return g.move(m.N/places, m.N%places)
	default:
		return play.ErrNotNow
	}
	return nil
}

func (g *game) score() { g.Enter(pad.Layout{Player: scorers.Some(play.You), Pieces: g.built[:]}) }

func (g *game) turnStock() {
	g.idle++
	if len(g.hidden[stock]) > 0 {
		g.turnUp(stock, waste)
		g.Tell("You turned up the %s.", top(g.shown[waste]).String())
		return
	}
	g.hidden[stock] = slices.Clone(g.shown[waste])
	slices.Reverse(g.hidden[stock])
	g.down[stock] = len(g.hidden[stock])
	g.shown[waste] = nil
	g.Tell("The waste is the stock again.")
}

func (g *game) move(from, to int) error {
	cards := g.movable(from, to)
	if cards == nil {
		return g.whyNot(from, to)
	}
	g.idle = 0
	g.shown[from] = g.shown[from][:len(g.shown[from])-len(cards)]
	g.Tell("You moved the %s.", cards[0].String())
	if to == foundations {
		g.built[strings.IndexByte(piece.Suits, cards[0].Suit)]++
	} else {
		g.shown[to] = slices.Concat(g.shown[to], cards)
	}
	if len(g.shown[from]) == 0 && len(g.hidden[from]) > 0 {
		g.turnUp(from, from)
		g.TellMore("Under it was the %s.", top(g.shown[from]).String())
	}
	if slices.Min(g.built[:]) == piece.King {
		g.score()
	}
	return nil
}

func (g *game) Progress() (string, bool) {
	home := 0
	for _, rank := range g.built {
		home += rank
	}
	return fmt.Sprintf("%d of 52 cards home", home), home == len(play.Deck())
}

func (g *game) Advise() play.Advice { return g.advise() }

func (g *game) Table(picks play.Picks) play.Table {
	t := play.Table{Columns: true, Prompt: "Tap a card, or the stock.", Actions: []play.Action{{Label: "I am stuck", Move: play.Move{Verb: stopVerb}}}}
	for place := range places {
		spot := play.Spot{Pile: g.pile(place)}
		switch {
		case place == stock:
			spot.Move = play.Move{Verb: turnVerb}
		case picks != 0 && picks.First() != place:
			spot.Move = shift(picks.First(), place)
		}
		t.Hand = append(t.Hand, spot)
	}
	if picks != 0 {
		t.Prompt = "Now tap where it goes."
	}
	return t
}

func (v view) pile(place int) play.Pile {
	faceDown := slices.Repeat([]piece.Piece{piece.Card{}}, v.down[place])
	switch place {
	case stock:
		return play.Pile{Label: "Stock", Pieces: faceDown[:min(1, len(faceDown))]}
	case waste:
		return play.Pile{Label: "Waste", Pieces: piece.Cards(v.shown[waste][max(0, len(v.shown[waste])-1):]...)}
	case foundations:
		pile := play.Pile{Label: "Foundations"}
		for suit, rank := range v.built {
			if rank > 0 {
				pile.Pieces = append(pile.Pieces, piece.Cards(piece.Card{Rank: rank, Suit: piece.Suits[suit]})...)
			}
		}
		return pile
	}
	return play.Pile{Label: fmt.Sprint("Column ", place-firstColumn+1), Pieces: append(faceDown, piece.Cards(v.shown[place]...)...)}
}
