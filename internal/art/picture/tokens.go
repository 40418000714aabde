package picture

var confettiTones = [...]Tone{Gold, Scarlet, White, Azure, Pink, Leaf, Orange}

const confettiShapes = 4

// Confetti draws a scrap of confetti, 1 by 1. Any n from zero up gives one, and neighbors differ.
func Confetti(n int) *Drawing { return confetti(n % (len(confettiTones) * confettiShapes)) }

var confetti = each(1, 1, func(p pen, n int) {
	shapes := [confettiShapes]Path{
		trace("M .1 .3 Q .5 .36 .85 .16 L .92 .62 Q .55 .82 .16 .76"),
		star(),
		circle(0.5, 0.5, 0.3),
		trace("M .12 .8 C .6 .9 .1 .3 .5 .45 C .9 .6 .5 .1 .88 .15").stroked(0.17),
	}
	p.fill(confettiTones[n%len(confettiTones)], shapes[n%confettiShapes])
})
