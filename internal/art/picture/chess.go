package picture

// chessmen are silhouettes in a unit square about the origin, standing on y = 0.3.
var chessmen = map[rune][]float64{
	'P': mirrored(0, -0.24, 0.08, -0.21, 0.11, -0.13, 0.08, -0.05, 0.05, -0.02, 0.09, 0.14, 0.19, 0.24, 0.19, 0.34),
	'R': mirrored(0.04, -0.3, 0.04, -0.2, 0.13, -0.2, 0.13, -0.3, 0.23, -0.3, 0.23, -0.12, 0.14, -0.05,
		0.16, 0.18, 0.27, 0.24, 0.27, 0.34),
	'B': mirrored(0, -0.4, 0.04, -0.35, 0.02, -0.3, 0.12, -0.19, 0.16, -0.07, 0.1, 0.06, 0.05, 0.09,
		0.08, 0.2, 0.26, 0.26, 0.26, 0.34),
	'Q': mirrored(0, -0.38, 0.07, -0.04, 0.19, -0.33, 0.18, -0.01, 0.36, -0.22, 0.21, 0.2, 0.27, 0.26, 0.27, 0.34),
	'K': mirrored(0.03, -0.41, 0.03, -0.33, 0.12, -0.33, 0.12, -0.27, 0.03, -0.27, 0.03, -0.12, 0.2, -0.17,
		0.32, -0.09, 0.31, 0.04, 0.19, 0.19, 0.27, 0.26, 0.27, 0.34),
	'N': {
		-0.06, -0.37, 0.02, -0.29, 0.16, -0.22, 0.26, -0.02, 0.28, 0.34, -0.2, 0.34, -0.15, 0.18, 0, 0.04,
		-0.01, -0.05, -0.13, -0.02, -0.24, 0.05, -0.31, -0.04, -0.13, -0.26,
	},
}

// mirrored completes a silhouette from its right half, given from the top down.
func mirrored(half ...float64) []float64 {
	for i := len(half) - 2; i >= 0; i -= 2 {
		if half[i] != 0 {
			half = append(half, -half[i], half[i+1])
		}
	}
	return half
}

func chess() *Drawing {
	p := newDrawing(8.32, 8.32).checkered(8)
	for column, man := range "RNBQKBNR" {
		x := float64(column) + 0.5
		p.at(x, 0.5).chessman(man, Black)
		p.at(x, 1.5).chessman('P', Black)
		p.at(x, 6.5).chessman('P', White)
		p.at(x, 7.5).chessman(man, White)
	}
	return p.drawing
}

func (p pen) chessman(man rune, tone Tone) {
	shape := chessmen[man]
	p = p.at(0, 0.03)
	p.fill(opposite(tone), outline(0.11, shape...))
	p.fill(tone, polygon(shape...), outline(0.02, shape...))
}
