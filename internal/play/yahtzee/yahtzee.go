// Package yahtzee plays Yahtzee for two.
package yahtzee

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/text/words"
	"headtable/scorers"
	"headtable/scorers/dice"
)

const (
	// The N of a roll holds the dice to keep, and that of a box is its place among the boxes.
	rollVerb = "roll"
	stopVerb = "stop"
	boxVerb  = "box"

	allDice   = 5
	mostRolls = 3
)

type game struct {
	play.Keeper
	seed uint64
	// turns counts those of the whole game, and rolls those of this one.
	turns, rolls int

	turn int
	// dice has first the ones that were kept.
	dice []int
	kept int
	// plan is the coach's for this turn, once it has been asked for.
	plan *plan
}

// New starts a game.
func New(seed uint64, rules scorers.Rules) (play.Game, error) {
	keeper, err := play.NewKeeper("yahtzee", play.TwoPlayers, rules)
	if err != nil {
		return nil, err
	}
	g := &game{Keeper: keeper, seed: seed}
	g.Tell("You go first.")
	return g, nil
}

func (g *game) Turn() int { return g.turn }

// boxes returns a card without its bonuses.
func boxes(score *scorers.Match, seat int) []dice.CardLine {
	return slices.DeleteFunc(dice.CardOf(score, seat), func(line dice.CardLine) bool { return line.Box == "" })
}

func (g *game) entry(box int) scorers.Entry {
	return dice.BoxTurn{Player: scorers.Some(g.turn), Box: boxes(g.Score(), g.turn)[box].Box, Dice: g.dice}
}

// An offer is what the dice would earn in a box that may take them.
type offer struct {
	box    int
	name   string
	points int
}

func (g *game) offers() (offers []offer) {
	for box, line := range boxes(g.Score(), g.turn) {
		if line.Points.Set {
			continue
		}
		if after, scored := g.Try(g.entry(box)); scored.Refused == nil {
			offers = append(offers, offer{box, line.Name, boxes(after, g.turn)[box].Points.N})
		}
	}
	return offers
}

func (g *game) Legal() (moves []play.Move) {
	switch g.rolls {
	case 0:
		return []play.Move{{Verb: rollVerb}}
	case mostRolls:
		for _, o := range g.offers() {
			moves = append(moves, play.Move{Verb: boxVerb, N: o.box})
		}
		return moves
	}
	for _, picks := range play.Every(allDice) {
		moves = append(moves, keeping(picks))
	}
	return moves
}

// keeping returns the move that rolls the other dice, or stops if there are none.
func keeping(picks play.Picks) play.Move {
	if picks.Count() == allDice {
		return play.Move{Verb: stopVerb}
	}
	return play.Move{Verb: rollVerb, N: int(picks)}
}

func (g *game) Do(m play.Move) error {
	switch {
	case m.Verb == boxVerb && g.rolls == mostRolls && 0 <= m.N && m.N < boxCount:
		return g.fill(m.N)
	case m.Verb == rollVerb && g.rolls == mostRolls:
		return errors.New("a turn has three rolls at most")
	case g.rolls == mostRolls || !slices.Contains(g.Legal(), m):
		return play.ErrNotNow
	case m.Verb == stopVerb:
		g.rolls = mostRolls
		g.Tell("%s stopped rolling.", g.Name(g.turn))
	default:
		g.roll(play.Picks(m.N))
	}
	return nil
}

func listed(dice []int) string {
	var faces []string
	for _, face := range dice {
		faces = append(faces, strconv.Itoa(face))
	}
	return words.And(faces)
}

func (g *game) roll(picks play.Picks) {
	kept, _ := play.Split(g.dice, picks)
	rolled := play.Roll(play.Luck(g.seed, g.turns*mostRolls+g.rolls), allDice-len(kept))
	slices.Sort(kept)
	slices.Sort(rolled)
	g.dice = slices.Concat(kept, rolled)
	g.kept = len(kept)
	g.rolls++
	g.Tell("%s rolled %s.", g.Name(g.turn), listed(rolled))
	if kept != nil {
		g.Tell("%s kept %s, and rolled %s.", g.Name(g.turn), listed(kept), listed(rolled))
	}
}

func (g *game) fill(box int) error {
	if _, line := g.Try(g.entry(box)); line.Refused != nil {
		return line.Refused
	}
	g.Tell("%s", g.Enter(g.entry(box)))
	*g = game{Keeper: g.Keeper, seed: g.seed, turns: g.turns + 1, turn: g.Score().Status().Turn.N}
	return nil
}

func (g *game) Advise() play.Advice {
	if g.rolls == 0 {
		return play.Advice{Move: play.Move{Verb: rollVerb}, Reason: "Every turn starts with all five dice."}
	}
	if g.plan == nil {
		g.plan = newPlan(boxes(g.Score(), g.turn), g.Score().Rules)
	}
	if g.rolls == mostRolls {
		return g.plan.adviseBox(g.offers())
	}
	return g.plan.adviseKeep(g.dice, mostRolls-g.rolls)
}

func (g *game) Table(picks play.Picks) play.Table {
	dice := piece.Dice(g.dice)
	t := play.Table{Hand: play.Spots(dice, play.ToWait)}
	switch {
	case g.turn != play.You:
		for place := range g.kept {
			t.Hand[place].IsLit = true
		}
	case g.rolls == 0:
		t.Actions = []play.Action{{Label: "Roll the dice", Move: play.Move{Verb: rollVerb}}}
	case g.rolls == mostRolls:
		t.Prompt = "Choose a box."
		offers := g.offers()
		slices.SortStableFunc(offers, func(a, b offer) int { return b.points - a.points })
		for _, o := range offers {
			t.Choices = append(t.Choices, play.Action{Label: fmt.Sprintf("%s: %d", o.name, o.points), Move: play.Move{Verb: boxVerb, N: o.box}})
		}
	default:
		t.Hand = play.Spots(dice, play.ToPick)
		t.Preset = play.Pick(g.kept) - 1
		t.Prompt = fmt.Sprintf("Tap the dice to keep. You have %s left.", words.Count(mostRolls-g.rolls, "roll"))
		t.Actions = []play.Action{{Label: "Choose a box", Move: play.Move{Verb: stopVerb}}}
		if rest := allDice - picks.Count(); rest > 0 {
			t.Actions = append(t.Actions, play.Action{Label: fmt.Sprintf("Roll %d", rest), Move: keeping(picks)})
		}
	}
	return t
}
