// Package dominoes plays the room's own Dominoes, for two.
package dominoes

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/scorers"
	"headtable/scorers/shedding"
)

const (
	// The N of these two is the tile's place in the hand.
	leftVerb  = "left"
	rightVerb = "right"
	passVerb  = "pass"

	inAHand = 7
	highest = 6
	// The room's rules have no ending, so a game on the screen is to these.
	usualHands  = 5
	usualPoints = 50
)

type tile = piece.Domino

type game struct {
	play.Keeper
	seed  uint64
	dealt int

	turn   int
	hands  [2][]tile
	line   []tile
	isOver bool
	// lacks marks the numbers that each has passed on.
	lacks [2][highest + 1]bool
}

// New deals the first hand.
func New(seed uint64, house scorers.Rules) (play.Game, error) {
	rules := scorers.Rules{}
	maps.Copy(rules, house)
	if target, _ := rules["target"].(int); target == 0 {
		rules["target"] = usualHands
		if rules["scoring"] == "points" {
			rules["target"] = usualPoints
		}
	}
	keeper, err := play.NewKeeper("dominoes", play.TwoPlayers, rules)
	if err != nil {
		return nil, err
	}
	g := &game{Keeper: keeper, seed: seed}
	g.deal()
	return g, nil
}

func other(seat int) int { return 1 - seat }

func set() (tiles []tile) {
	for high := range highest + 1 {
		for low := range high + 1 {
			tiles = append(tiles, tile{high, low})
		}
	}
	return tiles
}

func dots(tiles ...tile) (total int) {
	for _, t := range tiles {
		total += t[0] + t[1]
	}
	return total
}

// highestDouble returns -1 for a hand that has none.
func highestDouble(hand []tile) int {
	best := -1
	for _, t := range hand {
		if t[0] == t[1] {
			best = max(best, t[0])
		}
	}
	return best
}

// deal mixes the tiles again until someone has a double.
func (g *game) deal() {
	*g = game{Keeper: g.Keeper, seed: g.seed, dealt: g.dealt}
	for highestDouble(g.hands[0]) == highestDouble(g.hands[1]) {
		tiles := play.Shuffle(play.Luck(g.seed, g.dealt), set())
		g.dealt++
		for seat := range g.hands {
			g.hands[seat] = slices.SortedFunc(slices.Values(tiles[seat*inAHand:][:inAHand]), func(a, b tile) int { return slices.Compare(b[:], a[:]) })
		}
	}
	if highestDouble(g.hands[1]) > highestDouble(g.hands[0]) {
		g.turn = 1
	}
	g.Tell("%s drew the highest double.", g.Name(g.turn))
}

func (g *game) Turn() int {
	if g.isOver {
		return play.You
	}
	return g.turn
}

func (g *game) viewOf(seat int) view {
	return view{g.hands[seat], g.line, len(g.hands[other(seat)]), g.lacks[other(seat)]}
}

func (g *game) Legal() []play.Move {
	if g.isOver {
		return []play.Move{play.Next}
	}
	if moves := g.viewOf(g.turn).plays(); moves != nil {
		return moves
	}
	return []play.Move{{Verb: passVerb}}
}

func (g *game) Do(m play.Move) error {
	switch {
	case !slices.Contains(g.Legal(), m):
		return g.refusal(m)
	case g.isOver:
		g.deal()
	case m.Verb == passVerb:
		for _, end := range ends(g.line) {
			g.lacks[g.turn][end] = true
		}
		g.Tell("%s passed.", g.Name(g.turn))
		g.turn = other(g.turn)
	default:
		g.lay(m)
	}
	return nil
}

func (g *game) refusal(m play.Move) error {
	switch {
	case g.isOver || m.Verb != leftVerb && m.Verb != rightVerb:
		return play.ErrNotNow
	case g.line == nil:
		return errors.New("the highest double goes down first")
	}
	open := ends(g.line)
	return fmt.Errorf("that tile does not match. The open ends are %d and %d", open[0], open[1])
}

func ends(line []tile) [2]int { return [2]int{line[0][0], line[len(line)-1][1]} }

// extended returns a line with a tile at one end, turned so that it matches.
func extended(line []tile, t tile, verb string) []tile {
	turned := tile{t[1], t[0]}
	switch {
	case line == nil:
		return []tile{t}
	case verb == leftVerb && t[1] == ends(line)[0]:
		return slices.Concat([]tile{t}, line)
	case verb == leftVerb:
		return slices.Concat([]tile{turned}, line)
	case t[0] == ends(line)[1]:
		return slices.Concat(line, []tile{t})
	}
	return slices.Concat(line, []tile{turned})
}

func (g *game) lay(m play.Move) {
	seat := g.turn
	laid := g.hands[seat][m.N]
	g.line = extended(g.line, laid, m.Verb)
	g.hands[seat] = slices.Delete(slices.Clone(g.hands[seat]), m.N, m.N+1)
	g.turn = other(seat)
	g.Tell("%s laid the %s.", g.Name(seat), laid)

	e := shedding.Hand{Left: []int{dots(g.hands[0]...), dots(g.hands[1]...)}}
	switch {
	case len(g.hands[seat]) == 0:
		e.Out = scorers.Some(seat)
		g.TellMore("%s went out, and won the hand.", g.Name(seat))
	case g.viewOf(0).plays() == nil && g.viewOf(1).plays() == nil:
		g.TellMore("Now nobody can play. The fewest dots wins: you have %d, and the kiosk has %d.", e.Left[0], e.Left[1])
	default:
		return
	}
	g.isOver = true
	g.Enter(e)
}

func (g *game) Advise() play.Advice {
	if g.isOver {
		return play.Advice{Move: play.Next}
	}
	return g.viewOf(g.turn).advise()
}

func pieces(tiles []tile) (all []piece.Piece) {
	for _, t := range tiles {
		all = append(all, t)
	}
	return all
}

func (g *game) Table(picks play.Picks) play.Table {
	v := g.viewOf(play.You)
	t := play.Table{Line: g.line, PicksOne: true, Prompt: fmt.Sprintf("Tap a tile. The kiosk has %d left.", len(g.hands[other(play.You)]))}
	t.Hand = play.Spots(pieces(v.hand), func(place int) play.Move {
		switch ways := v.playsOf(place); len(ways) {
		case 0:
			return play.Move{Verb: leftVerb, N: place}
		case 1:
			return ways[0]
		}
		return play.Move{}
	})
	switch {
	case g.isOver:
		t.Prompt = ""
		t.Actions = play.GoOn("Next hand")
	case v.plays() == nil:
		t.Prompt = "None of your tiles fits."
		t.Actions = []play.Action{{Label: "Pass", Move: play.Move{Verb: passVerb}}}
	case picks.Count() == 1 && len(v.playsOf(picks.First())) == 2:
		t.Prompt = "That fits either end. Which one?"
		for end, way := range v.playsOf(picks.First()) {
			t.Actions = append(t.Actions, play.Action{Label: fmt.Sprint("On the ", ends(g.line)[end]), Move: way})
		}
	}
	return t
}
