package farkle

import (
	"context"
	"math"
	"slices"
	"testing"

	"headtable/internal/play"
	"headtable/internal/play/cup"
	"headtable/internal/testing/arena"
	"headtable/scorers"
)

// A habit is a player that gives each way of keeping dice a worth, both to roll on and to bank.
type habit func(v View, o Offer) (rolling, banking float64)

// never is the worth of what a habit will not do.
const never = -1

func (h habit) Choose(_ context.Context, view play.View) play.Advice {
	v := view.(View)
	advice := play.Advice{Move: cup.Roll}
	best := 0.0
	for _, offer := range v.Offers() {
		rolling, banking := h(v, offer)
		if banking > best && offer.Short == 0 {
			best = banking
			advice.Move = offer.Dice.Move(Bank)
		}
		if rolling > best {
			best = rolling
			advice.Move = offer.Dice.Move(cup.Keep)
		}
	}
	return advice
}

// release is the player of the first release.
func release(v View, o Offer) (rolling, banking float64) {
	toWin := v.Score.Target - v.Score.Totals[v.Seat]
	isLastTurn := v.Score.Target > 0 && v.bestRival() >= v.Score.Target
	if isLastTurn {
		toWin = v.bestRival() - v.Score.Totals[v.Seat] + 1
	}
	return releaseWorths(o.Total, o.ToRoll, toWin, o.Short > 0 || isLastTurn && o.Total < toWin)
}

func releaseWorths(points, toRoll, toWin int, mustRoll bool) (rolling, banking float64) {
	odds := [...]struct{ farkle, gain float64 }{
		1: {0.667, 500}, 2: {0.444, 200}, 3: {0.278, 160}, 4: {0.157, 200}, 5: {0.077, 310}, 6: {0.023, 560},
	}[toRoll]
	rolling = (1 - odds.farkle) * (float64(points) + odds.gain)
	switch {
	case mustRoll:
		return rolling, never
	case toWin > 0 && points >= toWin:
		return never, float64(scorers.MaxScore + points)
	}
	return rolling, float64(points)
}

// club has a point at which to stop for each number of dice, and keeps few dice so as to roll many.
// The method is that of Matt Busche's "Maximizing Expected Scores in the Game of Zilch", in round numbers.
func club(v View, o Offer) (rolling, banking float64) {
	stopAt := [...]int{1: 300, 2: 250, 3: 400, 4: 1000, 5: 3000, 6: 10_000}[o.ToRoll]
	diceWorth := [...]int{1: 10, 2: 0, 3: 30, 4: 130, 5: 280, 6: 520}[o.ToRoll]
	switch {
	case v.isLastTurn() && v.lead(o) > 0:
		return never, float64(scorers.MaxScore + o.Total)
	case v.isLastTurn(), o.Short > 0, o.Total < stopAt:
		return float64(o.Total + diceWorth), never
	}
	return never, float64(o.Total)
}

// beginner keeps all that scores, and banks at 350 unless all six dice have scored or the game would be lost.
func beginner(v View, o Offer) (rolling, banking float64) {
	isContent := o.Total >= 350 && o.ToRoll < AllDice
	if v.isLastTurn() {
		isContent = v.lead(o) > 0
	}
	if isContent && o.Short == 0 {
		return never, float64(o.Total)
	}
	return float64(o.Total), never
}

func TestStrength(t *testing.T) {
	for _, c := range []struct {
		name         string
		rules        scorers.Rules
		ours, theirs play.Player
		least, most  float64
	}{
		// No player can win 53% here, as TestStrengthHasALimit shows.
		{"strong-release", nil, strong{}, habit(release), 0.5, 1},
		{"strong-club", nil, strong{}, habit(club), 0.5, 1},
		{"five-turns", gentleRules, strong{}, habit(release), 0.5, 1},
		{"sudden-end", scorers.Rules{"target": 5000, "last_round": false, "three_busts": 1000}, strong{}, habit(release), 0.49, 1},
		{"gentle-beginner", nil, gentle{}, habit(beginner), 0.35, 0.55},
		{"gentle-strong", nil, gentle{}, strong{}, 0.2, 0.45},
	} {
		t.Run(c.name, func(t *testing.T) {
			contest := arena.Contest{Kind: Kind, Rules: c.rules, Ours: c.ours, Theirs: c.theirs}
			contest.Play(t, arena.Games(10)).Expect(t, c.least, c.most)
		})
	}
}

func TestTheOddsAreThePublishedOnes(t *testing.T) {
	o := newOdds(arena.Begin[*state](t, Kind, play.Setup{}).Score().Rules)
	for count, want := range map[int]float64{1: 2.0 / 3, 2: 4.0 / 9, 3: 5.0 / 18, 4: 17.0 / 108, 5: 25.0 / 324, 6: 5.0 / 216} {
		if got := o[count].farkle; math.Abs(got-want) > 1e-12 {
			t.Errorf("%d dice farkle %v of the time, want %v", count, got, want)
		}
	}
}

func TestNobodyBanks300WhenFarBehind(t *testing.T) {
	for _, c := range []struct {
		kept  [][]int
		faces []int
	}{
		{nil, []int{2, 3, 3, 3, 4, 6}},
		{nil, []int{1, 1, 3, 4, 5, 5}},
		{nil, []int{1, 2, 2, 2, 4, 6}},
		{[][]int{{1}, {1}}, []int{1, 2, 3, 4}},
		{[][]int{{5, 5}, {1, 5}}, []int{3, 5}},
	} {
		s := rolled(t, nil, []int{5650, 9800}, c.faces...)
		for _, kept := range c.kept {
			var throw Throw
			for _, face := range kept {
				throw.Dice = append(throw.Dice, cup.Die{Face: face})
			}
			throw.Points = s.view(0).Worth(kept)
			s.run.Throws = append(s.run.Throws, throw)
		}
		for _, player := range []play.Player{strong{}, gentle{}} {
			if got := player.Choose(t.Context(), s.View(0)); got.Move.Verb() == Bank {
				t.Errorf("with %v and %v, %T says %+v", c.kept, c.faces, player, got)
			}
		}
	}
}

func TestStrongMindsTheScore(t *testing.T) {
	threeSixes := []int{2, 3, 4, 6, 6, 6}
	threeThrees := []int{2, 3, 3, 3, 4, 6}
	straight := []int{1, 2, 3, 4, 5, 6}
	for name, c := range map[string]struct {
		rules        scorers.Rules
		turns, faces []int
		want         string
	}{
		"level":                   {nil, []int{5000, 5000}, threeSixes, Bank},
		"far behind":              {nil, []int{5650, 9800}, threeSixes, cup.Keep},
		"short in the last round": {nil, []int{9000, 10_000}, threeSixes, cup.Keep},
		"past the leader":         {nil, []int{9700, 10_000}, threeSixes, Bank},
		"on the board":            {nil, nil, threeSixes, Bank},
		"short of the board":      {scorers.Rules{"opening": 1000}, nil, threeSixes, cup.Keep},
		"a lead to defend":        {nil, []int{8600, 9900}, straight, cup.Keep},
		"no last round":           {scorers.Rules{"last_round": false}, []int{8600, 9900}, straight, Bank},
		"the last of two turns":   {scorers.Rules{"hands": 2}, []int{500, 1500}, threeSixes, cup.Keep},
		"no penalty":              {nil, []int{5000, 5000, 0, 0, 0, 0}, threeThrees, cup.Keep},
		"a third Farkle":          {scorers.Rules{"three_busts": 1000}, []int{5000, 5000, 0, 0, 0, 0}, threeThrees, Bank},
	} {
		s := rolled(t, c.rules, c.turns, c.faces...)
		if got := (strong{}).Choose(t.Context(), s.View(0)); got.Move.Verb() != c.want {
			t.Errorf("%s: the hint is %+v, want %s", name, got, c.want)
		}
	}
}

func TestTheRollsToComeDoNotChangeAChoice(t *testing.T) {
	s := rolled(t, nil, []int{3000, 4000}, 1, 2, 3, 4, 5, 5)
	var moves []play.Move
	for seed := range uint64(5) {
		s.seed = seed
		moves = append(moves, strong{}.Choose(t.Context(), s.View(0)).Move)
	}
	if len(slices.Compact(moves)) != 1 {
		t.Errorf("it chose %v", moves)
	}
}

func BenchmarkSlowestMove(b *testing.B) {
	view := rolled(b, scorers.Rules{"five_in_a_row": 1000, "full_house": 250}, []int{5000, 5000}, 1, 1, 1, 5, 5, 5).View(0)
	for b.Loop() {
		latestChart.Store(nil)
		strong{}.Choose(b.Context(), view)
	}
}
