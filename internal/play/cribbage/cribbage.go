// Package cribbage plays Cribbage for two.
package cribbage

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/text/words"
	"headtable/scorers"
	"headtable/scorers/cards"
)

const (
	giveVerb = "give"
	playVerb = "play"
	goVerb   = "go"

	dealtEach = 6
	toGive    = 2
	limit     = 31
	forHeels  = 2
	// shows are the two hands and the crib.
	shows = 3
)

type phase int

const (
	giving phase = iota
	cutting
	pegging
	countIsOver
	showing
)

type game struct {
	play.Keeper
	seed  uint64
	dealt int

	phase        phase
	dealer, turn int
	// hands are for the show, and left holds what each has yet to lay.
	hands, left [2][]piece.Card
	crib        []piece.Card
	starter     piece.Card

	// laid holds the cards since the count was 0, and last is who laid the latest.
	laid   []piece.Card
	last   int
	saidGo [2]bool
	// shown counts the hands that have been.
	shown int
}

// New deals the first hand.
func New(seed uint64, rules scorers.Rules) (play.Game, error) {
	keeper, err := play.NewKeeper("cribbage", play.TwoPlayers, rules)
	if err != nil {
		return nil, err
	}
	g := &game{Keeper: keeper, seed: seed, dealt: -1}
	g.deal()
	return g, nil
}

func other(seat int) int { return 1 - seat }

func (g *game) deal() {
	*g = game{Keeper: g.Keeper, seed: g.seed, dealt: g.dealt + 1, dealer: g.Score().Status().Dealer.N}
	piles := slices.Collect(slices.Chunk(play.Shuffle(play.Luck(g.seed, g.dealt), play.Deck()), dealtEach))
	for seat := range g.left {
		g.left[seat] = slices.SortedFunc(slices.Values(piles[seat]), piece.ByRank)
	}
	g.starter = piles[len(g.left)][0]
	g.Tell("%s dealt, so it is %s crib.", g.Name(g.dealer), g.Whose(g.dealer))
}

func (g *game) Turn() int {
	if g.phase == giving || g.phase == pegging {
		return g.turn
	}
	return play.You
}

func count(held []piece.Card) (total int) {
	for _, card := range held {
		total += card.Pips()
	}
	return total
}

func fitting(hand, laid []piece.Card) []piece.Card {
	return play.Only(hand, func(c piece.Card) bool { return count(laid)+c.Pips() <= limit })
}

func (g *game) canPlay(seat int) bool { return len(fitting(g.left[seat], g.laid)) > 0 }

func (g *game) Legal() (moves []play.Move) {
	switch {
	case g.phase == giving:
		for _, picks := range gifts() {
			moves = append(moves, play.Move{Verb: giveVerb, N: int(picks)})
		}
	case g.phase != pegging:
		moves = []play.Move{play.Next}
	case !g.canPlay(g.turn):
		moves = []play.Move{{Verb: goVerb}}
	default:
		for _, card := range fitting(g.left[g.turn], g.laid) {
			moves = append(moves, play.Move{Verb: playVerb, N: slices.Index(g.left[g.turn], card)})
		}
	}
	return moves
}

func gifts() []play.Picks {
	return slices.DeleteFunc(play.Every(dealtEach), func(p play.Picks) bool { return p.Count() != toGive })
}

func (g *game) Do(m play.Move) error {
	if !slices.Contains(g.Legal(), m) {
		return g.refusal(m)
	}
	switch {
	case m.Verb == giveVerb:
		g.give(play.Picks(m.N))
	case m.Verb == playVerb:
		g.lay(g.left[g.turn][m.N])
	case m.Verb == goVerb:
		g.sayGo()
	case g.phase == cutting:
		g.cut()
	case g.phase == countIsOver && len(g.left[0])+len(g.left[1]) > 0:
		g.countAgain()
	case g.shown < shows:
		g.show()
	default:
		g.deal()
	}
	return nil
}

func (g *game) refusal(m play.Move) error {
	switch hand := g.left[g.turn]; {
	case g.phase == pegging && m.Verb == playVerb && 0 <= m.N && m.N < len(hand):
		return fmt.Errorf("that would make %d, and the count cannot pass 31", count(g.laid)+hand[m.N].Pips())
	case g.phase == pegging && m.Verb == goVerb:
		return errors.New("you have a card that fits, so you must play")
	}
	return play.ErrNotNow
}

func (g *game) give(picks play.Picks) {
	given, kept := play.Split(g.left[g.turn], picks)
	g.crib = append(g.crib, given...)
	g.hands[g.turn] = kept
	g.left[g.turn] = kept
	g.Tell("%s put two cards in the crib.", g.Name(g.turn))
	g.turn = other(g.turn)
	if g.turn == play.You {
		g.phase = cutting
	}
}

// peg scores some points, unless the game has just been won.
func (g *game) peg(seat, points int, why string) {
	if points > 0 && !g.Score().Finished {
		g.Enter(cards.CribbageScore{Player: scorers.Some(seat), Points: scorers.Some(points)})
		g.TellMore("%s pegged %d for %s.", g.Name(seat), points, why)
	}
}

func (g *game) cut() {
	g.phase = pegging
	g.turn = other(g.dealer)
	g.Tell("The starter is the %s.", g.starter.String())
	if g.starter.Rank == piece.Jack {
		g.peg(g.dealer, forHeels, "his heels")
	}
}

// pegged returns what the last of some cards scores, and for what.
func pegged(laid []piece.Card) (points int, why string) {
	scored, _ := cards.CountPegging(laid) // they are different cards, and do not pass 31
	var reasons []string
	for _, reason := range scored.Reasons {
		reasons = append(reasons, strings.ToLower(reason.Text))
	}
	return scored.Points, words.And(reasons)
}

func (g *game) lay(card piece.Card) {
	seat := g.turn
	g.left[seat] = play.Without(g.left[seat], card)
	g.laid = append(g.laid, card)
	g.last = seat
	g.Tell("%s laid the %s, making %d.", g.Name(seat), card.String(), count(g.laid))
	points, why := pegged(g.laid)
	g.peg(seat, points, why)
	switch opponentIsIn := len(g.left[other(seat)]) > 0 && !g.saidGo[other(seat)]; {
	case count(g.laid) == limit:
		g.phase = countIsOver
	case opponentIsIn:
		g.turn = other(seat)
	case !g.canPlay(seat):
		g.endCount()
	}
}

func (g *game) sayGo() {
	g.saidGo[g.turn] = true
	g.Tell("%s said “Go”.", g.Name(g.turn))
	g.turn = other(g.turn)
	if !g.canPlay(g.turn) {
		g.endCount()
	}
}

func (g *game) endCount() {
	g.phase = countIsOver
	g.peg(g.last, 1, "the last card")
}

func (g *game) countAgain() {
	g.phase = pegging
	g.laid = nil
	g.saidGo = [2]bool{}
	g.turn = other(g.last)
	if len(g.left[g.turn]) == 0 {
		g.turn = g.last
	}
	g.Tell("The count starts again from 0.")
}

// showing returns the latest hand to be shown.
func (g *game) showing() (seat int, held []piece.Card, name string) {
	switch g.shown {
	case 1:
		return other(g.dealer), g.hands[other(g.dealer)], "hand"
	case 2:
		return g.dealer, g.hands[g.dealer], "hand"
	}
	return g.dealer, g.crib, "crib"
}

func (g *game) show() {
	g.phase = showing
	g.shown++
	seat, held, name := g.showing()
	isCrib := g.shown == shows
	g.Enter(cards.CribbageScore{Player: scorers.Some(seat), Hand: held, Starter: g.starter, Crib: isCrib})
	counted, _ := cards.CountCribbage(held, g.starter, isCrib) // the scorer has just taken them
	g.Tell("%s %s: %s", words.Capital(g.Whose(seat)), name, counted.Summary)
}

func (g *game) Advise() play.Advice {
	v := view{hand: g.left[g.turn], laid: g.laid, ownsCrib: g.turn == g.dealer}
	switch g.phase {
	case giving:
		return v.adviseGift()
	case pegging:
		return v.adviseCard()
	default:
		return play.Advice{Move: play.Next}
	}
}

func (g *game) Table(picks play.Picks) play.Table {
	hand := piece.Cards(g.left[play.You]...)
	t := play.Table{Hand: play.Spots(hand, play.To(playVerb)), Actions: play.GoOn("Next")}
	starter := play.Pile{Label: "Starter", Pieces: piece.Cards(g.starter)}
	switch g.phase {
	case giving:
		t = play.Table{Hand: play.Spots(hand, play.ToPick), Prompt: "Pick two for the crib."}
		if picks.Count() == toGive {
			t.Actions = []play.Action{{Label: "Put them in the crib", Move: play.Move{Verb: giveVerb, N: int(picks)}}}
		}
	case cutting:
		t.Actions = play.GoOn("Turn up the starter")
	case pegging, countIsOver:
		t.Middle = []play.Pile{starter, {Label: fmt.Sprint("Count ", count(g.laid)), Pieces: piece.Cards(g.laid...)}}
		if g.phase == pegging {
			t.Prompt, t.Actions = g.peggingChoice()
		}
	case showing:
		_, held, name := g.showing()
		t.Middle = []play.Pile{{Label: words.Capital(name), Pieces: piece.Cards(slices.SortedFunc(slices.Values(held), piece.ByRank)...)}, starter}
	}
	return t
}

func (g *game) peggingChoice() (prompt string, actions []play.Action) {
	if g.canPlay(play.You) {
		return "Tap a card.", nil
	}
	return "Nothing of yours fits.", []play.Action{{Label: "Say “Go”", Move: play.Move{Verb: goVerb}}}
}
