// Package hearts plays Hearts for four.
package hearts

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
	passVerb = "pass"
	playVerb = "play"

	toPass  = 3
	inAHand = 13
)

var (
	ranking        play.Ranking
	twoOfClubs     = piece.Card{Rank: 2, Suit: 'C'}
	queenOfSpades  = piece.Card{Rank: piece.Queen, Suit: 'S'}
	jackOfDiamonds = piece.Card{Rank: piece.Jack, Suit: 'D'}

	// passes are how many seats to the left the cards go, hand by hand.
	passes = []int{1, 3, 2, 0}
)

type phase int

const (
	passing phase = iota
	playing
	trickIsOver
	handIsOver
)

type game struct {
	play.Keeper
	seed  uint64
	dealt int

	phase  phase
	turn   int
	hands  [4][]piece.Card
	passed [4][]piece.Card
	leader int
	trick  play.Trick
	// gone holds the cards of earlier tricks, and taken each seat's points from them.
	gone  []piece.Card
	taken [4]int
	jack  scorers.Maybe
}

// New deals the first hand.
func New(seed uint64, rules scorers.Rules) (play.Game, error) {
	keeper, err := play.NewKeeper("hearts", play.FourSeats, rules)
	if err != nil {
		return nil, err
	}
	g := &game{Keeper: keeper, seed: seed, dealt: -1}
	g.deal()
	return g, nil
}

func (g *game) deal() {
	*g = game{Keeper: g.Keeper, seed: g.seed, dealt: g.dealt + 1}
	deck := play.Shuffle(play.Luck(g.seed, g.dealt), play.Deck())
	g.hands = [4][]piece.Card(slices.Collect(slices.Chunk(deck, inAHand)))
	for _, hand := range g.hands {
		ranking.Sort(hand)
	}
	g.Tell("Everyone has 13 new cards.")
	if g.passTo(play.You) == play.You {
		g.TellMore("Nobody passes this time.")
		g.begin()
	}
}

func (g *game) passTo(seat int) int { return (seat + passes[g.dealt%len(passes)]) % len(g.hands) }

func (g *game) begin() {
	g.phase = playing
	g.leader = slices.IndexFunc(g.hands[:], func(hand []piece.Card) bool { return slices.Contains(hand, twoOfClubs) })
	g.turn = g.leader
}

func (g *game) Turn() int {
	if g.phase >= trickIsOver {
		return play.You
	}
	return g.turn
}

func (g *game) view() view {
	return view{hand: g.hands[g.turn], trick: g.trick.Cards, gone: g.gone}
}

func (g *game) Legal() (moves []play.Move) {
	switch g.phase {
	case passing:
		for _, picks := range play.Every(inAHand) {
			if picks.Count() == toPass {
				moves = append(moves, play.Move{Verb: passVerb, N: int(picks)})
			}
		}
	case playing:
		for place, card := range g.hands[g.turn] {
			if g.view().check(card) == nil {
				moves = append(moves, play.Move{Verb: playVerb, N: place})
			}
		}
	default:
		moves = []play.Move{play.Next}
	}
	return moves
}

func (g *game) Do(m play.Move) error {
	switch {
	case g.phase == passing && m.Verb == passVerb:
		return g.pass(play.Picks(m.N))
	case g.phase == playing && m.Verb == playVerb && 0 <= m.N && m.N < len(g.hands[g.turn]):
		return g.play(g.hands[g.turn][m.N])
	case g.phase == trickIsOver && m == play.Next:
		g.gather()
	case g.phase == handIsOver && m == play.Next:
		g.deal()
	default:
		return play.ErrNotNow
	}
	return nil
}

func (g *game) pass(picks play.Picks) error {
	passed, kept := play.Split(g.hands[g.turn], picks)
	if len(passed) != toPass {
		return errors.New("pass exactly three cards")
	}
	g.passed[g.turn] = passed
	g.hands[g.turn] = kept
	g.Tell("%s passed three cards.", g.Name(g.turn))
	g.turn = play.LeftOf(g.turn)
	if g.turn != play.You {
		return nil
	}
	for seat, cards := range g.passed {
		to := g.passTo(seat)
		g.hands[to] = append(g.hands[to], cards...)
		ranking.Sort(g.hands[to])
		if to == play.You {
			g.Tell("%s passed you the %s, the %s and the %s.", g.Name(seat), cards[0].String(), cards[1].String(), cards[2].String())
		}
	}
	g.begin()
	return nil
}

func points(cards ...piece.Card) (total int) {
	for _, card := range cards {
		if card.Suit == 'H' {
			total++
		}
		if card == queenOfSpades {
			total += 13
		}
	}
	return total
}

func (g *game) play(card piece.Card) error {
	if err := g.view().check(card); err != nil {
		return err
	}
	g.hands[g.turn] = play.Without(g.hands[g.turn], card)
	g.trick.Add(g.turn, card)
	g.Tell("%s played the %s.", g.Name(g.turn), card.String())
	g.turn = play.LeftOf(g.turn)
	if g.turn == g.leader {
		g.phase = trickIsOver
		g.TellMore("%s took the trick, with %s.", g.Name(g.trick.Taker(ranking)), words.Count(points(g.trick.Cards...), "point"))
	}
	return nil
}

func (g *game) gather() {
	taker := g.trick.Taker(ranking)
	g.taken[taker] += points(g.trick.Cards...)
	if slices.Contains(g.trick.Cards, jackOfDiamonds) && g.Score().Rules["jack_of_diamonds"] == true {
		g.jack = scorers.Some(taker)
	}
	g.gone = append(g.gone, g.trick.Cards...)
	g.trick = play.Trick{}
	g.leader = taker
	g.turn = taker
	g.phase = playing
	g.Tell("You have taken %s in this hand.", words.Count(g.taken[play.You], "point"))
	if len(g.hands[taker]) == 0 {
		g.endHand()
	}
}

func (g *game) endHand() {
	g.phase = handIsOver
	g.Enter(cards.HeartsHand{Points: slices.Clone(g.taken[:]), Jack: g.jack})
	lines := g.Score().Lines
	var said []string
	for seat, scored := range lines[len(lines)-1].Points {
		said = append(said, g.Name(seat)+" "+words.Number(scored.N))
	}
	g.Tell("This hand scored: %s.", words.And(said))
	if shooter := slices.Index(g.taken[:], points(play.Deck()...)); shooter >= 0 {
		g.TellMore("%s shot the moon!", g.Name(shooter))
	}
}

func (g *game) Advise() play.Advice {
	switch g.phase {
	case passing:
		return g.view().advisePass()
	case playing:
		card, reason := g.view().adviseCard()
		return play.Advice{Move: play.Move{Verb: playVerb, N: slices.Index(g.hands[g.turn], card)}, Reason: "Play the " + card.String() + ". " + reason}
	default:
		return play.Advice{Move: play.Next}
	}
}

func (g *game) Table(picks play.Picks) play.Table {
	hand := piece.Cards(g.hands[play.You]...)
	t := play.Table{Hand: play.Spots(hand, play.To(playVerb)), Middle: g.trick.Piles(ranking, play.Around(g.leader))}
	switch {
	case g.phase == handIsOver:
		return play.Table{Actions: play.GoOn("Next hand")}
	case g.phase == trickIsOver:
		t.Actions = play.GoOn("Next")
	case g.phase == passing:
		t = play.Table{Hand: play.Spots(hand, play.ToPick), Prompt: fmt.Sprintf("Pick three to pass to %s.", g.Name(g.passTo(play.You)))}
		if picks.Count() == toPass {
			t.Actions = []play.Action{{Label: "Pass them", Move: play.Move{Verb: passVerb, N: int(picks)}}}
		}
	case g.leader == play.You:
		t.Prompt = "Your lead. Tap a card."
	default:
		t.Prompt = "Tap a card."
	}
	return t
}
