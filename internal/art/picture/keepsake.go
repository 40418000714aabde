package picture

// Keepsakes is how many picture cards there are.
const Keepsakes = 12

// The keepsakes that other pictures borrow.
const (
	appleCard = iota
	sailboatCard
)

// keepsakes are in an order in which the first few are the least alike, for a small game.
// Every ground is light, so that no face looks like a back.
// Each is drawn about the origin, to about 42 on either side and 50 above and below.
var keepsakes = [Keepsakes]struct {
	name   string
	ground Tone
	draw   func(pen)
}{
	{"apple", Ivory, pen.apple},
	{"sailboat", Sky, pen.sailboat},
	{"sunflower", Mint, pen.sunflower},
	{"cat", PaleGold, pen.cat},
	{"teapot", Pink, pen.teapot},
	{"key", Mint, pen.key},
	{"cardinal", Mist, pen.cardinal},
	{"house", Sky, pen.house},
	{"umbrella", Ivory, pen.umbrella},
	{"fish", Sky, pen.fish},
	{"star", Ivory, pen.shiningStar},
	{"bell", Lilac, pen.bell},
}

// Keepsake draws picture card n, from 0, the same size as a [Card].
func Keepsake(n int) *Drawing { return keepsakeCards(n) }

// KeepsakeName returns what picture card n shows, such as "apple".
func KeepsakeName(n int) string { return keepsakes[n].name }

var keepsakeCards = each(1, CardHeight, pen.keepsake)

func (p pen) keepsake(n int) {
	p.blankCard(cardEdge)
	mat := roundedBox(0.05, 0.05, 0.9, CardHeight-0.1, 0.05)
	p.fill(keepsakes[n].ground, mat)
	keepsakes[n].draw(p.within(mat).at(0.5, CardHeight/2).scaled(0.01))
}

// thing is [pen.part] with a bolder line.
func (p pen) thing(tone Tone, path Path) { p.inked(tone, Umber, 1.4, path) }

// rod draws a thick line with a dark edge.
func (p pen) rod(tone Tone, width float64, notation string) {
	p.line(Umber, width+2.8, notation)
	p.line(tone, width, notation)
}

func (p pen) apple() {
	p.rod(Walnut, 2.6, "M 0 -18 Q 0 -32 -6 -41")
	p.thing(Leaf, trace("M 1 -29 C 4 -44 18 -47 30 -44 C 26 -31 14 -25 1 -29"))
	p.line(Pine, 1.2, "M 3 -30 Q 13 -38 24 -41")
	p.thing(Red, symmetric("M 0 -18 C 14 -30 38 -24 38 3 C 38 24 24 44 12 44 Q 5 44 0 41"))
	p.paint(Scarlet, "M 0 -18 C 12 -27 30 -22 30 0 C 30 22 14 38 -6 39 C -22 44 -38 24 -38 3 C -38 -24 -14 -30 0 -18")
	p.line(Pink, 4.5, "M -28 4 Q -29 -10 -18 -14")
	p.line(Maroon, 1.5, "M -8 -17 Q 0 -12 8 -17")
}

func (p pen) sailboat() {
	p.fill(Gold, circle(-28, -46, 9))
	p.rod(Oak, 1.6, "M 2 -54 L 2 28")
	p.thing(Scarlet, trace("M 4 -56 L 19 -51 L 4 -47"))
	p.thing(White, trace("M 6 -43 Q 30 -18 37 18 L 6 18"))
	p.paint(Scarlet, "M 6 -6 L 29.6 -6 L 33.4 4 L 6 4")
	p.thing(Ivory, trace("M -2 -38 L -2 18 L -36 18 Q -24 -14 -2 -38"))
	p.fill(Azure, box(-50, 34, 100, 40))
	p.thing(Red, trace("M -39 24 L 39 24 Q 35 38 25 44 L -24 44 Q -34 38 -39 24"))
	p.line(White, 2, "M -33 29.5 L 33 29.5")
	p.paint(Blue, "M -50 42 Q -37 47 -25 39 Q -12 47 0 39 Q 12 47 25 39 Q 37 47 50 42 L 50 70 L -50 70")
	p.line(Sky, 1.8, "M -32 54 Q -24 57 -16 53 M 8 56 Q 18 59 28 54")
}

func (p pen) sunflower() {
	const petals = 12
	p.rod(Leaf, 3.4, "M 0 10 Q 3 40 0 68")
	p.thing(Leaf, trace("M 3 54 C 6 36 22 30 35 33 C 32 48 18 57 3 54").paired())
	p.both(Pine, 1.2, "M 5 52 Q 16 42 28 37")
	p = p.at(0, -17)
	petal := symmetric("M 0 -40 C 8 -32 8 -22 3 -14 L 0 -14")
	for layer, tone := range []Tone{Orange, Gold} {
		for i := range petals {
			p.turned(360.0/petals*(float64(i)+0.5*float64(layer))).part(tone, petal)
		}
	}
	p.thing(Walnut, circle(0, 0, 16))
	for i := range petals {
		p.turned(360.0/petals*float64(i)).fill(Oak, circle(0, 12, 1.4), circle(1.8, 6.8, 1.1))
	}
}

func (p pen) cat() {
	p.rod(Slate, 6.5, "M 14 49 C 42 50 38 30 33 20 Q 29 10 35 5")
	p = p.at(-5, 0)
	p.thing(Slate, symmetric("M 0 -12 L 13 -12 C 16 6 29 20 28 38 Q 27 53 14 53 L 0 53"))
	p.fill(White, symmetric("M 0 -8 L 10 -8 Q 13 12 0 29"))
	p.both(Black, 1.4, "M 14 24 Q 12 36 13 48 M 0 34 L 0 48")
	p.thing(White, ellipse(7.4, 50.5, 6.4, 4).paired())
	p.thing(Scarlet, symmetric("M 0 -9 L 14 -11 L 15 -5 Q 8 -1 0 -1"))
	p.part(Gold, circle(0, 2, 3.2))
	p.thing(Slate, symmetric("M 0 -44 Q 5 -44 9 -43 L 22 -55 Q 26 -44 23 -35 C 29 -18 16 -7 0 -7"))
	p.fill(Pink, trace("M 13 -42 L 20.5 -49.5 Q 22 -43 20.5 -37").paired())
	p.fill(White, symmetric("M 0 -29 Q 3 -22 9 -18 C 12 -11 5 -8 0 -8"))
	p.fill(Gold, trace("M 5 -26 Q 9 -35 17 -29.5 Q 13 -22 5 -26").paired())
	p.fill(Black, ellipse(11, -28, 1.7, 3.4).paired())
	p.paint(Rose, "M -3.2 -21 L 3.2 -21 L 0 -17")
	p.both(Umber, 1, "M 0 -17 Q 2 -12.5 6 -15")
	p.both(Silver, 0.9, "M 11 -18 L 30 -21 M 11 -15.5 L 29 -13")
}

func (p pen) teapot() {
	p.line(White, 2.6, "M -34 -20 C -42 -30 -27 -34 -34 -46 M -25 -26 C -31 -34 -19 -39 -24 -48")
	p = p.at(1, 8)
	p.rod(Blue, 4, "M 22 -8 C 44 -18 46 14 22 20")
	p.thing(Blue, trace("M -22 24 C -38 20 -33 -2 -42 -16 L -34 -18 C -28 -10 -29 -1 -20 0"))
	p.thing(Navy, roundedBox(-16, 29, 32, 7, 3))
	p.thing(Gold, circle(0, -31, 4))
	p.thing(Blue, symmetric("M 0 -27 Q 12 -27 15 -17 C 34 -6 33 24 15 31 L 0 31"))
	p.rod(Gold, 1.6, "M -15 -17 L 15 -17")
	p.line(Azure, 3.4, "M -22 8 Q -22 -4 -15 -9")
	for petal := range 6 {
		p.at(1, 8).turned(60*float64(petal)).fill(White, ellipse(0, -8, 3.8, 6))
	}
	p.fill(Gold, circle(1, 8, 3.8))
}

func (p pen) key() {
	p = p.turned(24)
	p.thing(Gold, trace("M 3 24 L 22 24 L 22 31 L 15 31 L 15 37 L 22 37 L 22 46 L 3 46"))
	p.thing(Gold, roundedBox(-4.5, -14, 9, 68, 4))
	p.fill(DarkGold, box(1.6, -10, 2.9, 60))
	p.thing(Gold, symmetric("M 0 -57 C 10 -57 15 -50 14 -43 C 30 -42 29 -15 10 -17 Q 6 -11 0 -11"))
	p.thing(Mint, symmetric("M 0 -49 C 7 -49 8 -41 4 -36 C 19 -40 20 -21 7 -25 Q 3 -26 0 -22"))
	p.thing(PaleGold, roundedBox(-8.5, -9, 17, 5, 2.5))
	p.line(PaleGold, 1.6, "M -2 2 L -2 46")
}

func (p pen) cardinal() {
	p.rod(Oak, 3.4, "M -48 36 Q 0 24 48 32")
	p.thing(Leaf, trace("M 24 31 Q 38 35 37 52 Q 22 47 24 31"))
	p.thing(Leaf, trace("M 32 28 Q 28 15 39 8 Q 44 21 32 28"))
	p.line(Umber, 1.8, "M 2 16 L 3 29 M 10 14 L 11 29")
	p.thing(Red, trace("M -18 6 L -4 17 L -26 55 Q -36 55 -39 47"))
	p.thing(Scarlet, trace("M 2 -55 Q 18 -48 24 -36 L 26 -22 C 33 0 20 22 -2 21 L -19 15 C -21 -4 -9 -16 -2 -26 Q -2 -36 2 -41 L -3 -48 L 4 -47"))
	p.thing(Red, trace("M 4 -17 C 18 -8 6 14 -24 21 C -20 2 -10 -16 4 -17"))
	p.line(Maroon, 1.3, "M 2 -5 Q -4 8 -16 15 M -5 -5 Q -9 4 -16 9")
	p.paint(Black, "M 12 -35 Q 18 -38 24 -36 L 26.6 -16 Q 17 -19 17 -27")
	p.part(Orange, trace("M 24 -35 Q 33 -33 37 -27 Q 30 -23 24 -24 Q 21 -29 24 -35"))
	p.fill(White, circle(16.5, -33.4, 1.2))
}

func (p pen) house() {
	p.paint(Leaf, "M -50 32 Q 0 24 50 32 L 50 70 L -50 70")
	p.paint(Wood, "M -7 38 L 7 38 L 16 70 L -12 70")
	p.fill(White, circle(26, -46, 4), circle(32, -53, 5.4))
	p.thing(Auburn, box(16, -38, 10, 22))
	p.thing(Ivory, polygon(-31, -6, 0, -34, 31, -6, 31, 38, -31, 38))
	p.thing(Red, symmetric("M 0 -44 L 41 -6 L 35 0 L 0 -31"))
	p.thing(Blue, symmetric("M 0 10 Q 7.5 10 7.5 18 L 7.5 38 L 0 38"))
	p.fill(Gold, circle(4, 26, 1.3))
	p.thing(Gold, box(13.5, 7, 12, 16).paired())
	p.both(Umber, 1.1, "M 19.5 7 L 19.5 23 M 13.5 15 L 25.5 15")
	p.thing(Gold, circle(0, -11, 5.4))
	p.fill(Pine, append(circle(31, 36, 7), circle(22, 38, 5)...).paired())
}

func (p pen) umbrella() {
	drop := symmetric("M 0 -5 C 5 2 3 4.5 0 4.5")
	for _, at := range []Point{{-32, -50}, {30, -52}, {-33, 22}, {33, 30}, {20, 50}, {-35, 48}} {
		p.fill(Azure, drop.moved(at.X, at.Y))
	}
	p.rod(Gray, 1.6, "M 0 -50 L 0 34")
	p.rod(Auburn, 4, "M 0 30 L 0 42 C 0 55 -18 55 -18 42")
	p.thing(Plum, symmetric("M 0 -42 C 24 -42 40 -24 41 1 Q 33 -7 25 1 Q 17 -7 8.5 1 Q 4 -4 0 -4"))
	p.part(Lilac, trace("M 0 -42 C 16 -38 24 -20 25 1 Q 17 -7 8.5 1 Q 8 -28 0 -42").paired())
}

func (p pen) fish() {
	p.line(Leaf, 3.4, "M -30 68 C -38 56 -24 50 -31 38 M -20 68 C -14 60 -22 54 -17 47 M 30 68 C 24 58 35 54 30 44")
	p.fill(Blue, ring(-31, -26, 3, 1.4), ring(-25, -39, 4.2, 1.4), ring(-31, -53, 5, 1.4))
	p.goldfish()
}

func (p pen) goldfish() {
	p.thing(Scarlet, trace("M 16 0 Q 26 -20 41 -23 Q 38 -8 34 0 Q 38 8 41 23 Q 26 20 16 0"))
	p.thing(Scarlet, trace("M -18 -17 Q -8 -36 12 -31 Q 8 -22 13 -10"))
	p.thing(Scarlet, trace("M -12 17 Q -6 31 7 30 Q 4 22 7 12"))
	p.thing(Orange, trace("M -40 1 C -30 -27 6 -27 23 0 C 6 26 -28 27 -40 1"))
	p.paint(Gold, "M -38 5 Q -6 14 20 4 C 4 25 -27 25 -38 5")
	p.line(Auburn, 1.3, "M -19 -13 Q -12 0 -19 14 M -7 -13 Q -2 -9 -6 -4 M 3 -9 Q 8 -5 4 0 M -39 3 L -33 5")
	p.part(Scarlet, trace("M -11 3 Q 0 0 4 6 Q -2 13 -11 3"))
	p.part(White, circle(-27, -4, 3.8))
	p.fill(Black, circle(-27.5, -4, 2.2))
}

// starOutline is the right half of a star with five points.
const starOutline = "M 0 -1 L .265 -.364 L .951 -.309 L .428 .139 L .588 .809 L 0 .45"

func (p pen) shiningStar() {
	twinkle := symmetric("M 0 -6 Q 1 -1 5 0 Q 1 1 0 6")
	for _, at := range []Point{{-30, -48}, {28, -42}, {0, 52}, {-33, 50}, {34, 20}} {
		p.fill(Azure, twinkle.moved(at.X, at.Y))
	}
	p.scaled(45).fill(Umber, symmetric(starOutline))
	p.facetedStar(40)
}

// facetedStar draws a gold star whose points reach some way from the origin.
func (p pen) facetedStar(reach float64) {
	const points = 5
	p = p.scaled(reach)
	p.fill(Gold, symmetric(starOutline))
	for point := range points {
		p.turned(360/points*float64(point)).paint(DarkGold, "M 0 0 L 0 -1 L .265 -.364")
	}
}

func (p pen) bell() {
	p.thing(DarkGold, circle(0, 41, 7.5))
	p.thing(Gold, symmetric("M 0 -32 C 18 -32 22 -16 23 0 C 24 16 29 23 36 30 L 0 30"))
	p.paint(DarkGold, "M 8 -31 C 19 -27 22 -14 23 0 C 24 16 29 23 36 30 L 24 30 C 14 14 19 -16 8 -31")
	p.line(PaleGold, 4, "M -10 -20 C -16 -10 -13 6 -19 18")
	p.thing(Gold, roundedBox(-38, 29, 76, 9, 4.5))
	p.thing(Scarlet, trace("M 0 -38 C 10 -54 28 -56 27 -42 C 26 -30 10 -32 0 -38").paired())
	p.both(Maroon, 1.3, "M 5 -39 L 16 -43")
	p.thing(Red, roundedBox(-5, -43, 10, 11, 4))
}
