package dominoes

import (
	"math/rand/v2"
	"slices"

	"headtable/internal/play"
)

// The coach weighs a play by imagining hands that the opponent might hold, and playing each out at random.

const imaginedHands = 150

// possible returns the tiles that the opponent might hold.
func (v view) possible() []tile {
	return slices.DeleteFunc(set(), func(t tile) bool {
		isSeen := slices.Contains(v.hand, t) || slices.Contains(v.line, t) || slices.Contains(v.line, tile{t[1], t[0]})
		return isSeen || v.lacks[t[0]] || v.lacks[t[1]]
	})
}

// wins counts the imagined hands that are won from here, with the opponent to play.
func (v view) wins() (count int) {
	luck := play.Luck(0, len(v.line))
	possible := v.possible()
	hands := [2][]tile{make([]tile, 0, inAHand), make([]tile, 0, inAHand)}
	for range imaginedHands {
		hands[0] = append(hands[0][:0], v.hand...)
		hands[1] = append(hands[1][:0], play.Shuffle(luck, possible)[:v.theirs]...)
		if firstWins(luck, hands, ends(v.line)) {
			count++
		}
	}
	return count
}

// firstWins plays two hands out, starting with the second.
func firstWins(luck *rand.Rand, hands [2][]tile, open [2]int) bool {
	passes := 0
	for seat := 1; len(hands[0]) > 0 && len(hands[1]) > 0; seat = other(seat) {
		hand := play.Shuffle(luck, hands[seat])
		at := slices.IndexFunc(hand, func(t tile) bool { return has(t, open[0]) || has(t, open[1]) })
		if at < 0 {
			passes++
			if passes == 2 {
				return dots(hands[0]...) < dots(hands[1]...)
			}
			continue
		}
		passes = 0
		end := luck.IntN(len(open))
		if !has(hand[at], open[end]) {
			end = 1 - end
		}
		open[end] = dots(hand[at]) - open[end]
		hands[seat] = slices.Delete(hand, at, at+1)
	}
	return len(hands[0]) == 0
}
