package picture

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
