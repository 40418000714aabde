package picture

// Faces is how many opponents have a portrait, and You is the number of the player's own.
const (
	Faces = 6
	You   = -1
)

const (
	walter = iota
	nora
	edith
	harold
	rosa
	sam
)

// Face draws a round portrait, 1 by 1: Walter, Nora, Edith, Harold, Rosa or Sam for 0 to 5, or [You].
func Face(n int) *Drawing { return faces(max(You, n%Faces)) }

var portraits = map[int]struct {
	ground Tone
	draw   func(pen)
}{
	You:    {Gold, pen.you},
	walter: {Sky, pen.walter},
	nora:   {Pink, pen.nora},
	edith:  {Lilac, pen.edith},
	harold: {PaleGold, pen.harold},
	rosa:   {Mint, pen.rosa},
	sam:    {Wood, pen.sam},
}

var faces = each(1, 1, func(p pen, n int) {
	p = p.at(0.5, 0.5)
	p.fill(portraits[n].ground, circle(0, 0, 0.49))
	portraits[n].draw(p.within(circle(0, 0, 0.48)).at(0, -0.01).scaled(0.0108))
	p.fill(White, ring(0, 0, 0.484, 0.032))
})

func roundNeck() Path {
	return symmetric("M 0 40 Q 9 40 12 30 C 26 32 38 36 42 55 L 0 55")
}

func veeNeck() Path {
	return symmetric("M 0 46 L 12 30 C 26 32 38 36 42 55 L 0 55")
}

// you could be anyone, so it has no features.
func (p pen) you() {
	p.fill(Pine, circle(0, -8, 19), symmetric("M 0 15 C 20 15 34 24 36 55 L 0 55"))
}

func (p pen) shirtCollar(tone Tone) {
	p.part(tone, trace("M 0 36 L 10 27 L 15 31 L 9 42").paired())
}

func (p pen) glasses(tone Tone, lens Path) {
	p.fill(tone, lens.paired().edged(1.4))
	p.both(tone, 1.4, "M 0 -2.6 L 2.4 -2 M 16.4 -2.4 L 20.4 -3.4")
}

func (p pen) walter() {
	p.neck(fair)
	p.part(Pine, veeNeck())
	p.part(White, polygon(-11, 33, 11, 33, 0, 47))
	p.shirtCollar(White)
	p.part(Red, symmetric("M 0 36 L 8 33 L 8 42 L 0 39"))
	p.part(White, trace("M 14 -21 C 25 -20 28 -8 23 2 L 16 2").paired())
	p.ears(fair)
	p.face(fair, squareJaw())
	p.part(White, trace("M 16 -19 Q 23 -14 20.6 -2 Q 17 -8 16 -19").paired())
	p.line(FairShade, 0.9, "M -8 -15 Q 0 -17 8 -15 M -5 -19 Q 0 -20.4 5 -19")
	p.laughLines(fair)
	p.inked(White, Gray, 0.7, trace("M 4 -9.5 Q 10 -14 16 -8.5 Q 10 -10 4 -9.5").paired())
	p.line(Umber, 1.3, "M -5.6 18.4 Q 0 23 5.6 18.4")
	p.inked(White, Slate, 0.7, symmetric("M 0 12 C 5 10.5 10 13 11.5 17 Q 5 19 0 16"))
	p.glasses(Walnut, circle(9.3, -0.6, 6.7))
}

func (p pen) nora() {
	p.curls(silverHair, 7.5, -21, 7, 21, 7, -24, -4, 24, -4, -22, -16, 22, -16, -15, -26, 15, -26, -5, -30, 5, -30)
	p.neck(brown)
	p.part(Teal, roundNeck())
	p.beads(White, 1.7, 7, "M -10 31 Q 0 43 10 31")
	p.face(brown, ovalJaw())
	p.curls(silverHair, 5.6, -18, -15, 18, -15, -12, -21, 12, -21, -4, -23, 4, -23)
	p.laughLines(brown)
	p.brows(Umber, 1.2)
	p.lashes()
	p.grin(Maroon)
	p.part(Gold, circle(19.5, 12, 2.6).paired())
}

func (p pen) edith() {
	p.part(White, ellipse(0, -32, 11, 9))
	p.line(Silver, 1, "M -7 -33 Q 0 -41 7 -33 M -3 -32 Q 0 -36 4 -32")
	p.neck(fair)
	p.part(Plum, roundNeck())
	p.part(White, trace("M 0 36 Q 8 35 10.5 28.5 C 21 32 15 47 0 38").paired())
	p.part(Gold, ellipse(0, 38.5, 2.6, 3.2))
	p.ears(fair)
	p.face(fair, ovalJaw())
	p.part(White, symmetric("M 0 -30 C 18 -31 29 -17 21 0 C 18 -11 8 -11 0 -19"))
	p.both(Silver, 1, "M 0 -27 L 0 -20 M 4 -22 C 10 -16 18 -17 21 -8 M 6 -26 Q 17 -25 21 -16")
	p.laughLines(fair)
	p.both(Gray, 1.2, "M 4.6 -9 Q 9 -11 13 -9")
	p.lashes()
	p.grin(Rose)
	p.part(White, circle(21, 8.5, 1.8).paired())
	p.glasses(Plum, trace("M 2.8 -3.4 Q 9 -7.4 17 -5.6 C 17 2 14 5 9 5 C 4.6 5 2.8 1.6 2.8 -3.4"))
}

func (p pen) harold() {
	p.neck(brown)
	p.part(Blue, veeNeck())
	p.part(Sky, polygon(-11, 33, 11, 33, 0, 47))
	p.shirtCollar(Sky)
	p.ears(brown)
	p.face(brown, squareJaw())
	p.part(Silver, symmetric("M 0 -30 C 15 -30 24 -22 21 -3 L 18.4 -4 Q 18 -13 14 -19 Q 7 -21 0 -20.5"))
	p.laughLines(brown)
	p.part(Silver, symmetric("M 0 12 C 8 11 13 15 19.6 6 C 21 21 12 31 0 31"))
	p.both(Gray, 0.9, "M 15 17 L 14 20 M 10 23 L 9 25.5 M 3.5 25.5 L 3.2 28 M 5 -26 L 8 -25 M 14 -24 L 16 -22")
	p.brows(Silver, 2)
	p.at(0, 1).grin(Umber)
}

func (p pen) rosa() {
	p.part(Slate, symmetric("M 0 -31 C 20 -31 28 -17 27 -2 C 27 7 32 13 27 20 Q 20 27 8 23 L 0 23"))
	p.both(Gray, 1, "M 23.5 -2 C 23 8 28 13 22 20")
	p.neck(tan)
	p.part(Scarlet, veeNeck())
	p.both(Gold, 1.6, "M 0 48 L 13.5 31.5")
	p.face(tan, ovalJaw())
	p.part(Slate, trace("M -21.5 4 C -28 -20 -16 -31 0 -31 C 17 -31 27 -19 21.5 4 Q 18 -12 8 -19 C 0 -10 -17 -13 -21.5 4"))
	p.line(Silver, 1.5, "M 6 -23 C -2 -16 -16 -19 -21 -7 M 3 -27 Q -12 -26 -19 -17")
	p.laughLines(tan)
	p.brows(Umber, 1.3)
	p.lashes()
	p.grin(Red)
	p.fill(Gold, ring(20, 13, 3.3, 1.5).paired())
	for petal := range 5 {
		p.at(20, -19).turned(72*float64(petal)).part(Scarlet, circle(0, -4, 3.3))
	}
	p.part(Gold, circle(20, -19, 2.2))
}

func (p pen) sam() {
	p.neck(tan)
	p.part(Maroon, roundNeck())
	p.shirtCollar(Ivory)
	p.part(Mist, trace("M 14 -18 L 22 -18 Q 25 -8 22 0 L 14 0").paired())
	p.ears(tan)
	p.face(tan, squareJaw())
	p.part(Mist, trace("M 17 -16 L 21 -16 L 20.4 0 Q 17 -6 17 -16").paired())
	p.laughLines(tan)
	p.at(0, -1).brows(Slate, 1.8)
	p.smile()
	p.glasses(Black, roundedBox(2.6, -5.6, 13.6, 10.4, 3))
	p.part(Teal, symmetric("M 0 -35 C 16 -35 29 -28 25 -18 Q 24 -15 21 -14 L 0 -18"))
	p.both(Navy, 0.8, "M 0 -34 L 0 -23 M 3 -34 Q 14 -30 16 -21")
	p.part(Navy, symmetric("M 0 -22.5 Q 15 -22.5 22.5 -14 Q 12 -15 0 -13.5"))
}
