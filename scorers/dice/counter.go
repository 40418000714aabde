package dice

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"headtable/internal/text/words"
	"headtable/scorers"
)

// A Counter says what one throw of a dice game is worth, with no game running.
type Counter struct {
	// Least and Most are how many dice a throw has.
	Least, Most int

	// scorer is set if its house rules change the count.
	scorer *scorers.Scorer
	count  func(faces, scorers.Rules) scorers.Count
}

var diceCounters = map[string]Counter{
	"farkle":       {Least: 1, Most: 6, scorer: farkle, count: countThrow("Farkle")},
	"ten-thousand": {Least: 1, Most: 6, scorer: tenThousand, count: countThrow("bust")},
	"yahtzee":      {Least: 5, Most: 5, scorer: yahtzee, count: countBoxes(yahtzeeBoxes)},
	"yacht":        {Least: 5, Most: 5, scorer: yacht, count: countBoxes(yachtBoxes)},
	"pig":          {Least: 1, Most: 8, count: countPig}, "ship-captain-and-crew": {Least: 5, Most: 5, count: countShip},
	"bunco": {Least: 3, Most: 3, count: countBunco}, "beetle": {Least: 1, Most: 1, count: countBeetle},
	"liars-dice": {Least: 1, Most: 5, count: countHeld},
}

// CounterFor returns the counter for the dice game with that id, if there is one.
func CounterFor(game string) (Counter, bool) {
	counter, found := diceCounters[game]
	return counter, found
}

// Count counts the dice. Rules left out have their defaults.
func (d Counter) Count(dice []int, rules scorers.Rules) (scorers.Count, error) {
	f, err := countFaces(dice)
	if err != nil {
		return scorers.Count{}, err
	}
	if d.scorer != nil {
		rules, err = d.scorer.Resolve(rules)
		if err != nil {
			return scorers.Count{}, err
		}
	}
	if len(dice) < d.Least || len(dice) > d.Most {
		return scorers.Count{}, errors.New("that is the wrong number of dice")
	}
	return d.count(f, rules), nil
}

func countThrow(bust string) func(faces, scorers.Rules) scorers.Count {
	return func(f faces, rules scorers.Rules) scorers.Count {
		chart := newThrowChart(rules)
		c := chart.best(f)
		switch all, _ := chart.keep(f); {
		case c.Points == 0:
			c.Summary = "Nothing scores: a " + bust + "."
		case all > 0:
			c.Summary = words.Number(c.Points) + ". Every die scores: hot dice!"
		default:
			c.Summary = "Keep up to " + words.Number(c.Points) + "."
		}
		return c
	}
}

func countBoxes(boxes []box) func(faces, scorers.Rules) scorers.Count {
	return func(f faces, rules scorers.Rules) (c scorers.Count) {
		for _, b := range boxes {
			if points := b.worth(f, rules, false); points > 0 {
				c.Add(points, "%s", b.name)
			}
		}
		slices.SortStableFunc(c.Reasons, func(a, b scorers.Reason) int { return cmp.Compare(b.Points, a.Points) })
		c.Points = c.Reasons[0].Points
		c.Summary = "Choose any one box that is empty."
		return c
	}
}

func countPig(f faces, _ scorers.Rules) scorers.Count {
	if f[1] > 0 {
		return scorers.Count{Summary: "A 1 ends the turn with no points."}
	}
	return scorers.Count{Points: f.total(), Summary: fmt.Sprintf("These rolls make %d. Bank it, or roll again.", f.total())}
}

func countShip(f faces, _ scorers.Rules) scorers.Count {
	switch {
	case f[6] == 0:
		return scorers.Count{Summary: "There is no 6, so no ship yet."}
	case f[5] == 0:
		return scorers.Count{Summary: "A ship, but no 5 for its captain."}
	case f[4] == 0:
		return scorers.Count{Summary: "A ship and captain, but no 4 for the crew."}
	}
	cargo := f.total() - 6 - 5 - 4
	return scorers.Count{Points: cargo, Summary: fmt.Sprintf("Ship, captain and crew, with a cargo of %d.", cargo)}
}

func countBunco(f faces, _ scorers.Rules) (c scorers.Count) {
	if face, most := f.most(); most == 3 {
		c.Add(21, "A Bunco in round %d", face)
		c.Add(5, "In any other round")
	} else {
		for face, n := range f {
			if n > 0 {
				c.Add(n, "In round %d", face)
			}
		}
	}
	c.Points = 0
	c.Summary = "It depends on the round."
	return c
}

var beetleParts = map[int]string{
	1: "An eye, once you have the head.",
	2: "A feeler, once you have the head.",
	3: "A leg, once you have the body.",
	4: "A wing, once you have the body.",
	5: "The head, once you have the body.",
	6: "The body, which comes first.",
}

func countBeetle(f faces, _ scorers.Rules) scorers.Count {
	face, _ := f.most()
	return scorers.Count{Summary: beetleParts[face]}
}

func countHeld(f faces, _ scorers.Rules) scorers.Count {
	face, most := f.most()
	for higher := face; higher <= 6; higher++ {
		if f[higher] == most {
			face = higher
		}
	}
	bid := words.Spelled(most) + " " + words.ForCount(most, words.Number(face), words.Faces(face))
	return scorers.Count{Summary: fmt.Sprintf("From your own cup, “%s” is sure to be true.", bid)}
}
