package ui

import (
	"image"
	"slices"
	"testing"

	"headtable/display/internal/gfx/scene"
)

func TestChoicesHoldALabelThatWrapsWorseThanTheLongest(t *testing.T) {
	f := NewFrame(Measure(scene.NewPanel(image.Pt(1280, 800), 10), Look{}))
	longest := Action("One of us or two of us or all of us", func() {})
	awkward := Action("Wilhelmina’s Featherstonehaughs", func() {})
	buttons := append(slices.Repeat([]Button{longest}, 40), awkward)
	if cell := f.choiceGrid(f.Body(false), buttons, f.Control)[0]; !f.holdsLabel(cell, awkward) {
		t.Errorf("a cell of %v does not hold it", cell)
	}
}
