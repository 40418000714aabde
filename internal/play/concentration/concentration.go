// Package concentration plays Concentration alone. The score is the number of turns.
package concentration

import (
	"errors"
	"slices"

	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/text/words"
	"headtable/scorers"
	"headtable/scorers/pad"
)

const (
	turnVerb = "turn"
	pairs    = 8
)

type game struct {
	play.Keeper
	view
	cards []piece.Card
}

// A view is what a player with a perfect memory knows.
type view struct {
	// seen holds the rank at each place that has been turned up, and else 0.
	seen    [2 * pairs]int
	matched play.Picks
	// up holds the places that are turned up in this turn.
	up []int
}

// New lays out the cards.
func New(seed uint64, _ scorers.Rules) (play.Game, error) {
	keeper, err := play.NewKeeper(pad.Plain.ID, play.Alone, scorers.Rules{"low_wins": true})
	if err != nil {
		return nil, err
	}
	g := &game{Keeper: keeper}
	luck := play.Luck(seed, 0)
	for _, rank := range luck.Perm(piece.King)[:pairs] {
		g.cards = append(g.cards, play.Shuffle(luck, play.Deck(rank+1))[:2]...)
	}
	play.Shuffle(luck, g.cards)
	g.Tell("Find the eight pairs, in as few turns as you can.")
	return g, nil
}

func (g *game) Turn() int { return play.You }

func (v view) isMiss() bool { return len(v.up) == 2 }

func (v view) faceDown() (places []int) {
	for place := range v.seen {
		if !v.matched.Has(place) && !slices.Contains(v.up, place) {
			places = append(places, place)
		}
	}
	return places
}

func (g *game) Legal() (moves []play.Move) {
	if g.isMiss() {
		return []play.Move{play.Next}
	}
	for _, place := range g.faceDown() {
		moves = append(moves, play.Move{Verb: turnVerb, N: place})
	}
	return moves
}

func (g *game) Do(m play.Move) error {
	switch isLegal := slices.Contains(g.Legal(), m); {
	case isLegal && g.isMiss():
		g.up = nil
		g.Tell("Both are face down again.")
	case isLegal:
		g.turnUp(m.N)
	case m.Verb != turnVerb:
		return play.ErrNotNow
	case g.isMiss():
		return errors.New("turn these two back over first")
	default:
		return errors.New("that card is face up already")
	}
	return nil
}

func (g *game) turnUp(place int) {
	g.seen[place] = g.cards[place].Rank
	g.up = append(g.up, place)
	g.Tell("That is the %s.", g.cards[place].String())
	if len(g.up) == 1 {
		return
	}
	g.Enter(pad.Round{Points: scorers.Each(1).Each})
	if g.seen[g.up[0]] != g.seen[place] {
		g.TellMore("They are not a pair.")
		return
	}
	g.matched |= play.Pick(g.up...)
	g.up = nil
	g.TellMore("A pair!")
	if g.faceDown() == nil {
		g.Enter(scorers.End)
	}
}

func (g *game) Progress() (string, bool) {
	found := g.matched.Count() / 2
	return words.Count(found, "pair") + " in " + words.Count(g.Score().Totals[0], "turn"), found == pairs
}

func (g *game) Advise() play.Advice { return g.advise() }

func (v view) advise() play.Advice {
	if v.isMiss() {
		return play.Advice{Move: play.Next}
	}
	advice := func(place int, reason string) play.Advice {
		return play.Advice{Move: play.Move{Verb: turnVerb, N: place}, Reason: reason}
	}
	down := v.faceDown()
	for _, place := range down {
		matches := func(other int) bool { return other != place && v.seen[place] != 0 && v.seen[other] == v.seen[place] }
		if slices.ContainsFunc(v.up, matches) {
			return advice(place, "Turn this one. You saw it before, and it matches.")
		}
		if v.up == nil && slices.ContainsFunc(down, matches) {
			return advice(place, "Turn this one. You have seen both it and its partner.")
		}
	}
	unseen := slices.IndexFunc(down, func(place int) bool { return v.seen[place] == 0 })
	return advice(down[unseen], "Turn this one. You have not seen it yet.")
}

func (g *game) Table(play.Picks) play.Table {
	pieces := piece.Cards(g.cards...)
	for _, place := range g.faceDown() {
		pieces[place] = piece.Card{}
	}
	t := play.Table{Prompt: "Tap a card.", Hand: play.Spots(pieces, play.To(turnVerb))}
	for _, place := range g.up {
		t.Hand[place].IsLit = true
	}
	if g.isMiss() {
		t.Prompt = ""
		t.Actions = play.GoOn("Turn them back")
	}
	return t
}
