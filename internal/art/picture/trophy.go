package picture

// Trophy draws a winner's cup, 1 by 1.
var Trophy = once(1, 1, func(p pen) {
	p = p.at(0.5, 0).scaled(0.01)
	const handles = "M 26 17 C 50 6 49 42 17 51 M -26 17 C -50 6 -49 42 -17 51"
	p.rod(Gold, 3.6, handles)
	p.thing(Gold, symmetric("M 0 56 L 5 56 C 3 70 6 75 16 78 L 16 82 L 0 82"))
	p.paint(DarkGold, "M 1.5 56 L 5 56 C 3 70 6 75 16 78 L 16 82 L 8 82 C 2 76 1 70 1.5 56")
	p.thing(Gold, symmetric("M 0 8 L 28 8 C 28 40 20 58 0 61"))
	p.paint(DarkGold, "M 20 8 L 28 8 C 28 40 20 58 0 61 C 15 53 20 36 20 8")
	p.line(PaleGold, 3.6, "M -21 16 Q -20 36 -13 47")
	p.thing(PaleGold, roundedBox(-31, 3, 62, 6, 3))
	p.thing(Gold, roundedBox(-8, 62, 16, 4, 2))
	p.thing(Walnut, roundedBox(-23, 82, 46, 13, 2))
	p.thing(Oak, roundedBox(-27, 94, 54, 4, 1.5))
	p.fill(Gold, roundedBox(-12, 85, 24, 5.5, 1))
	p.at(-13, 18).scaled(26).inked(White, DarkGold, 0.04, star())
})

// star fills a unit square.
func star() Path {
	return polygon(0.5, 0, 0.63, 0.35, 1, 0.37, 0.71, 0.6, 0.81, 0.96, 0.5, 0.76, 0.19, 0.96, 0.29, 0.6, 0, 0.37, 0.37, 0.35)
}
