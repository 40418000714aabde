package picture_test

import (
	"testing"

	"headtable/catalog"
	"headtable/internal/art/lesson"
	"headtable/internal/art/picture"
)

// The painter repaints only a drawing's own box, so anything outside it would be left behind on the screen.
func TestDrawingsStayInTheirBoxes(t *testing.T) {
	games, err := catalog.Load()
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"cards", "dice", "dominoes", "board", "pencil", "party", "ball"} {
		checkInside(t, name, picture.Icon(name))
	}
	for _, game := range games.Games() {
		l, err := lesson.Of(game)
		if err != nil {
			t.Fatal(err)
		}
		checkInside(t, "the emblem of "+game.ID, picture.Emblem(l.Emblem))
		for _, step := range l.Steps {
			if step.Diagram != nil {
				checkInside(t, step.Text.String(), picture.Diagram(step.Diagram).Drawing)
			}
		}
	}
}

func checkInside(t *testing.T, name string, d *picture.Drawing) {
	t.Helper()
	const slack = 0.005
	for _, shape := range d.Shapes {
		for _, segment := range shape.Path {
			if end := segment.Points[2]; end.X < -slack || end.Y < -slack || end.X > d.W+slack || end.Y > d.H+slack {
				t.Errorf("%s reaches %.2f in a box of %.2f by %.2f", name, end, d.W, d.H)
				return
			}
		}
	}
}
