package picture

import (
	"math"
	"sync"
)

var boards = map[string]func() *Drawing{
	"checkers":         sync.OnceValue(checkers),
	"chess":            sync.OnceValue(chess),
	"backgammon":       sync.OnceValue(backgammon),
	"mancala":          sync.OnceValue(mancala),
	"morris":           sync.OnceValue(morris),
	"chinese-checkers": sync.OnceValue(chineseCheckers),
	"dots":             sync.OnceValue(dots),
	"beetle":           sync.OnceValue(beetle),
}

// Board draws one of the catalog's boards, as the near player sees it.
func Board(name string) *Drawing { return boards[name]() }

// checkered draws an n by n board and returns a pen whose unit is one square.
func (p pen) checkered(n int) pen {
	const rim = 0.16
	p.plate(Wood, 0, 0, float64(n)+2*rim, float64(n)+2*rim, rim, 0.07)
	p = p.at(rim, rim)
	var dark Path
	for square := range n * n {
		column := square % n
		row := square / n
		if (column+row)%2 == 1 {
			dark = append(dark, box(float64(column), float64(row), 1, 1)...)
		}
	}
	p.fill(Felt, dark)
	return p
}

func checkers() *Drawing {
	p := newDrawing(8.32, 8.32).checkered(8)
	for square := range 64 {
		column := square % 8
		row := square / 8
		x := float64(column) + 0.5
		y := float64(row) + 0.5
		switch {
		case (column+row)%2 == 0:
		case row < 3:
			p.counter(White, x, y, 0.42)
		case row > 4:
			p.counter(Black, x, y, 0.42)
		}
	}
	return p.drawing
}

func backgammon() *Drawing {
	const (
		rim    = 0.3
		bar    = 0.8
		height = 10.6
	)
	p := newDrawing(12+bar+2*rim, height+2*rim)
	p.plate(Wood, 0, 0, p.drawing.W, p.drawing.H, rim, 0.1)
	p.fill(Black, box(rim+6+0.15, 0, bar-0.3, p.drawing.H))
	// Points count from the near right corner, round to the far right one.
	point := func(n int) pen {
		column := float64(max(12-n, n-13))
		if column >= 6 {
			column += bar
		}
		if n <= 12 {
			return p.at(rim+column+0.5, rim+height).turned(180)
		}
		return p.at(rim+column+0.5, rim)
	}
	for n := 1; n <= 24; n++ {
		point(n).fill([...]Tone{White, Felt}[n%2], polygon(-0.5, 0, 0.5, 0, 0, 4.6))
	}
	for _, stack := range [][2]int{{6, 5}, {8, 3}, {13, 5}, {24, 2}} {
		for i := range stack[1] {
			point(stack[0]).counter(White, 0, 0.48+0.96*float64(i), 0.48)
			point(25-stack[0]).counter(Black, 0, 0.48+0.96*float64(i), 0.48)
		}
	}
	return p.drawing
}

func mancala() *Drawing {
	p := newDrawing(8.3, 2.4)
	p.plate(Wood, 0, 0, 8.3, 2.4, 0.5, 0.04)
	p.plate(White, 0.2, 0.25, 0.85, 1.9, 0.42, 0.035)
	p.plate(White, 7.25, 0.25, 0.85, 1.9, 0.42, 0.035)
	for pit := range 12 {
		pit := p.at(1.65+float64(pit%6), 0.7+float64(pit/6))
		pit.plate(White, -0.45, -0.45, 0.9, 0.9, 0.45, 0.035)
		pit.fill(Black, circle(-0.18, 0, 0.11), circle(0.18, 0, 0.11), circle(0, -0.18, 0.11), circle(0, 0.18, 0.11))
	}
	return p.drawing
}

func morris() *Drawing {
	p := newDrawing(7, 7)
	p.plate(Wood, 0, 0, 7, 7, 0.2, 0.06)
	for side := range 4 {
		p := p.at(3.5, 3.5).turned(90 * float64(side))
		p.fill(Black, stroke(0.09, 0, 1, 0, 3))
		for r := 1.0; r <= 3; r++ {
			p.fill(Black, stroke(0.09, -r, r, r, r), circle(0, r, 0.2), circle(r, r, 0.2))
		}
	}
	return p.drawing
}

func chineseCheckers() *Drawing {
	const rise = 0.866 // between rows of holes one unit apart
	p := newDrawing(14.6, 16.8)
	p = p.at(7.3, 8.4)
	var star []float64
	for corner := range 12 {
		sin, cos := math.Sincos(float64(corner) * math.Pi / 6)
		reach := [...]float64{8.2, 8.2 / math.Sqrt(3)}[corner%2]
		star = append(star, reach*sin, -reach*cos)
	}
	p.fill(Wood, polygon(star...))
	p.fill(Black, outline(0.12, star...))
	for i, holes := range []int{1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1} {
		for hole := range holes {
			x := float64(hole) - float64(holes-1)/2
			y := float64(i-8) * rise
			switch {
			case i < 4:
				p.counter(White, x, y, 0.46)
			case i > 12:
				p.counter(Black, x, y, 0.46)
			default:
				p.fill(Felt, circle(x, y, 0.19))
			}
		}
	}
	return p.drawing
}

func dots() *Drawing {
	p := newDrawing(6, 6)
	p.plate(White, 0, 0, 6, 6, 0.15, 0.05)
	p = p.at(0.5, 0.5)
	p.fill(Wood, box(1, 1, 1, 1))
	p.fill(Black, outline(0.09, 1, 1, 2, 1, 2, 2, 1, 2), stroke(0.09, 2, 1, 3, 1), stroke(0.09, 4, 2, 4, 3, 3, 3),
		stroke(0.09, 0, 4, 1, 4), stroke(0.09, 3, 4, 3, 5))
	p.label("A", 1.5, 1.5, 0.55, Wood)
	for dot := range 36 {
		p.fill(Black, circle(float64(dot%6), float64(dot/6), 0.12))
	}
	return p.drawing
}
