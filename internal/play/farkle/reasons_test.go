package farkle

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"headtable/internal/play"
	"headtable/internal/play/cup"
	"headtable/internal/testing/arena"
	"headtable/internal/testing/testgames"
	"headtable/internal/text/words"
	"headtable/scorers"
	"headtable/scorers/all"
	"headtable/scorers/dice"
)

// A hinted move is one that is about to be made in the real game.
type hinted struct {
	*state
	move play.Move
}

func (h hinted) kept() cup.Dice { return h.run.Dice.Loose().NamedBy(h.move) }

func (h hinted) counted() dice.Run {
	run, _ := dice.CountRun(h.Score().Rules, append(h.run.faces(), h.kept().Faces()))
	return run
}

// afterBanking returns the score once some dice are banked, or nil if that is refused.
func (h hinted) afterBanking(kept cup.Dice) *scorers.Match {
	next := h.Clone()
	if _, err := next.Apply(kept.Move(Bank)); err != nil {
		return nil
	}
	return next.Score()
}

func (h hinted) leadIn(score *scorers.Match) int {
	others := slices.Delete(slices.Clone(score.Totals), h.run.Seat, h.run.Seat+1)
	return score.Totals[h.run.Seat] - slices.Max(others)
}

// bestLead returns the most that banking can put the seat in front by.
func (h hinted) bestLead() int {
	best := math.MinInt
	for _, move := range h.Legal() {
		if move.Verb() == Bank {
			best = max(best, h.leadIn(h.afterBanking(h.run.Dice.NamedBy(move))))
		}
	}
	return best
}

// risks holds the chance of a Farkle with each number of dice, in percent, once it has been counted for a game.
type risks map[int]int

// of tries every way that the dice can fall.
func (r risks) of(rules scorers.Rules, count int) int {
	if r[count] > 0 {
		return r[count]
	}
	ways := int(math.Pow(faces, float64(count)))
	isFarkle := map[handful]bool{}
	farkles := 0
	for way := range ways {
		var h handful
		var roll []int
		for rest := way; len(roll) < count; rest /= faces {
			roll = append(roll, 1+rest%faces)
			h[1+rest%faces]++
		}
		if _, isKnown := isFarkle[h]; !isKnown {
			scoring, _ := dice.Scoring(rules, roll)
			isFarkle[h] = scoring == nil
		}
		if isFarkle[h] {
			farkles++
		}
	}
	r[count] = int(math.Round(100 * float64(farkles) / float64(ways)))
	return r[count]
}

// naming checks a reason's verb and dice as well. The claim is given its last blank.
func naming(verb string, claim func(h hinted, blank string) bool) arena.Claim[hinted] {
	return func(h hinted, blanks []string) bool {
		kept := h.kept()
		isNamed := blanks[0] == kept.String() || blanks[0] == map[int]string{5: "five dice", 6: "all six"}[len(kept)]
		return h.move.Verb() == verb && isNamed && claim(h, blanks[len(blanks)-1])
	}
}

func claims(known risks) *arena.Claims[hinted] {
	return arena.NewClaims(map[string]arena.Claim[hinted]{
		rollToStart: func(h hinted, _ []string) bool { return h.move == cup.Roll && h.run.Stage != Choosing },
		rollToOpen: naming(cup.Keep, func(h hinted, short string) bool {
			return h.bestLead() == math.MinInt && short == words.Number(h.Score().Rules.Number("opening")-h.counted().Points())
		}),
		rollToPass:    naming(cup.Keep, func(h hinted, _ string) bool { return h.bestLead() <= 0 }),
		rollToCatchUp: naming(cup.Keep, func(h hinted, _ string) bool { return h.bestLead() < 0 }),
		rollToBeSafe: naming(cup.Keep, func(h hinted, _ string) bool {
			// A lead needs to be safer only if someone could still answer it.
			banked := h.afterBanking(h.kept())
			return h.bestLead() > 0 && (banked == nil || !banked.Finished)
		}),
		rollHotDice: naming(cup.Keep, func(h hinted, _ string) bool { return h.counted().Hot }),
		rollLowRisk: naming(cup.Keep, func(h hinted, risk string) bool {
			return risk == strconv.Itoa(known.of(h.Score().Rules, h.counted().Dice))
		}),
		rollLowStake: naming(cup.Keep, func(h hinted, stake string) bool {
			farkled, _ := h.Try(dice.Throws{Player: scorers.Some(h.run.Seat)})
			return stake == words.Number(h.counted().Points()) && slices.Equal(farkled.Totals, h.Score().Totals)
		}),
		rollOn: naming(cup.Keep, func(h hinted, _ string) bool { return h.counted().Points() > h.run.Points() }),
		bankInFront: naming(Bank, func(h hinted, lead string) bool {
			got := h.leadIn(h.afterBanking(h.kept()))
			return got > 0 && lead == words.Number(got)
		}),
		bankToOpen: naming(Bank, func(h hinted, _ string) bool {
			return h.Score().Totals[h.run.Seat] <= 0 && h.afterBanking(h.kept()).Status().Openings[h.run.Seat] == 0
		}),
		bankToSave: naming(Bank, func(h hinted, stake string) bool {
			return stake == words.Number(h.afterBanking(h.kept()).Totals[h.run.Seat]-h.Score().Totals[h.run.Seat])
		}),
	})
}

func TestReasonsAreTrueUnderAnyRules(t *testing.T) {
	known := risks{}
	claims := claims(known)
	for seed := range uint64(arena.Games(20)) {
		random := play.Luck(seed, -1)
		setup := play.Setup{Seed: seed, Rules: testgames.Setup(random, all.Lookup(id)).Rules, IsGentle: seed%4 == 3}
		setup.Names = []string{"Ruth", "Walt", "Ann", "Cy"}[:2+seed%3]
		s := arena.Begin[*state](t, Kind, setup)
		clear(known)
		for s.Turn() != play.Nobody {
			var advice play.Advice
			if s.Turn() == int(seed%2) {
				advice = Kind.Strong.Choose(t.Context(), s.View(s.Turn()))
				claims.Check(t, hinted{s, advice.Move}, advice.Reason)
			} else {
				advice = Kind.Gentle.Choose(t.Context(), s.View(s.Turn()))
			}
			if _, err := s.Apply(advice.Move); err != nil {
				t.Fatal(err)
			}
		}
	}
	t.Log(claims)
}
