package picture

import "sync"

// The pictures on Home's four doors. Each is 5 by 4, and is drawn to lie on felt.
var (
	LearnDoor = door(pen.openBook)
	PlayDoor  = door(pen.royalFan)
	ScoreDoor = door(pen.scorePad)
	EventDoor = door(pen.bingoBalls)
)

func door(draw func(pen)) func() *Drawing {
	return sync.OnceValue(func() *Drawing { return fitted(5, 4, draw) })
}

// royalFan has the queen in front, so that all three faces show.
func (p pen) royalFan() {
	p.put(-0.84, -0.12, -13, 1).cardProp("JC")
	p.put(0.74, -0.12, 13, 1).cardProp("KS")
	p.put(0, 0.42, 0, 1).cardProp("QH")
}

func (p pen) openBook() {
	book := p.put(0, -0.15, 0, 0.05)
	book.part(Red, symmetric("M 0 -24 L 45 -26 Q 47 -26 47 -24 L 47 31 Q 47 33 45 33 L 6 33 Q 4 35.5 0 35.5"))
	book.inked(IvoryShade, Umber, 0.4, symmetric("M 0 -24 L 44 -27 L 44 30 Q 18 26 0 32"))
	book.inked(Ivory, IvoryEdge, 0.4, symmetric("M 0 -26 C 10 -35 28 -33 41 -30 L 41 26 C 28 23 10 22 0 31"))
	book.paint(IvoryShade, "M 0 -26 Q 2 -28 5 -29.4 L 5 27.4 Q 2 29 0 31")
	book.line(IvoryEdge, 0.6, "M 0 -26 L 0 31")
	for line := range 4 {
		book.at(0, 8*float64(line)).line(Pine, 2.4, "M -35 -7 Q -20 -10 -7 -6.5")
	}
	book.letters(Red, "Rules", -21, -20.5, 8.5, 29)
	book.put(21, -7, 6, 23).cardProp("AH")
	book.at(0, 25).line(Pine, 2.4, "M 8 -6.5 Q 14 -8 20 -8")
	p.put(1.6, 1.2, 14, 1.15).dieProp(5)
}

func (p pen) scorePad() {
	sheet := p.put(-0.3, 0, -4, 1)
	sheet.pad(3.2, 3.55)
	sheet.line(Black, 0.06, "M -1.35 -.58 L 1.35 -.58 M 0 -1.25 L 0 1.5")
	sheet.letters(Black, "We", -0.75, -1, 0.42, 1.2)
	sheet.letters(Black, "They", 0.77, -1, 0.42, 1.25)
	sheet.letters(Red, "8", -0.75, 0.2, 0.95, 1.2)
	sheet.letters(Blue, "6", 0.75, 0.2, 0.95, 1.2)
	sheet.line(Red, 0.06, "M -1.1 .98 L -1.1 1.4 M -.88 .98 L -.88 1.4 M -.66 .98 L -.66 1.4 M -.44 .98 L -.44 1.4 M -1.24 1.32 L -.3 1.04")
	p.put(0.95, 1.35, -62, 2.7).pencil()
}

func (p pen) bingoBalls() {
	p.put(-1.3, -0.75, -14, 1.05).ball(Gold, DarkGold, "B", "7")
	p.put(1.35, -0.8, 14, 1).ball(Azure, Blue, "O", "68")
	p.put(0.05, 0.65, 4, 1.25).ball(Scarlet, Maroon, "G", "52")
}
