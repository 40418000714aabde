// Package cup holds the dice of a game in which some are kept and the rest are rolled again.
package cup

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"headtable/internal/play"
	"headtable/scorers"
)

// The verbs that the dice games share.
const (
	// Roll throws every die.
	Roll = "roll"
	// Keep sets aside the dice that it names, and throws the rest: "keep a4 c4".
	Keep = "keep"
	// Rolled is the outcome of either. It names the dice that were thrown.
	Rolled = "rolled"
)

// A Die has one place for the whole game, so that a move can tell it from another with the same face.
type Die struct {
	Place, Face int
	IsKept      bool
}

// Code writes it as a move does, with a letter for its place: "a4".
func (d Die) Code() string { return fmt.Sprintf("%c%d", 'a'+d.Place, d.Face) }

// Dice are in the order of their places. No method changes them.
type Dice []Die

// Throw rolls so many dice afresh.
func Throw(luck *rand.Rand, count int) Dice {
	dice := make(Dice, count)
	for place := range dice {
		dice[place].Place = place
	}
	return dice.Reroll(luck)
}

// Reroll throws those that are not kept. They land from low to high, which is easier to read.
func (d Dice) Reroll(luck *rand.Rand) Dice {
	loose := d.Loose()
	faces := play.Roll(luck, len(loose))
	slices.Sort(faces)
	rolled := slices.Clone(d)
	for i, die := range loose {
		rolled[die.Place].Face = faces[i]
	}
	return rolled
}

// Keeping returns the dice with some of them kept, and no others.
func (d Dice) Keeping(some Dice) Dice {
	dice := slices.Clone(d)
	for i, die := range dice {
		dice[i].IsKept = some.Has(die.Place)
	}
	return dice
}

// Has reports whether the die of some place is among them.
func (d Dice) Has(place int) bool {
	return slices.ContainsFunc(d, func(die Die) bool { return die.Place == place })
}

// Kept returns those that are set aside.
func (d Dice) Kept() Dice {
	return slices.DeleteFunc(slices.Clone(d), func(die Die) bool { return !die.IsKept })
}

// Loose returns those that were thrown last.
func (d Dice) Loose() Dice {
	return slices.DeleteFunc(slices.Clone(d), func(die Die) bool { return die.IsKept })
}

// Faces returns what they show, from low to high.
func (d Dice) Faces() []int {
	faces := make([]int, len(d))
	for i, die := range d {
		faces[i] = die.Face
	}
	slices.Sort(faces)
	return faces
}

// Codes writes them as a move does.
func (d Dice) Codes() []string {
	codes := make([]string, len(d))
	for i, die := range d {
		codes[i] = die.Code()
	}
	return codes
}

// Choices returns every way to choose among them, from none to all.
func (d Dice) Choices() []Dice {
	choices := make([]Dice, 1<<len(d))
	for set := range choices {
		choices[set] = scorers.Chosen(d, uint(set))
	}
	return choices
}

// Move writes a move that names them all.
func (d Dice) Move(verb string) play.Move {
	var objects []any
	for _, die := range d {
		objects = append(objects, die.Code())
	}
	return play.NewMove(verb, objects...)
}

// NamedBy returns those that a move names.
func (d Dice) NamedBy(move play.Move) Dice {
	codes := move.Objects()
	return slices.DeleteFunc(slices.Clone(d), func(die Die) bool { return !slices.Contains(codes, die.Code()) })
}
