package yahtzee

import (
	"fmt"
	"math"
	"slices"

	"headtable/internal/play"
	"headtable/scorers"
	"headtable/scorers/dice"
)

// The coach plays each turn exactly, against an estimate of what the rest of the card is worth.

// An open box is worth atLast if it is the only one, and rises toward atFirst as there are more turns to fill it in.
var (
	atLast  = [boxCount]float64{2.1, 4.2, 6.3, 8.4, 10.5, 12.6, 15.2, 5.6, 9.2, 18.5, 10.6, 2.3, 23.3}
	atFirst = [boxCount]float64{4, 6.5, 9, 11.5, 14, 16.5, 21, 14, 21, 28.5, 31, 22, 25.5}
)

// A plan is for one turn on one card.
type plan struct {
	card []dice.CardLine
	// upper is the points so far in the boxes for each face.
	upper, upperGoal, upperBonus int
	// kept holds what each handful is worth keeping, by the rolls that are left.
	kept [mostRolls][]float64
}

func newPlan(card []dice.CardLine, rules scorers.Rules) *plan {
	p := &plan{card: card}
	p.upperGoal, _ = rules["upper_goal"].(int)
	p.upperBonus, _ = rules["upper_points"].(int)
	for _, line := range card[:faces] {
		p.upper += line.Points.N
	}
	extra := 0
	if card[yahtzeeBox].Points.N > 0 && rules["yahtzee_bonus"] == true {
		extra, _ = rules["extra_points"].(int)
	}

	hs := everyHandful()
	type filling struct{ box, points int }
	known := map[filling]float64{}
	rolls := slices.Repeat([]float64{math.Inf(-1)}, len(hs.all))
	for n := hs.firstRoll; n < len(hs.all); n++ {
		for box, points := range pay()[n] {
			if card[box].Points.Set {
				continue
			}
			worth, isKnown := known[filling{box, points}]
			if !isKnown {
				worth = p.worth(box, points)
				known[filling{box, points}] = worth
			}
			rolls[n] = max(rolls[n], worth)
		}
		if pay()[n][yahtzeeBox] > 0 {
			rolls[n] += float64(extra)
		}
	}
	p.kept[1] = beforeRolling(rolls)
	p.kept[2] = beforeRolling(keepingTheBest(p.kept[1]))
	return p
}

// worth returns some points in a box, with what the card is expected to earn after that.
func (p *plan) worth(filled, points int) float64 {
	var open []int
	for box, line := range p.card {
		if !line.Points.Set && box != filled {
			open = append(open, box)
		}
	}
	share := math.Pow(float64(max(0, len(open)-1))/(boxCount-1), 0.6)
	worth := float64(points)
	for _, box := range open {
		worth += atLast[box] + share*(atFirst[box]-atLast[box])
	}
	upper := p.upper
	if filled < faces {
		upper += points
	}
	if filled == yahtzeeBox && points > 0 {
		const bonusesToCome = 2.5
		worth += bonusesToCome * float64(len(open))
	}
	return worth + float64(p.upperBonus)*p.chanceOfBonus(upper, open, share)
}

// chanceOfBonus takes the points still to come in the upper boxes as a bell curve.
func (p *plan) chanceOfBonus(upper int, open []int, share float64) float64 {
	if upper >= p.upperGoal {
		return 1
	}
	dicePerBox := 2.3 + 0.95*share
	var mean, variance float64
	for _, box := range open {
		if box < faces {
			face := float64(box + 1)
			mean += face * dicePerBox
			variance += face * face * 0.8
		}
	}
	if variance == 0 {
		return 0
	}
	ahead := float64(upper) + mean - float64(p.upperGoal) + 0.5
	return (1 + math.Erf(ahead/math.Sqrt(2*variance))) / 2
}

func (p *plan) adviseBox(offers []offer) play.Advice {
	best := offers[play.Best(offers, func(o offer) float64 { return p.worth(o.box, o.points) })]
	most := slices.MaxFunc(offers, func(a, b offer) int { return a.points - b.points })
	why := "It pays the most."
	switch {
	case len(offers) == 1:
		why = "It is the only box left for these."
	case best.points == 0:
		why = "It is the box that you will miss least."
	case best.box < faces && best.points >= 3*(best.box+1):
		why = "Three or more of a number help toward the bonus."
	case most.points > best.points:
		why = "Save " + most.name + " for a better roll."
	}
	return play.Advice{Move: play.Move{Verb: boxVerb, N: best.box}, Reason: fmt.Sprintf("Take %d in %s. %s", best.points, best.name, why)}
}

func (p *plan) adviseKeep(dice []int, rollsLeft int) play.Advice {
	every := play.Every(allDice)
	slices.Reverse(every) // so that keeping all wins a tie
	picks := every[play.Best(every, func(picks play.Picks) float64 {
		kept, _ := play.Split(dice, picks)
		return p.kept[rollsLeft][everyHandful().number[handfulOf(kept)]]
	})]
	kept, _ := play.Split(dice, picks)
	return play.Advice{Move: keeping(picks), Picks: picks, Reason: reasonToKeep(kept)}
}

func reasonToKeep(kept []int) string {
	slices.Sort(kept)
	different := len(slices.Compact(slices.Clone(kept)))
	switch {
	case len(kept) == allDice:
		return "Stop rolling, and choose a box. These are good enough."
	case len(kept) == 0:
		return "Roll all five. None of these is worth keeping."
	case different == 1:
		return fmt.Sprintf("Keep %s, and try for more %ds.", listed(kept), kept[0])
	case different == 2 && len(kept) == 4 && kept[1] != kept[2]:
		return "Keep the two pairs, and try for a full house."
	case different == len(kept) && len(kept) >= 3:
		return fmt.Sprintf("Keep %s, and try for a straight.", listed(kept))
	}
	return fmt.Sprintf("Keep %s. They suit the boxes that you have left.", listed(kept))
}
