package picture

import "headtable/internal/piece"

// Props are the things that doors and tiles are made of. Each is drawn about the origin, so that it can be turned.

// put moves the pen to a prop's place, tilt and size.
func (p pen) put(x, y, degrees, size float64) pen { return p.at(x, y).turned(degrees).scaled(size) }

const joker = "JK"

// cardProp is 1 wide. Its code is as in "QS", or "XX" for a back, or [joker].
func (p pen) cardProp(code string) {
	if code == joker {
		p.at(-0.5, -CardHeight/2).joker()
		return
	}
	card, _ := piece.ParseCard(code) // what is no card lies face down
	p.at(-0.5, -CardHeight/2).card(card)
}

// fan spreads cards about a point below them.
func (p pen) fan(degreesApart float64, codes ...string) {
	const pivot = 1.9
	for i, code := range codes {
		tilt := degreesApart * (float64(i) - float64(len(codes)-1)/2)
		p.at(0, pivot).turned(tilt).at(0, -pivot).cardProp(code)
	}
}

func (p pen) dieProp(face int) { p.at(-0.5, -0.5).die(face) }

func (p pen) boneProp(left, right int) { p.at(-1, -0.5).domino(piece.Domino{left, right}) }

// letters writes text about a point.
func (p pen) letters(tone Tone, text string, x, y, height, width float64) {
	p.at(x, y).fill(tone, lettering(text, height, width))
}

// pad is a sheet of a note pad, w by h.
func (p pen) pad(w, h float64) {
	p.inked(IvoryShade, Umber, 0.02, roundedBox(-w/2, -h/2, w, h, 0.06))
	p.fill(Ivory, roundedBox(-w/2, -h/2, w-0.03, h-0.05, 0.06))
	p.fill(Red, roundedBox(-w/2, -h/2, w, 0.1*h, 0.05))
}

// pencil has its point at the origin, and is 1 long.
func (p pen) pencil() {
	p = p.scaled(0.01)
	p.part(Wood, trace("M 0 0 L 18 -6 L 90 -6 L 90 6 L 18 6"))
	p.part(Rose, roundedBox(86, -6, 14, 12, 3.5))
	p.fill(Gold, box(18, -6, 64, 12))
	p.fill(Orange, box(18, 2, 64, 4))
	p.fill(PaleGold, box(18, -6, 64, 3))
	p.part(Silver, box(82, -6, 8, 12))
	p.paint(Black, "M 0 0 L 7 -2.4 L 7 2.4")
}

// ball is a Bingo ball, reaching 1 from the origin.
func (p pen) ball(tone, shade Tone, letter, number string) {
	p.fill(Umber, circle(0, 0, 1))
	p.fill(shade, circle(0, 0, 0.975))
	p.fill(tone, circle(-0.07, -0.08, 0.865))
	p.line(White, 0.07, "M -.76 -.3 Q -.66 -.58 -.4 -.72")
	p.fill(White, circle(0, 0, 0.62))
	p.letters(Black, letter, 0, -0.33, 0.27, 1)
	p.letters(Black, number, 0, 0.14, 0.48, 0.8)
}

// chip reaches 1 from the origin.
func (p pen) chip(tone Tone) {
	const spots = 6
	p.inked(tone, Umber, 0.05, circle(0, 0, 0.95))
	for spot := range spots {
		p.turned(360/spots*float64(spot)).fill(White, box(-0.16, -0.93, 0.32, 0.24))
	}
	p.fill(White, ring(0, 0, 0.5, 0.07))
}

// diceCup is about 1 high.
func (p pen) diceCup() {
	p = p.scaled(0.01)
	p.thing(Auburn, symmetric("M 0 -42 L 37 -42 L 29 43 Q 16 50 0 50"))
	p.paint(Walnut, "M 24 -42 L 37 -42 L 29 43 L 18 48")
	p.line(Gold, 3, "M -33 -18 Q 0 -6 33 -18 M -28 32 Q 0 43 28 32")
	p.thing(Oak, ellipse(0, -41, 38, 10))
	p.fill(Umber, ellipse(0, -41, 33, 6.6))
}

// bubble is a speech bubble, w by 1, with its tail at the left or the right as side is -1 or 1.
func (p pen) bubble(tone Tone, text string, w, side float64) {
	tail := polygon(0.05*w*side, 0.45, 0.34*w*side, 0.8, 0.28*w*side, 0.45)
	p.fill(Umber, tail.edged(0.06))
	p.inked(tone, Umber, 0.03, roundedBox(-w/2, -0.5, w, 1, 0.36))
	p.fill(tone, tail)
	p.letters(Black, text, 0, 0, 0.48, w-0.3)
}
