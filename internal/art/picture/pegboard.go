package picture

// MostPegs is how many sides a board has lanes for.
const MostPegs = 3

// PegBoard draws a cribbage board of up to 121 holes a side, in two streets. Each side
// has a lane in both, and a peg of its own shape. A hollow peg shows the score before.
func PegBoard(scores, before []int) *Drawing {
	const (
		street = 60
		lane   = 1.9
		border = 0.8
	)
	streetHeight := lane*float64(len(scores)) + border
	p := newDrawing(71, 2*streetHeight)
	p.plate(Wood, 0, 0, 71, 2*streetHeight, 1, 0.15)
	place := func(side, score int) (x, y float64) {
		hole := min(score, 2*street+1) - 1
		y = (border+lane)/2 + lane*float64(side)
		if hole >= street {
			hole -= street
			y += streetHeight
		}
		if hole < 0 {
			return 1.4, y
		}
		return 3.4 + float64(hole) + float64(hole/5)*0.5, y
	}
	var holes Path
	for side := range scores {
		for score := 1; score <= 2*street+1; score++ {
			x, y := place(side, score)
			holes = append(holes, circle(x, y, 0.22)...)
		}
	}
	p.fill(Black, holes, box(1, streetHeight-0.05, 69, 0.1))
	for side, score := range scores {
		p.at(place(side, max(0, before[side]))).scaled(0.55).peg(side, White)
		p.at(place(side, max(0, score))).scaled(0.95).peg(side, pegTones[side])
	}
	return p.drawing
}

var pegTones = [MostPegs]Tone{Red, Blue, Pine}

// peg draws a circle, a square or a diamond, reaching one unit from the origin.
func (p pen) peg(side int, tone Tone) {
	switch side {
	case 0:
		p.plate(tone, -1, -1, 2, 2, 1, 0.2)
	case 1:
		p.plate(tone, -1, -1, 2, 2, 0, 0.2)
	default:
		p.turned(45).plate(tone, -0.8, -0.8, 1.6, 1.6, 0, 0.2)
	}
}

// Peg draws a side's peg alone, to stand beside its name.
func Peg(side int) *Drawing { return pegs[side] }

var pegs = func() (pegs [MostPegs]*Drawing) {
	for side, tone := range pegTones {
		p := newDrawing(1, 1)
		p.plate(Wood, 0, 0, 1, 1, 0.15, 0.04)
		p.at(0.5, 0.5).scaled(0.34).peg(side, tone)
		pegs[side] = p.drawing
	}
	return pegs
}()
