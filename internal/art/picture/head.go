package picture

// A head is drawn about the origin, 40 wide, from -26 at the crown to 27 at the chin.
// The court cards and the portraits share it.

// A complexion is the tones of a face.
type complexion struct{ skin, shade, cheek, lips Tone }

var (
	fair  = complexion{FairSkin, FairShade, Blush, Rose}
	tan   = complexion{TanSkin, TanShade, TanBlush, Auburn}
	brown = complexion{BrownSkin, BrownShade, BrownBlush, Maroon}
)

// A hairColor is the tone of hair, and of the strands drawn in it.
type hairColor struct{ mass, strand Tone }

var (
	whiteHair  = hairColor{White, Silver}
	silverHair = hairColor{Silver, Gray}
	darkHair   = hairColor{Slate, Gray}
	brownHair  = hairColor{Walnut, Oak}
	auburnHair = hairColor{Auburn, Walnut}
	goldenHair = hairColor{Orange, Auburn}
)

func squareJaw() Path {
	return symmetric("M 0 -26 C 13 -26 20 -18 20 -4 C 20 6 19.5 13 16 19 C 12 25 6 27 0 27")
}

func ovalJaw() Path {
	return symmetric("M 0 -26 C 13 -26 19.5 -18 19.5 -3 C 19.5 13 11 26 0 26")
}

// penLine is the thickness of the line around each part of a person or a keepsake.
const penLine = 0.9

// part fills a path and draws the usual line around it.
func (p pen) part(tone Tone, path Path) { p.inked(tone, Umber, penLine, path) }

// both draws a line and its reflection.
func (p pen) both(tone Tone, width float64, notation string) {
	p.fill(tone, trace(notation).paired().stroked(width))
}

func (p pen) neck(c complexion) {
	p.part(c.skin, symmetric("M 0 15 L 9 15 L 9 29 Q 10 34 18 36 L 0 52"))
	p.fill(c.shade, symmetric("M 0 15 L 9 15 L 9 27 Q 5 31.5 0 31.5"))
}

func (p pen) ears(c complexion) {
	p.part(c.skin, ellipse(20.5, 2, 3.6, 6).paired())
	p.both(c.shade, 1.2, "M 22 -1 Q 23 2 21.3 5")
}

// face draws all but the brows and the mouth.
func (p pen) face(c complexion, jaw Path) {
	p.part(c.shade, jaw)
	p.within(jaw).fill(c.skin, jaw.moved(-2.2, -0.8))
	p.fill(c.cheek, ellipse(11.5, 9, 4.4, 3.2).paired())
	p.paint(c.shade, "M 1.5 -3 Q 2.5 3 4.6 7.5 Q 4.8 10.8 0 11.2 Q -3 11 -4.2 9 Q 2.5 10 2 6")
	p.line(Umber, 0.7, "M -3.6 9.2 Q 0 12 3.8 9.2")
	eye := trace("M 4.4 -.2 C 5.8 -4.4 11.4 -4.4 13 -.4 C 11 1.9 6.6 1.9 4.4 -.2")
	p.fill(White, eye.paired())
	p.fill(Umber, ellipse(8.5, -1, 2.4, 2.5).paired())
	p.both(Umber, 1.2, "M 4.4 -.4 C 5.8 -4.4 11.4 -4.4 13.2 -.5")
	p.fill(White, circle(7.7, -1.9, 0.7), circle(-9.3, -1.9, 0.7))
}

func (p pen) brows(tone Tone, width float64) { p.both(tone, width, "M 4.6 -7.6 Q 9.5 -10.2 14.2 -7") }

func (p pen) lashes() { p.both(Umber, 1.1, "M 12 -1.8 L 14.6 -2.6") }

// laughLines are the marks of a long and cheerful life.
func (p pen) laughLines(c complexion) {
	p.both(c.shade, 0.9, "M 15 -.5 L 17.3 -1.4 M 14.8 1.4 L 17 2.4 M 6 9.5 Q 10 12 10.6 16 M 6 3.4 Q 9 4.6 12 3.2")
}

func (p pen) smile() { p.line(Umber, 1.3, "M -7 15.4 Q 0 21.4 7 15.4") }

func (p pen) grin(lips Tone) {
	mouth := symmetric("M 0 16.2 Q 4 16.2 7.2 14.8 C 5.8 18.4 3 19.4 0 19.4")
	p.inked(White, lips, 1.1, mouth)
}

func (p pen) closedLips() {
	p.fill(Scarlet, symmetric("M 0 15.4 Q 2.2 13.6 6.4 16 Q 3.4 20.4 0 20.2"))
	p.line(Maroon, 0.8, "M -6.6 15.8 Q 0 18.4 6.6 15.8")
}

// curls draws a cloud of round locks, centered on x, y pairs.
func (p pen) curls(hair hairColor, radius float64, xy ...float64) {
	var edges, locks, strands Path
	strand := trace("M -.5 .15 C -.45 -.5 .35 -.6 .5 -.05").stretched(radius, radius).stroked(0.9)
	for i := 0; i < len(xy); i += 2 {
		edges = append(edges, circle(xy[i], xy[i+1], radius+penLine)...)
		locks = append(locks, circle(xy[i], xy[i+1], radius)...)
		strands = append(strands, strand.moved(xy[i], xy[i+1])...)
	}
	p.fill(Umber, edges)
	p.fill(hair.mass, locks)
	p.fill(hair.strand, strands)
}

// beads draws a string of them along a curve.
func (p pen) beads(tone Tone, radius float64, count int, notation string) {
	path := trace(notation)
	var edges, beads Path
	for i := range count {
		at := path[1].along(path[0].end(), float64(i)/float64(count-1))
		edges = append(edges, circle(at.X, at.Y, radius+0.6)...)
		beads = append(beads, circle(at.X, at.Y, radius)...)
	}
	p.fill(Umber, edges)
	p.fill(tone, beads)
}
