// Package euchre plays Euchre for four. North is the player's partner.
package euchre

import (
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
	passVerb = "pass"
	// The N of a call is its suit's letter.
	callVerb     = "call"
	aloneVerb    = "alone"
	togetherVerb = "together"
	buryVerb     = "bury"
	playVerb     = "play"

	inAHand = 5
)

type phase int

const (
	firstRound phase = iota
	secondRound
	choosingCompany
	burying
	playing
	trickIsOver
	handIsOver
)

type game struct {
	play.Keeper
	seed  uint64
	dealt int

	phase        phase
	dealer, turn int
	hands        [4][]piece.Card
	upcard       piece.Card

	ranking play.Ranking
	maker   int
	isAlone bool
	leader  int
	trick   play.Trick
	gone    []piece.Card
	// tricks counts each team's.
	tricks [2]int
}

// New deals the first hand.
func New(seed uint64, rules scorers.Rules) (play.Game, error) {
	keeper, err := play.NewKeeper("euchre", play.FourSeats, rules)
	if err != nil {
		return nil, err
	}
	g := &game{Keeper: keeper, seed: seed, dealt: -1}
	g.deal()
	return g, nil
}

func teamOf(seat int) int { return seat % 2 }

func (g *game) deal() {
	*g = game{Keeper: g.Keeper, seed: g.seed, dealt: g.dealt + 1, dealer: g.Score().Status().Dealer.N}
	deck := play.Shuffle(play.Luck(g.seed, g.dealt), play.Deck(9, 10, piece.Jack, piece.Queen, piece.King, piece.Ace))
	piles := slices.Collect(slices.Chunk(deck, inAHand))
	g.hands = [4][]piece.Card(piles)
	g.upcard = piles[len(g.hands)][0]
	g.sortHands()
	g.turn = play.LeftOf(g.dealer)
	g.Tell("%s dealt, and turned up the %s.", g.Name(g.dealer), g.upcard.String())
}

func (g *game) sortHands() {
	for _, hand := range g.hands {
		g.ranking.Sort(hand)
	}
}

func (g *game) Turn() int {
	if g.phase >= trickIsOver {
		return play.You
	}
	return g.turn
}

// order returns the seats that play to the trick, in turn.
func (g *game) order() []int {
	return slices.DeleteFunc(play.Around(g.leader), func(seat int) bool { return g.isAlone && seat != g.maker && teamOf(seat) == teamOf(g.maker) })
}

func (g *game) callable() []byte {
	if g.phase == firstRound {
		return []byte{g.upcard.Suit}
	}
	return []byte(strings.ReplaceAll(piece.Suits, string(g.upcard.Suit), ""))
}

func (g *game) Legal() (moves []play.Move) {
	hand := g.hands[g.turn]
	switch g.phase {
	case firstRound, secondRound:
		moves = []play.Move{{Verb: passVerb}}
		for _, suit := range g.callable() {
			moves = append(moves, play.Move{Verb: callVerb, N: int(suit)})
		}
	case choosingCompany:
		moves = []play.Move{{Verb: aloneVerb}, {Verb: togetherVerb}}
	case burying:
		for place := range hand {
			moves = append(moves, play.Move{Verb: buryVerb, N: place})
		}
	case playing:
		for _, card := range g.ranking.Following(hand, g.trick.Cards) {
			moves = append(moves, play.Move{Verb: playVerb, N: slices.Index(hand, card)})
		}
	default:
		moves = []play.Move{play.Next}
	}
	return moves
}

func (g *game) Do(m play.Move) error {
	if !slices.Contains(g.Legal(), m) {
		return g.refusal(m)
	}
	switch {
	case m.Verb == passVerb:
		g.pass()
	case m.Verb == callVerb:
		g.call(byte(m.N))
	case g.phase == choosingCompany:
		g.choose(m.Verb == aloneVerb)
	case m.Verb == buryVerb:
		g.hands[g.turn] = play.Without(g.hands[g.turn], g.hands[g.turn][m.N])
		g.Tell("%s took the %s, and put a card away.", g.Name(g.turn), g.upcard.String())
		g.begin()
	case m.Verb == playVerb:
		g.play(g.hands[g.turn][m.N])
	case g.phase == trickIsOver:
		g.gather()
	default:
		g.deal()
	}
	return nil
}

func (g *game) refusal(m play.Move) error {
	hand := g.hands[g.turn]
	if g.phase != playing || m.Verb != playVerb || m.N < 0 || m.N >= len(hand) {
		return play.ErrNotNow
	}
	led := g.ranking.Suit(g.trick.Cards[0])
	switch following := g.ranking.Following(hand, g.trick.Cards); {
	case hand[m.N].Suit == led:
		return fmt.Errorf("that jack is the left bower, so it is a trump. You have %s, and must play it", play.OneOf(led))
	case following[0].Suit != led && len(following) == 1:
		return fmt.Errorf("trumps were led, and your %s is a trump: the left bower", following[0].String())
	}
	return fmt.Errorf("you have %s, so you must play one", play.OneOf(led))
}

func (g *game) pass() {
	g.Tell("%s passed.", g.Name(g.turn))
	switch {
	case g.turn != g.dealer:
	case g.phase == firstRound:
		g.phase = secondRound
		g.TellMore("The card is turned down.")
	default:
		g.phase = handIsOver
		g.Enter(scorers.Draw)
		g.TellMore("Nobody chose trumps, so nobody scores.")
	}
	g.turn = play.LeftOf(g.turn)
}

func (g *game) call(suit byte) {
	g.ranking = play.Ranking{Trump: suit, Bowers: true}
	g.maker = g.turn
	g.phase = choosingCompany
	g.sortHands()
	g.Tell("%s made %s trumps.", g.Name(g.turn), piece.SuitName(suit))
}

func (g *game) choose(isAlone bool) {
	g.isAlone = isAlone
	g.Tell("%s chose to play with %s.", g.Name(g.maker), map[int]string{0: "North", 1: "East", 2: "you", 3: "West"}[g.maker])
	if isAlone {
		g.Tell("%s chose to go alone.", g.Name(g.maker))
	}
	if g.ranking.Trump != g.upcard.Suit || !slices.Contains(g.order(), g.dealer) {
		g.begin()
		return
	}
	g.phase = burying
	g.turn = g.dealer
	g.hands[g.dealer] = append(g.hands[g.dealer], g.upcard)
	g.sortHands()
}

func (g *game) begin() {
	g.phase = playing
	g.leader = play.LeftOf(g.dealer)
	g.turn = g.order()[0]
}

func (g *game) play(card piece.Card) {
	g.hands[g.turn] = play.Without(g.hands[g.turn], card)
	g.trick.Add(g.turn, card)
	g.Tell("%s played the %s.", g.Name(g.turn), card.String())
	if order := g.order(); len(g.trick.Cards) < len(order) {
		g.turn = order[len(g.trick.Cards)]
		return
	}
	taker := g.trick.Taker(g.ranking)
	g.tricks[teamOf(taker)]++
	g.phase = trickIsOver
	g.TellMore("%s took the trick.", g.Name(taker))
}

func (g *game) gather() {
	g.leader = g.trick.Taker(g.ranking)
	g.turn = g.leader
	g.gone = append(g.gone, g.trick.Cards...)
	g.trick = play.Trick{}
	g.phase = playing
	g.Tell("Your team has %s, and theirs has %d.", words.Count(g.tricks[0], "trick"), g.tricks[1])
	if len(g.hands[g.turn]) > 0 {
		return
	}
	g.phase = handIsOver
	makers := teamOf(g.maker)
	g.TellMore("%s", g.Enter(cards.EuchreHand{Makers: scorers.Some(makers), Tricks: scorers.Some(g.tricks[makers]), Alone: g.isAlone}))
}

func (g *game) Advise() play.Advice {
	v := view{
		seat: g.turn, dealer: g.dealer, maker: g.maker, hand: g.hands[g.turn], upcard: g.upcard,
		ranking: g.ranking, trick: g.trick, gone: g.gone, playing: len(g.order()),
	}
	switch g.phase {
	case firstRound, secondRound:
		return v.adviseCall(g.callable())
	case choosingCompany:
		return v.adviseCompany()
	case burying:
		return v.adviseBury()
	case playing:
		card, reason := v.adviseCard()
		return play.Advice{Move: play.Move{Verb: playVerb, N: slices.Index(v.hand, card)}, Reason: "Play the " + card.String() + ". " + reason}
	default:
		return play.Advice{Move: play.Next}
	}
}
