package picture

import (
	"sync"

	"headtable/internal/piece"
)

var icons = sync.OnceValue(func() map[string]*Drawing {
	drawings := map[string]*Drawing{}
	for name, draw := range map[string]func(pen){
		"cards": cardsIcon, "dice": diceIcon, "dominoes": dominoesIcon, "board": boardIcon,
		"pencil": pencilIcon, "party": partyIcon, "ball": ballIcon,
	} {
		p := newDrawing(3, 2)
		draw(p)
		drawings[name] = p.drawing
	}
	return drawings
})

// Icon returns the picture for a section of the catalog, or for a Bingo "ball".
func Icon(name string) *Drawing { return icons()[name] }

// Marks in the color of the text beside them, each in a unit square.
var (
	Ticked = mark(outline(0.1, 0.05, 0.05, 0.95, 0.05, 0.95, 0.95, 0.05, 0.95), stroke(0.16, 0.25, 0.52, 0.44, 0.72, 0.76, 0.28))
	Empty  = mark(outline(0.08, 0.05, 0.05, 0.95, 0.05, 0.95, 0.95, 0.05, 0.95))
	Tick   = mark(stroke(0.18, 0.1, 0.55, 0.38, 0.85, 0.9, 0.17))
	Cross  = mark(stroke(0.18, 0.17, 0.17, 0.83, 0.83), stroke(0.18, 0.83, 0.17, 0.17, 0.83))
	Star   = mark(star())
	Bell   = mark(circle(0.5, 0.08, 0.07), circle(0.5, 0.89, 0.1), Path{
		straight(Move, 0.5, 0.11), curve(0.72, 0.11, 0.77, 0.3, 0.78, 0.48), curve(0.79, 0.64, 0.86, 0.7, 0.95, 0.77),
		straight(Line, 0.95, 0.82), straight(Line, 0.05, 0.82), straight(Line, 0.05, 0.77),
		curve(0.14, 0.7, 0.21, 0.64, 0.22, 0.48), curve(0.23, 0.3, 0.28, 0.11, 0.5, 0.11),
	})
	// Hand has one finger up, to touch something.
	Hand = mark(
		roundedBox(0.33, 0.17, 0.14, 0.5, 0.07), roundedBox(0.485, 0.42, 0.115, 0.3, 0.0575), roundedBox(0.615, 0.45, 0.115, 0.3, 0.0575),
		roundedBox(0.745, 0.5, 0.105, 0.3, 0.0525), roundedBox(0.33, 0.58, 0.52, 0.42, 0.17), stroke(0.13, 0.17, 0.6, 0.42, 0.88),
		stroke(0.04, 0.4, 0.02, 0.4, 0.09), stroke(0.04, 0.23, 0.09, 0.28, 0.14), stroke(0.04, 0.57, 0.09, 0.52, 0.14),
	)
	Left  = mark(polygon(0.12, 0.5, 0.88, 0.04, 0.88, 0.96))
	Right = mark(polygon(0.12, 0.04, 0.88, 0.5, 0.12, 0.96))
)

func mark(paths ...Path) *Drawing {
	p := newDrawing(1, 1)
	p.fill(Pen, paths...)
	return p.drawing
}

func cardsIcon(p pen) {
	for i, suit := range []byte("SH") {
		card := p.at(1.03+0.94*float64(i), 1).turned(-12 + 24*float64(i))
		card.plate(White, -0.62, -0.86, 1.24, 1.72, 0.15, 0.06)
		card.at(-0.08+0.08*float64(i), 0).scaled(0.72).suit(suit)
	}
}

func diceIcon(p pen) {
	p.at(0.78, 0.9).turned(-12).scaled(1.28).at(-0.5, -0.5).die(5)
	p.at(2.22, 1.15).turned(14).scaled(1.28).at(-0.5, -0.5).die(3)
}

func dominoesIcon(p pen) {
	p.at(1.5, 1).turned(-9).scaled(1.3).at(-1, -0.5).domino(piece.Domino{6, 3})
}

func boardIcon(p pen) {
	p = p.at(0.54, 0.04).scaled(1.92 / 4.32).checkered(4)
	p.counter(White, 1.5, 0.5, 0.4)
	p.counter(White, 2.5, 1.5, 0.4)
	p.counter(Black, 0.5, 3.5, 0.4)
	p.counter(Black, 2.5, 3.5, 0.4)
}

func pencilIcon(p pen) {
	p.plate(White, 0.55, 0.05, 1.5, 1.9, 0.12, 0.06)
	p.fill(Black, stroke(0.09, 0.85, 0.5, 1.75, 0.5), stroke(0.09, 0.85, 0.95, 1.6, 0.95), stroke(0.09, 0.85, 1.4, 1.3, 1.4))
	pencil := p.at(1.55, 1.55).turned(-50)
	shape := []float64{0, 0, 0.38, -0.15, 1.65, -0.15, 1.65, 0.15, 0.38, 0.15}
	pencil.fill(Black, outline(0.12, shape...))
	pencil.fill(Wood, polygon(shape...))
	pencil.fill(Red, box(0.42, -0.15, 1.23, 0.3))
	pencil.fill(Black, polygon(0, 0, 0.16, -0.07, 0.16, 0.07))
}

func partyIcon(p pen) {
	bubble := func(p pen, tone Tone, tail float64) {
		tip := []float64{0.85 - 0.1*tail, 1, 0.85 + 0.55*tail, 1.4, 0.85 + 0.4*tail, 1}
		p.fill(Black, outline(0.12, tip...))
		p.plate(tone, 0, 0, 1.7, 1.12, 0.4, 0.06)
		p.fill(tone, polygon(tip...))
	}
	bubble(p.at(1.2, 0.5), Wood, 1)
	bubble(p.at(0.1, 0.05), White, -1)
	p.fill(Black, circle(0.55, 0.61, 0.11), circle(0.95, 0.61, 0.11), circle(1.35, 0.61, 0.11))
}

// ballIcon is three Bingo balls.
func ballIcon(p pen) {
	ball := func(p pen, tone Tone) {
		p.fill(Black, circle(0, 0, 0.62))
		p.fill(tone, circle(0, 0, 0.56))
		p.fill(White, circle(0, 0, 0.3))
	}
	ball(p.at(0.72, 0.72), Blue)
	ball(p.at(2.28, 0.72), Orange)
	ball(p.at(1.5, 1.25).scaled(1.15), Red)
}
