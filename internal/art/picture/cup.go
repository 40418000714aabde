package picture

// DiceCup draws a leather cup with dice in its mouth, 1 by 1.
var DiceCup = once(1, 1, func(p pen) {
	p = p.at(0.5, 0.58).scaled(0.008).turned(8)
	p.thing(Oak, ellipse(0, -36, 40, 11))
	p.fill(Umber, ellipse(0, -36, 35, 7.5))
	p.put(-14, -43, -20, 27).dieProp(5)
	p.put(15, -40, 16, 27).dieProp(3)
	p.thing(Auburn, symmetric("M 0 -25 Q 30 -25 39 -34 L 31 40 Q 18 47 0 47"))
	p.paint(Walnut, "M 26 -28 Q 35 -30 39 -34 L 31 40 Q 26 43 20 44.5")
	p.line(Gold, 2.6, "M -35 -12 Q 0 2 35 -12 M -30 28 Q 0 40 30 28")
	p.line(Oak, 5, "M -38 -35 C -28 -22 28 -22 38 -35")
	p.fill(Gold, polygon(0, 3, 8, 14, 0, 25, -8, 14))
})
