package play

import "math/rand/v2"

// Luck returns the chance behind one deal or roll. Taking a move back and making it again changes none of it.
func Luck(seed uint64, event int) *rand.Rand { return rand.New(rand.NewPCG(seed, uint64(event))) }

// Roll returns so many dice.
func Roll(luck *rand.Rand, count int) []int {
	dice := make([]int, count)
	for i := range dice {
		dice[i] = 1 + luck.IntN(6)
	}
	return dice
}

// Shuffle mixes some pieces in place, and returns them.
func Shuffle[T any](luck *rand.Rand, pieces []T) []T {
	luck.Shuffle(len(pieces), func(i, j int) { pieces[i], pieces[j] = pieces[j], pieces[i] })
	return pieces
}
