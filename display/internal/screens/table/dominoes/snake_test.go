package dominoes

import (
	"math/rand/v2"
	"testing"

	"headtable/display/internal/ui"
	"headtable/internal/piece"
	"headtable/internal/play/dominoes"
)

func TestASnakeNeverCrossesItselfOrLeavesItsRoom(t *testing.T) {
	const wholeSet = 28
	random := rand.New(rand.NewPCG(1, 2))
	room := ui.Rect{W: 150, H: 40}
	for range 30 {
		line := dominoes.Line{}.With(piece.Domino{6, 6}, dominoes.Right)
		for range wholeSet - 1 {
			end := bothEnds[random.IntN(len(bothEnds))]
			line = line.With(piece.Domino{line.Open(end), random.IntN(7)}, end)
			s, half := wind(line, room)
			if s.bounds.W*half > room.W+0.01 || s.bounds.H*half > room.H+0.01 {
				t.Fatalf("%v needs %v at %v", line, s.bounds, half)
			}
			boxes := []ui.Rect{s.ends[dominoes.Left], s.ends[dominoes.Right]}
			for _, l := range s.links {
				for _, other := range boxes {
					if l.box.Overlaps(other) {
						t.Fatalf("in %v, the %v lies on something", line, l.tile)
					}
				}
				boxes = append(boxes, l.box)
			}
		}
	}
}
