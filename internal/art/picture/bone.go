package picture

import "headtable/internal/piece"

// BoneCorner is the radius of the corners of a [Bone].
const BoneCorner = 0.13

// Bone draws a domino lying across, 2 by 1, with its first end at the left.
func Bone(tile piece.Domino) *Drawing { return bones(tile) }

var bones = each(2, 1, pen.domino)

// BoneBack draws a domino face down, 2 by 1.
var BoneBack = once(2, 1, func(p pen) {
	p.blankBone()
	p = p.at(0.985, 0.475)
	p.fill(IvoryEdge, frame(-0.83, -0.32, 1.66, 0.64, 0.07, 0.025))
	p.fill(IvoryShade, polygon(0, -0.24, 0.62, 0, 0, 0.24, -0.62, 0))
	p.fill(IvoryEdge, polygon(0, -0.13, 0.32, 0, 0, 0.13, -0.32, 0))
	p.brassPin()
})

// rackSteps is how many lengths of rack there are to a unit, so that few are ever drawn.
const rackSteps = 20

var racks cache[int]

// Rack draws a wooden rack for a hand of tiles, 1 high and at most so long.
func Rack(length float64) *Drawing {
	steps := int(length * rackSteps)
	return racks.get(steps, func() *Drawing {
		width := float64(steps) / rackSteps
		return drawn(width, 1, func(p pen) { p.rack(width) })
	})
}

func (p pen) rack(width float64) {
	const rim = 0.035
	p.fill(Walnut, roundedBox(0, 0, width, 1, 0.08))
	p.fill(Oak, roundedBox(0.006, 0.006, width-0.012, 0.98, 0.075))
	// Ivory stands out against the dark wood.
	p.fill(Walnut, roundedBox(rim, rim, width-2*rim, 1-2*rim, 0.05))
}

func (p pen) blankBone() {
	p.fill(Walnut, roundedBox(0, 0, 2, 1, BoneCorner))
	p.fill(IvoryEdge, roundedBox(0.018, 0.018, 1.964, 0.964, 0.115))
	p.fill(IvoryShade, roundedBox(0.018, 0.018, 1.94, 0.92, 0.115))
	p.fill(White, roundedBox(0.018, 0.018, 1.9, 0.87, 0.115))
	p.fill(Ivory, roundedBox(0.045, 0.045, 1.89, 0.86, 0.1))
}

func (p pen) domino(tile piece.Domino) {
	p.blankBone()
	p = p.at(-0.01, -0.025)
	p.fill(Walnut, stroke(0.04, 1, 0.14, 1, 0.86))
	for end, count := range tile {
		p.at(float64(end+1), 0).turned(90).pips(count, IvoryShade)
	}
}

func (p pen) brassPin() {
	p.fill(DarkGold, circle(0, 0, 0.065))
	p.fill(Gold, circle(-0.006, -0.008, 0.047))
	p.fill(PaleGold, circle(-0.018, -0.02, 0.018))
}
