// Package farkle plays Farkle for two.
package farkle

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
	// The N of these two holds the dice to keep first.
	rollVerb = "roll"
	bankVerb = "bank"

	allDice = 6
)

type game struct {
	play.Keeper
	seed uint64
	// rolls counts those of the whole game.
	rolls int

	turn int
	kept []scorers.Numbers
	// dice are the latest roll, or nil before a turn's first. After a Farkle they stay to be seen.
	dice     []int
	isFarkle bool
}

// New starts a game.
func New(seed uint64, rules scorers.Rules) (play.Game, error) {
	keeper, err := play.NewKeeper("farkle", play.TwoPlayers, rules)
	if err != nil {
		return nil, err
	}
	g := &game{Keeper: keeper, seed: seed}
	g.Tell("You go first.")
	return g, nil
}

func (g *game) Turn() int {
	if g.isFarkle {
		return play.You
	}
	return g.turn
}

func (g *game) view() view {
	score := g.Score()
	v := view{rules: score.Rules, kept: g.kept, dice: g.dice, opening: score.Status().Openings[g.turn]}
	target := score.Target
	v.toWin = target - score.Totals[g.turn]
	if theirs := score.Totals[1-g.turn]; target > 0 && theirs >= target {
		v.toWin = theirs - score.Totals[g.turn] + 1
		v.isLastTurn = true
	}
	return v
}

func (g *game) Legal() (moves []play.Move) {
	switch {
	case g.isFarkle:
		return []play.Move{play.Next}
	case g.dice == nil:
		return []play.Move{{Verb: rollVerb}}
	}
	v := g.view()
	for picks, run := range v.keeps() {
		moves = append(moves, play.Move{Verb: rollVerb, N: int(picks)})
		if run.Points() >= v.opening {
			moves = append(moves, play.Move{Verb: bankVerb, N: int(picks)})
		}
	}
	return moves
}

func (g *game) Do(m play.Move) error {
	switch {
	case g.isFarkle && m == play.Next:
		g.nextTurn()
		g.Tell("It is %s turn.", g.Whose(g.turn))
		return nil
	case g.isFarkle || m.Verb != rollVerb && (m.Verb != bankVerb || g.dice == nil):
		return play.ErrNotNow
	case g.dice == nil:
		g.Tell("%s rolled six dice.", g.Name(g.turn))
		g.roll(allDice)
		return nil
	}
	return g.keep(m)
}

func (g *game) keep(m play.Move) error {
	v := g.view()
	run, err := v.keeping(play.Picks(m.N))
	if err != nil {
		return err
	}
	if m.Verb == bankVerb && run.Points() < v.opening {
		return errors.New(v.shortBy(run.Points()))
	}
	kept, _ := play.Split(g.dice, play.Picks(m.N))
	g.kept = append(g.kept, kept)
	if m.Verb == bankVerb {
		g.Enter(dice.Throws{Player: scorers.Some(g.turn), Kept: g.kept})
		g.Tell("%s kept %s, and banked %s.", g.Name(g.turn), listed(kept), words.Number(run.Points()))
		g.nextTurn()
		return nil
	}
	g.Tell("%s kept %s, for %s so far, and rolled %d more.", g.Name(g.turn), listed(kept), words.Number(run.Points()), run.Dice)
	g.roll(run.Dice)
	return nil
}

func listed(dice []int) string {
	var faces []string
	for _, face := range dice {
		faces = append(faces, strconv.Itoa(face))
	}
	return words.And(faces)
}

func (g *game) roll(count int) {
	g.dice = play.Roll(play.Luck(g.seed, g.rolls), count)
	g.rolls++
	slices.Sort(g.dice)
	if scoring, _ := dice.Scoring(g.Score().Rules, g.dice); scoring == nil {
		g.isFarkle = true
		g.Enter(dice.Throws{Player: scorers.Some(g.turn), Kept: append(g.kept, scorers.Numbers{})})
		g.TellMore("Nothing scores: a Farkle!")
	}
}

func (g *game) nextTurn() {
	g.turn = g.Score().Status().Turn.N
	g.kept = nil
	g.dice = nil
	g.isFarkle = false
}

func (g *game) Advise() play.Advice {
	switch {
	case g.isFarkle:
		return play.Advice{Move: play.Next}
	case g.dice == nil:
		return play.Advice{Move: play.Move{Verb: rollVerb}, Reason: "Every turn starts with all six dice."}
	}
	return g.view().advise()
}

func (g *game) Table(picks play.Picks) play.Table {
	dice := piece.Dice(g.dice)
	t := play.Table{Hand: play.Spots(dice, play.ToWait)}
	if g.kept != nil {
		const mostShown = 6
		kept := slices.Concat(g.kept...)
		t.Middle = []play.Pile{{Label: "Kept", Pieces: piece.Dice(kept[max(0, len(kept)-mostShown):])}}
	}
	switch {
	case g.isFarkle:
		t.Actions = play.GoOn("Next")
	case g.dice == nil:
		t.Actions = []play.Action{{Label: "Roll the dice", Move: play.Move{Verb: rollVerb}}}
	case g.turn == play.You:
		t.Hand = play.Spots(dice, play.ToPick)
		t.Prompt, t.Actions = g.view().choice(picks)
	}
	return t
}

func (v view) choice(picks play.Picks) (prompt string, actions []play.Action) {
	if picks == 0 {
		return "Tap the dice that you keep.", nil
	}
	run, err := v.keeping(picks)
	if err != nil {
		return words.Sentence(err), nil
	}
	prompt = fmt.Sprintf("These score %s.", words.Number(run.Throws[len(v.kept)]))
	actions = []play.Action{{Label: fmt.Sprintf("Roll %d more", run.Dice), Move: play.Move{Verb: rollVerb, N: int(picks)}}}
	if run.Points() < v.opening {
		return prompt + " " + words.Capital(v.shortBy(run.Points())) + ".", actions
	}
	return prompt, append(actions, play.Action{Label: "Bank " + words.Number(run.Points()), Move: play.Move{Verb: bankVerb, N: int(picks)}})
}
