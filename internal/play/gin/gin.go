// Package gin plays Gin Rummy.
package gin

import (
	"errors"
	"fmt"
	"slices"

	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/text/words"
	"headtable/scorers"
	"headtable/scorers/cards"
)

const (
	takeVerb    = "take"
	drawVerb    = "draw"
	leaveVerb   = "leave"
	discardVerb = "discard"
	knockVerb   = "knock"

	inAHand = 10
	// lastInStock is how many are left when the hand is a draw.
	lastInStock = 2
)

type phase int

const (
	// offering is the first turn, in which each may take the face-up card. After two refusals, only the stock is open.
	offering phase = iota
	refused
	taking
	discarding
	handIsOver
)

type game struct {
	play.Keeper
	seed  uint64
	dealt int

	phase           phase
	dealer, turn    int
	hands           [2][]piece.Card
	stock, discards []piece.Card
	upcard          piece.Card
	// fresh is the card that has just been taken, and isFromPile says from where.
	fresh      piece.Card
	isFromPile bool
}

// New deals the first hand.
func New(seed uint64, rules scorers.Rules) (play.Game, error) {
	keeper, err := play.NewKeeper("gin-rummy", play.TwoPlayers, rules)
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
	deck := play.Shuffle(play.Luck(g.seed, g.dealt), play.Deck())
	g.hands = [2][]piece.Card{arranged(deck[:inAHand]), arranged(deck[inAHand : 2*inAHand])}
	g.upcard = deck[2*inAHand]
	g.discards = []piece.Card{g.upcard}
	g.stock = deck[2*inAHand+1:]
	g.turn = other(g.dealer)
	g.Tell("%s dealt, and turned up the %s.", g.Name(g.dealer), g.upcard.String())
}

// arranged puts the melds first, and the deadwood after them from low to high.
func arranged(hand []piece.Card) (held []piece.Card) {
	counted, _ := cards.CountGin(hand, nil) // they are ten different cards
	for _, reason := range counted.Reasons {
		held = append(held, reason.Cards...)
	}
	return held
}

// deadwood returns that of ten cards, or of eleven after the best discard.
func deadwood(hand []piece.Card) int {
	counted, _ := cards.CountGin(hand, nil) // they are different cards
	return counted.Points
}

// limit returns the most deadwood to knock with.
func (g *game) limit() int {
	rules := g.Score().Rules
	switch {
	case rules["oklahoma"] != true:
		most, _ := rules["knock"].(int)
		return most
	case g.upcard.Rank == piece.Ace:
		return 0
	}
	return g.upcard.Pips()
}

func (g *game) Turn() int {
	if g.phase == handIsOver {
		return play.You
	}
	return g.turn
}

func (g *game) Legal() (moves []play.Move) {
	switch g.phase {
	case offering:
		return []play.Move{{Verb: leaveVerb}, {Verb: takeVerb}}
	case refused:
		return []play.Move{{Verb: drawVerb}}
	case taking:
		return []play.Move{{Verb: takeVerb}, {Verb: drawVerb}}
	case discarding:
		for place := range g.hands[g.turn] {
			moves = append(moves, play.Move{Verb: discardVerb, N: place}, play.Move{Verb: knockVerb, N: place})
		}
		return slices.DeleteFunc(moves, func(m play.Move) bool { return g.checkDiscard(m) != nil })
	default:
		return []play.Move{play.Next}
	}
}

func (g *game) checkDiscard(m play.Move) error {
	hand := g.hands[g.turn]
	switch {
	case m.Verb != discardVerb && m.Verb != knockVerb || m.N < 0 || m.N >= len(hand):
		return play.ErrNotNow
	case g.isFromPile && hand[m.N] == g.fresh:
		return errors.New("you have just taken that from the discard pile, so you must keep it for a turn")
	case m.Verb == knockVerb && deadwood(play.Without(hand, hand[m.N])) > g.limit():
		return fmt.Errorf("to knock, your deadwood must be %d or less", g.limit())
	}
	return nil
}

func (g *game) Do(m play.Move) error {
	switch {
	case g.phase == discarding:
		return g.discard(m)
	case !slices.Contains(g.Legal(), m):
		return play.ErrNotNow
	case m.Verb == leaveVerb:
		g.Tell("%s left the %s.", g.Name(g.turn), g.upcard.String())
		if g.turn == g.dealer {
			g.phase = refused
		}
		g.turn = other(g.turn)
	case m.Verb == takeVerb:
		g.take(&g.discards)
	case m.Verb == drawVerb:
		g.take(&g.stock)
	default:
		g.deal()
	}
	return nil
}

func top(pile []piece.Card) piece.Card { return pile[len(pile)-1] }

func (g *game) take(pile *[]piece.Card) {
	g.fresh = top(*pile)
	g.isFromPile = pile == &g.discards
	*pile = (*pile)[:len(*pile)-1]
	g.hands[g.turn] = append(slices.Clip(g.hands[g.turn]), g.fresh)
	g.phase = discarding
	g.Tell("%s took the %s.", g.Name(g.turn), g.fresh.String())
	if !g.isFromPile && g.turn != play.You {
		g.Tell("%s took a card from the stock.", g.Name(g.turn))
	}
}

func (g *game) discard(m play.Move) error {
	if err := g.checkDiscard(m); err != nil {
		return err
	}
	card := g.hands[g.turn][m.N]
	g.hands[g.turn] = arranged(play.Without(g.hands[g.turn], card))
	if m.Verb == knockVerb {
		g.knock()
		return nil
	}
	g.discards = append(g.discards, card)
	g.Tell("%s discarded the %s.", g.Name(g.turn), card.String())
	g.phase = taking
	g.turn = other(g.turn)
	if len(g.stock) <= lastInStock {
		g.phase = handIsOver
		g.Enter(scorers.Draw)
		g.TellMore("The stock has run low, so nobody scores.")
	}
	return nil
}

func (g *game) knock() {
	defender := other(g.turn)
	afterLayingOff, _ := cards.CountGin(g.hands[defender], g.hands[g.turn]) // they are twenty different cards
	e := cards.GinHand{Knocker: scorers.Some(g.turn), Deadwood: make([]int, 2)}
	e.Deadwood[g.turn] = deadwood(g.hands[g.turn])
	e.Deadwood[defender] = afterLayingOff.Points
	if g.Score().Rules["oklahoma"] == true {
		e.Upcard = scorers.Some(g.upcard.Pips())
	}
	g.phase = handIsOver
	g.Tell("Your deadwood is %d, and the kiosk’s is %d.", e.Deadwood[play.You], e.Deadwood[other(play.You)])
	g.TellMore("%s", g.Enter(e))
}

func (g *game) Advise() play.Advice {
	v := view{hand: g.hands[g.turn], discards: g.discards, limit: g.limit()}
	if g.isFromPile {
		v.mustKeep = g.fresh
	}
	switch g.phase {
	case offering:
		return v.adviseTaking(play.Move{Verb: leaveVerb}, "Leave it.")
	case refused:
		return play.Advice{Move: play.Move{Verb: drawVerb}, Reason: "Nobody wanted the first card, so take one from the stock."}
	case taking:
		return v.adviseTaking(play.Move{Verb: drawVerb}, "Take from the stock.")
	case discarding:
		return v.adviseDiscard()
	default:
		return play.Advice{Move: play.Next}
	}
}

var labels = map[string]string{takeVerb: "Take the discard", drawVerb: "Take from the stock", leaveVerb: "Leave it"}

func (g *game) Table(picks play.Picks) play.Table {
	hand := piece.Cards(g.hands[play.You]...)
	t := play.Table{Hand: play.Spots(hand, play.ToWait)}
	if g.phase == handIsOver {
		t.Middle = []play.Pile{{Label: "The kiosk’s cards", Pieces: piece.Cards(g.hands[other(play.You)]...)}}
		t.Actions = play.GoOn("Next hand")
		return t
	}
	t.Middle = []play.Pile{{Label: "Stock", Pieces: []piece.Piece{piece.Card{}}}, {Label: "Discard"}}
	if len(g.discards) > 0 {
		t.Middle[1].Pieces = piece.Cards(top(g.discards))
	}
	if g.phase == discarding && g.turn == play.You {
		t.Hand = play.Spots(hand, play.ToPick)
		t.PicksOne = true
		t.Prompt, t.Actions = g.discardChoice(picks)
		return t
	}
	t.Prompt = fmt.Sprintf("Your deadwood is %d.", deadwood(g.hands[play.You]))
	for _, m := range g.Legal() {
		t.Actions = append(t.Actions, play.Action{Label: labels[m.Verb], Move: m})
	}
	return t
}

func (g *game) discardChoice(picks play.Picks) (prompt string, actions []play.Action) {
	if picks.Count() != 1 {
		return "Pick one card to discard.", nil
	}
	discard := play.Move{Verb: discardVerb, N: picks.First()}
	if err := g.checkDiscard(discard); err != nil {
		return words.Sentence(err), nil
	}
	hand := g.hands[play.You]
	left := deadwood(play.Without(hand, hand[discard.N]))
	actions = []play.Action{{Label: "Discard it", Move: discard}}
	if left <= g.limit() {
		knock := play.Action{Label: "Knock", Move: play.Move{Verb: knockVerb, N: discard.N}}
		if left == 0 {
			knock.Label = "Gin!"
		}
		actions = append(actions, knock)
	}
	return fmt.Sprintf("That would leave deadwood of %d.", left), actions
}
