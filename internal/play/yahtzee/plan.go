package yahtzee

import (
	"math"
	"slices"

	"headtable/internal/play/cup"
	"headtable/scorers"
)

// An open box is worth atLast if it is the only one, and rises toward atFirst as there are more turns to fill it in.
var (
	atLast  = [boxCount]float64{2.1, 4.2, 6.3, 8.4, 10.5, 12.6, 15.2, 5.6, 9.2, 18.5, 10.6, 2.3, 23.3}
	atFirst = [boxCount]float64{4, 6.5, 9, 11.5, 14, 16.5, 21, 14, 21, 28.5, 31, 22, 25.5}
)

const (
	// riseCurve shapes that rise, which is steepest for the first few turns to spare.
	riseCurve = 0.6
	// extraPerTurn is what each later turn may expect from extra Yahtzees, once the first is scored.
	extraPerTurn = 2.5
	// An upper box gets diceAtLast of its face on the last turn, and up to diceGained more with turns to spare.
	diceAtLast   = 2.3
	diceGained   = 0.95
	diceVariance = 0.8
)

// A plan plays one turn exactly, against an estimate of what the rest of the card is worth.
type plan struct {
	card  Card
	rules scorers.Rules
	// kept holds what each handful is worth keeping, by the rolls that are left.
	kept [MostRolls][]float64
}

func newPlan(card Card, rules scorers.Rules) *plan {
	p := &plan{card: card, rules: rules}
	p.kept[1] = beforeRolling(p.lastRolls())
	p.kept[2] = beforeRolling(keepingTheBest(p.kept[1]))
	return p
}

// lastRolls returns what each handful of five is worth in its best box.
func (p *plan) lastRolls() []float64 {
	type filling struct{ box, points int }
	known := map[filling]float64{}
	hs := everyHandful()
	rolls := slices.Repeat([]float64{math.Inf(-1)}, len(hs.all))
	for n := hs.firstRoll; n < len(hs.all); n++ {
		for at, box := range p.card {
			if box.IsFilled {
				continue
			}
			f := filling{at, pay()[n][at]}
			if _, isKnown := known[f]; !isKnown {
				known[f] = p.worth(f.box, f.points)
			}
			rolls[n] = max(rolls[n], known[f])
		}
		if pay()[n][yahtzeeBox] > 0 {
			rolls[n] += float64(p.extra())
		}
	}
	return rolls
}

// extra returns the bonus that a Yahtzee would earn now.
func (p *plan) extra() int {
	if len(p.card) < boxCount || !p.rules.IsOn("yahtzee_bonus") {
		return 0
	}
	if box := p.card[yahtzeeBox]; !box.IsFilled || box.Points == 0 {
		return 0
	}
	return p.rules.Number("extra_points")
}

func (p *plan) worthKeeping(kept cup.Dice, rollsLeft int) float64 {
	return p.kept[rollsLeft][everyHandful().number[handfulOf(kept.Faces())]]
}

// worth returns some points in a box, with what the card is expected to earn after that.
func (p *plan) worth(filled, points int) float64 {
	var open []int
	for at, box := range p.card {
		if !box.IsFilled && at != filled {
			open = append(open, at)
		}
	}
	rise := math.Pow(float64(max(0, len(open)-1))/(boxCount-1), riseCurve)
	worth := float64(points)
	for _, box := range open {
		worth += atLast[box] + rise*(atFirst[box]-atLast[box])
	}
	upper := p.card.Upper()
	if filled < faces {
		upper += points
	}
	if filled == yahtzeeBox && points > 0 {
		worth += extraPerTurn * float64(len(open))
	}
	return worth + float64(p.rules.Number("upper_points"))*p.chanceOfBonus(upper, open, rise)
}

// chanceOfBonus takes the points still to come in the upper boxes as a bell curve.
func (p *plan) chanceOfBonus(upper int, open []int, rise float64) float64 {
	goal := p.rules.Number("upper_goal")
	if upper >= goal {
		return 1
	}
	var mean, variance float64
	for _, box := range open {
		if box < faces {
			face := float64(box + 1)
			mean += face * (diceAtLast + diceGained*rise)
			variance += face * face * diceVariance
		}
	}
	if variance == 0 {
		return 0
	}
	const halfAPoint = 0.5
	ahead := float64(upper-goal) + mean + halfAPoint
	return (1 + math.Erf(ahead/math.Sqrt(2*variance))) / 2
}
