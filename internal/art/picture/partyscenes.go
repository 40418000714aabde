package picture

// These are the still lifes of pencil games and party games.

func (p pen) scoreLines() {
	p.line(Blue, 0.09, "M -.65 -.5 L .6 -.5 M -.65 -.15 L .45 -.15 M -.65 .2 L .6 .2 M -.65 .55 L .2 .55")
}

func (p pen) ticTacToe() {
	p.line(Black, 0.05, "M -.23 -.68 L -.23 .68 M .23 -.68 L .23 .68 M -.68 -.23 L .68 -.23 M -.68 .23 L .68 .23")
	p.line(Red, 0.07, "M -.12 -.12 L .12 .12 M .12 -.12 L -.12 .12 M -.6 -.6 L -.36 -.36 M -.36 -.6 L -.6 -.36")
	p.fill(Blue, ring(0.48, -0.48, 0.13, 0.07), ring(-0.48, 0.48, 0.13, 0.07))
}

func (p pen) someBoxes() {
	p.fill(Sky, box(-0.6, -0.6, 0.6, 0.6))
	p.line(Blue, 0.07, "M 0 0 L -.6 0 L -.6 -.6 L 0 -.6 L 0 .6 M 0 -.6 L .6 -.6")
	p.letters(Red, "A", -0.3, -0.3, 0.32, 1)
	for dot := range 9 {
		p.fill(Black, circle(0.6*float64(dot%3-1), 0.6*float64(dot/3-1), 0.08))
	}
}

func (p pen) gallows() {
	p.line(Black, 0.06, "M -.55 .1 L -.15 .1 M -.35 .1 L -.35 -.68 L .25 -.68 L .25 -.5")
	p.fill(Black, ring(0.25, -0.36, 0.14, 0.06))
	p.line(Blue, 0.05, "M -.72 .68 L -.44 .68 M -.34 .68 L -.06 .68 M .04 .68 L .32 .68")
	p.letters(Red, "A", -0.2, 0.44, 0.3, 1)
}

func (p pen) fleet() {
	for i := range 5 {
		at := 0.35 * float64(i-2)
		p.fill(Azure, stroke(0.025, at, -0.7, at, 0.7), stroke(0.025, -0.7, at, 0.7, at))
	}
	p.line(Slate, 0.24, "M -.52 -.35 L .2 -.35 M -.35 .17 L -.35 .52")
	p.line(Scarlet, 0.08, "M .04 -.5 L .34 -.2 M .34 -.5 L .04 -.2")
	p.fill(Blue, ring(0.17, 0.17, 0.09, 0.06))
}

func (p pen) masks() {
	mask := symmetric("M 0 -30 Q 16 -30 28 -37 C 34 0 22 38 0 40")
	sad := p.put(46, 8, 14, 1)
	sad.thing(Sky, mask)
	sad.fill(Umber, trace("M 6 -13 Q 18 -14 21 -4 Q 9 -3 6 -13").paired(), symmetric("M 0 12 Q 11 12 13 26 Q 6 21 0 21"))
	glad := p.turned(-12)
	glad.thing(Gold, mask)
	glad.fill(Umber, trace("M 6 -6 Q 13 -20 21 -7 Q 13 -10 6 -6").paired(), symmetric("M 0 14 Q 9 14 17 7 Q 14 28 0 28"))
}

func (p pen) fishbowl() {
	p.thing(Sky, symmetric("M 0 -34 L 26 -34 C 52 -14 48 28 22 38 L 0 38"))
	for i, tone := range []Tone{White, Gold, Pink, White, Mint} {
		p.put(float64(13*i-26), float64(16-22*(i%2)), float64(50*i-40), 1).part(tone, box(-12, -6, 24, 12))
	}
	p.line(White, 3, "M -35 0 Q -35 -14 -26 -23")
	p.thing(White, roundedBox(-30, -39, 60, 6, 3))
}

func (p pen) sardines() {
	p.thing(Gold, roundedBox(-50, -34, 100, 68, 16))
	p.thing(Navy, roundedBox(-44, -28, 88, 56, 11))
	for i := range 3 {
		fish := p.put(0, float64(17*i-17), float64(180*i), 1)
		fish.part(Silver, trace("M -38 0 Q -14 -15 26 -2 L 38 -7 L 38 7 L 26 2 Q -14 15 -38 0"))
		fish.fill(Black, circle(-28, -1, 1.7))
		fish.line(Azure, 2, "M -18 0 L 18 0")
	}
}

func (p pen) telephone() {
	const holes = 8
	p.thing(Scarlet, symmetric("M 0 -14 L 18 -14 C 22 4 38 10 38 34 Q 38 38 34 38 L 0 38"))
	p.thing(Red, symmetric("M 0 -36 C 24 -36 46 -30 46 -10 L 26 -8 L 22 -21 Q 10 -23 0 -23"))
	p.thing(Ivory, circle(0, 13, 18))
	for hole := range holes {
		p.at(0, 13).turned(360/holes*float64(hole)).fill(Umber, circle(0, 12, 3))
	}
	p.fill(Scarlet, circle(0, 13, 5))
}
