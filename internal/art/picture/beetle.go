package picture

// beetle draws a whole beetle, with each part's die face pointing at it.
func beetle() *Drawing {
	p := newDrawing(12, 7.4)
	p.plate(White, 0, 0, 12, 7.4, 0.25, 0.06)
	p = p.at(6, 0)
	for _, side := range []float64{-1, 1} {
		p.fill(Black,
			stroke(0.16, side*1.2, 3.6, side*2.1, 3.1, side*2.4, 2.6),
			stroke(0.16, side*1.4, 4.7, side*2.3, 4.7, side*2.8, 5.1),
			stroke(0.16, side*1.1, 5.7, side*2, 6.2, side*2.3, 6.9),
			stroke(0.12, side*0.35, 1.6, side*0.7, 0.8, side*1.4, 0.55), circle(side*1.4, 0.55, 0.17))
	}
	p.fill(Black, ellipse(0, 4.8, 1.6, 2.1), ellipse(0, 2.2, 1.05, 0.85))
	p.fill(Felt, ellipse(0, 4.8, 1.48, 1.98))
	for _, side := range []float64{-1, 1} {
		wing := p.at(side*0.85, 4.45).turned(side * -14)
		wing.fill(Black, ellipse(0, 0, 0.72, 1.5))
		wing.fill(Wood, ellipse(0, 0, 0.62, 1.4))
		p.fill(White, circle(side*0.45, 2.05, 0.28))
		p.fill(Black, circle(side*0.45, 2.02, 0.13))
	}
	for _, part := range []struct {
		face    int
		die, to Point
	}{
		{2, Point{-4.7, 1.3}, Point{-1.7, 0.62}},
		{5, Point{-4.7, 3.7}, Point{-1.1, 2.15}},
		{3, Point{-4.7, 6.1}, Point{-2.35, 6.5}},
		{1, Point{4.7, 1.3}, Point{0.7, 2}},
		{4, Point{4.7, 3.7}, Point{1.05, 4.15}},
		{6, Point{4.7, 6.1}, Point{0.2, 6.35}},
	} {
		if part.face == 5 { // round the front leg
			p.fill(Red, stroke(0.07, part.die.X, part.die.Y, -2.9, 2.15, part.to.X, part.to.Y), circle(part.to.X, part.to.Y, 0.13))
		} else {
			p.fill(Red, stroke(0.07, part.die.X, part.die.Y, part.to.X, part.to.Y), circle(part.to.X, part.to.Y, 0.13))
		}
		p.at(part.die.X-0.8, part.die.Y-0.8).scaled(1.6).die(part.face)
	}
	return p.drawing
}
