package picture

import "sync"

// Trophy draws a winner's cup.
var Trophy = sync.OnceValue(func() *Drawing {
	p := newDrawing(1, 1)
	for _, x := range []float64{0.19, 0.81} {
		p.fill(Black, circle(x, 0.27, 0.18))
		p.fill(Orange, circle(x, 0.27, 0.16))
		p.fill(Black, circle(x, 0.27, 0.11))
		p.fill(Wood, circle(x, 0.27, 0.09))
	}
	p.plate(Orange, 0.43, 0.55, 0.14, 0.3, 0, 0.02)
	p.fill(Black, cup(0))
	p.fill(Orange, cup(0.02))
	p.plate(Orange, 0.18, 0.02, 0.64, 0.08, 0.04, 0.02)
	p.plate(Orange, 0.33, 0.77, 0.34, 0.09, 0.03, 0.02)
	p.plate(Felt, 0.24, 0.84, 0.52, 0.15, 0.03, 0.02)
	p.at(0.36, 0.17).scaled(0.28).fill(White, star())
	return p.drawing
})

// cup is the bowl of the trophy, drawn in by some way from its edge.
func cup(in float64) Path {
	return Path{
		straight(Move, 0.22+in, 0.06), straight(Line, 0.78-in, 0.06),
		curve(0.78-in, 0.42, 0.7-in, 0.64-in, 0.5, 0.64-in), curve(0.3+in, 0.64-in, 0.22+in, 0.42, 0.22+in, 0.06),
	}
}

func star() Path {
	return polygon(0.5, 0, 0.63, 0.35, 1, 0.37, 0.71, 0.6, 0.81, 0.96, 0.5, 0.76, 0.19, 0.96, 0.29, 0.6, 0, 0.37, 0.37, 0.35)
}
