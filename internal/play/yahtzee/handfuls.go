package yahtzee

import (
	"slices"
	"sync"

	"headtable/scorers"
	"headtable/scorers/all"
	"headtable/scorers/dice"
)

// A handful is up to five dice, as how many show each face.
type handful [faces]int8

func handfulOf(dice []int) (h handful) {
	for _, face := range dice {
		h[face-1]++
	}
	return h
}

func (h handful) dice() (dice []int) {
	for face, count := range h {
		dice = append(dice, slices.Repeat([]int{face + 1}, int(count))...)
	}
	return dice
}

// handfuls numbers all 462, from the fewest dice to the most.
type handfuls struct {
	all    []handful
	number map[handful]int
	// more lists, for each handful, those that have one more die. fewer lists those that have one less.
	more, fewer [][]int
	// firstRoll is the number of the first that has five dice.
	firstRoll int
}

var everyHandful = sync.OnceValue(func() *handfuls {
	hs := &handfuls{all: []handful{{}}, number: map[handful]int{{}: 0}, fewer: [][]int{nil}}
	for n := 0; len(hs.all[n].dice()) < AllDice; n++ {
		var more []int
		for face := range faces {
			h := hs.all[n]
			h[face]++
			if hs.number[h] == 0 {
				hs.number[h] = len(hs.all)
				hs.all = append(hs.all, h)
				hs.fewer = append(hs.fewer, nil)
			}
			more = append(more, hs.number[h])
			hs.fewer[hs.number[h]] = append(hs.fewer[hs.number[h]], n)
		}
		hs.more = append(hs.more, more)
	}
	hs.firstRoll = len(hs.more)
	return hs
})

// pay holds what each handful of five earns in each box, as the scorer has it.
var pay = sync.OnceValue(func() [][boxCount]int {
	counter, _ := dice.CounterFor(id)
	blank, _ := scorers.Replay(scorers.Setup{Scorer: all.Lookup(id), Players: []string{"Anyone"}}, nil)
	card := cardOf(blank, 0)
	hs := everyHandful()
	points := make([][boxCount]int, len(hs.all))
	for n := hs.firstRoll; n < len(hs.all); n++ {
		count, _ := counter.Count(hs.all[n].dice(), nil) // they are five dice
		for _, reason := range count.Reasons {
			at := slices.IndexFunc(card, func(box Box) bool { return box.Name == reason.Text })
			points[n][at] = reason.Points
		}
	}
	return points
})

// beforeRolling returns what each handful is worth if it is kept and the other dice are rolled, given what each roll is worth.
func beforeRolling(rolls []float64) []float64 {
	hs := everyHandful()
	kept := slices.Clone(rolls)
	for n := hs.firstRoll - 1; n >= 0; n-- {
		kept[n] = 0
		for _, more := range hs.more[n] {
			kept[n] += kept[more] / faces
		}
	}
	return kept
}

// keepingTheBest returns what each handful is worth if the best part of it is kept.
func keepingTheBest(kept []float64) []float64 {
	best := slices.Clone(kept)
	for n, fewer := range everyHandful().fewer {
		for _, part := range fewer {
			best[n] = max(best[n], best[part])
		}
	}
	return best
}
